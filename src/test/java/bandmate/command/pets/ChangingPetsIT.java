package bandmate.command.pets;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import bandmate.base.files.Folders;
import bandmate.base.files.SafeFile;
import bandmate.pet.store.SavedPets;
import bandmate.rig.Await;
import bandmate.rig.Home;
import bandmate.rig.SpriteServer;
import bandmate.rig.StreamClient;
import bandmate.rig.TestArt;
import bandmate.rig.WithHome;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Commands to a real band, against a slow server and locks that another process holds. */
@ExtendWith(WithHome.class)
class ChangingPetsIT {
    private final SpriteServer server = new SpriteServer();

    @AfterEach
    void tearDown() {
        server.close();
    }

    private StreamClient start(Home home, String... commands) throws IOException {
        home.serveFrom(server.address());
        StreamClient stream = new StreamClient(home).show();
        type(stream, commands);
        return stream;
    }

    private static void type(StreamClient stream, String... commands) throws IOException {
        for (String command : commands) {
            stream.send("{'type':'command','text':'" + command + "'}");
        }
    }

    @Test
    void commandsBeforeTheEndOfInputAreCarriedOutInOrder(Home home) throws IOException {
        server.withPet("0133").on("/graphql", "{\"data\":{\"monster\":[{\"forms\":[]}]}}".getBytes(UTF_8));
        StreamClient stream = start(home, "pet eevee nonsense here", "pet eevee", "set nickname Fluff", "card");

        stream.process.getOutputStream().close();

        stream.awaitNotice("Eevee has no form 'nonsense'");
        stream.awaitNotice("Fluff the Eevee");
        Await.until(() -> assertThat(stream.process.isAlive()).isFalse());
        assertThat(home.run(Home.bandmate("card")).out()).contains("Fluff the Eevee");
        assertThat(home.folder.resolve(".config/bandmate/projects.json")).doesNotExist();
    }

    @Test
    void aStalledDownloadGivesWayToTheNextChoice(Home home) throws IOException {
        server.on("/assets/0133/sprites.zip", SpriteServer.stall());

        StreamClient stream = start(home, "pet eevee", "pet glockadillo");

        stream.awaitCaption("Glockadillo");
        assertThat(stream.of("notice")).singleElement().asString().contains("Welcome, Glockadillo");
    }

    @Test
    void theBandGoesOnWhileAnotherProcessHoldsTheSavedPetsLock(Home home) throws IOException {
        SavedPets saved = SavedPets.in(Folders.of(home.environment));
        saved.update("plink", pet -> pet);

        SafeFile.locked(saved.path().resolveSibling(".pets.json.lock"), () -> {
            StreamClient stream = start(home, "poke", "set rows 3");
            stream.send("{'type':'event','kind':'done'}").awaitCaption("done");
            stream.awaitNotice("rows is 3");
            stream.awaitNotice("is locked by another program");
        });

        Await.until(() -> assertThat(saved.get("plink").turnsWatched()).isOne());
    }

    @Test
    void aPetThatAnEarlierReleaseCachedWorksOfflineAndGetsItsNewClipsByItself(Home home) throws IOException {
        Map<String, byte[]> sheets = TestArt.sheets("Idle", "Walk", "Attack", "Shoot");
        Map<String, byte[]> cached = new TreeMap<>(sheets);
        cached.keySet().removeIf(name -> name.startsWith("Shoot"));
        TestArt.write(cached, Folders.of(home.environment).cache().resolve("0006"));
        home.skipPetHint();

        StreamClient offline = new StreamClient(home, "charizard").show();
        type(offline, "move ember");
        offline.awaitNotice("Charizard used Ember!");
        assertThat(offline.of("notice")).hasSize(1);

        server.on("/assets/0006/sprites.zip", TestArt.zip(sheets));
        home.serveFrom(server.address());
        Path trace = home.folder.resolve("trace");
        StreamClient online = new StreamClient(home, "charizard", "--trace", trace.toString()).show();
        Await.until(() -> {
            home.run(Home.bandmate("move", "ember"));
            assertThat(trace).content().contains("\"Shoot\"");
        });
        assertThat(online.of("notice")).isEmpty();
    }

    @Test
    void aHostsPickerGetsAPictureAndItsDexHasThem(Home home) throws IOException {
        server.withPet("0133");
        StreamClient stream =
                start(home).send("{'type':'band','blocks':true}").send("{'type':'preview','pet':'eevee'}");
        type(stream, "team add glockadillo", "dex");

        Await.until(() -> assertThat(stream.of("preview"))
                .singleElement()
                .matches(line -> line.path("picture").has("png")));
        Await.until(() -> assertThat(stream.of("block"))
                .singleElement()
                .matches(block ->
                        block.path("picture").has("png") && block.toString().contains("Glockadillo")));
    }
}
