package bandmate.band.host.stream;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.base.files.Folders;
import bandmate.base.process.Programs;
import bandmate.pet.store.SavedPets;
import bandmate.rig.Await;
import bandmate.rig.Home;
import bandmate.rig.JsonTree;
import bandmate.rig.PseudoTerminal;
import bandmate.rig.SpriteServer;
import bandmate.rig.StreamClient;
import bandmate.rig.TestArt;
import bandmate.rig.WithHome;
import bandmate.terminal.tty.Ansi;
import com.fasterxml.jackson.databind.JsonNode;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The stream protocol, and the faults that any host can meet. */
@ExtendWith(WithHome.class)
class StreamIT {
    private static BufferedImage pngIn(JsonNode box) throws IOException {
        return ImageIO.read(new ByteArrayInputStream(
                Base64.getDecoder().decode(box.path("png").asText())));
    }

    private static SavedPets savedIn(Home home) {
        return SavedPets.in(Folders.of(home.environment));
    }

    @Test
    void itGreetsLaysOutSendsPicturesAndEndsWithItsInput(Home home) throws Exception {
        StreamClient stream = new StreamClient(home).show();
        assertThat(stream.all().get(0).toString()).isEqualTo("{\"type\":\"hello\",\"protocol\":1}");
        JsonNode pet = stream.layout().path("pet");
        BufferedImage png = pngIn(pet);
        assertThat(List.of(png.getWidth(), png.getHeight()))
                .containsExactly(
                        9 * pet.path("columns").asInt(), 18 * pet.path("rows").asInt());
        Await.until(() -> assertThat(stream.of("picture")).isNotEmpty());

        stream.send("{'type':'band','columns':60,'maxRows':7,'format':'cells'}");
        Await.until(() -> {
            JsonNode cells = stream.layout().path("pet");
            assertThat(Base64.getDecoder().decode(cells.path("cells").asText()))
                    .hasSize(12 * 6 * cells.path("columns").asInt());
        });
        stream.send("{'type':'band','columns':60,'maxRows':1}");
        Await.until(() -> assertThat(JsonTree.keys(stream.layout())).doesNotContain("pet"));
        stream.process.getOutputStream().close();
        assertThat(stream.process.waitFor()).isZero();
    }

    @Test
    void theHostsTerminalGivesTheCellSizeAndGetsTheBell(Home home) throws IOException {
        String host = "read go; (echo '{\"type\":\"band\"}'; sleep 60) | \"$0\" stream --alert bell >out; :";
        try (PseudoTerminal terminal =
                new PseudoTerminal(home, PseudoTerminal.Brand.PLAIN, "sh", "-c", host, Home.launcher())) {
            terminal.changeFont(14, 30);
            terminal.type("\r");
            Await.until(() -> {
                JsonNode pet = JsonTree.parse(
                                Files.readAllLines(home.folder.resolve("out")).get(1))
                        .path("pet");
                assertThat(pngIn(pet).getHeight()).isEqualTo(4 * 30);
            });
            assertThat(terminal.received()).doesNotContain(Ansi.BELL);
            home.hook("waiting waiting", "");
            Await.until(() -> assertThat(terminal.received()).containsOnlyOnce(Ansi.BELL));
        }
    }

    /** It writes its arguments to the file {@code notified}. */
    private static void installNotifier(Home home) throws IOException {
        for (String notifier : List.of("notify-send", "osascript")) {
            Files.writeString(home.folder.resolve(notifier), "#!/bin/sh\necho \"$@\" >notified\n")
                    .toFile()
                    .setExecutable(true);
        }
        home.environment.merge("PATH", home.folder.toString(), (rest, first) -> first + ":" + rest);
    }

    @Test
    void aDesktopAlertRunsTheSystemsNotifier(Home home) throws IOException {
        installNotifier(home);
        new StreamClient(home, "--alert", "desktop").show().send("{'type':'state','state':'waiting'}");
        Await.until(() -> assertThat(home.folder.resolve("notified")).content().contains("waiting for you"));
    }

    @Test
    void nothingIsSentWhileHidden(Home home) throws IOException {
        StreamClient stream = new StreamClient(home, "--speed", "100").show();
        stream.send("{'type':'band','visible':false}")
                .send("{'type':'command','text':'status'}")
                .awaitNotice("No agent");
        int before = stream.all().size();
        home.hook("waiting", "");
        Await.throughout(500, () -> assertThat(stream.all()).hasSize(before));
        stream.show().awaitCaption("waiting");
    }

    @Test
    void rubbishInTheStreamAndTheInboxIsSkipped(Home home) throws IOException {
        StreamClient stream = new StreamClient(home).show();
        RandomGenerator random = new SplittableRandom(1);
        String valid = "{'type':'band','columns':80,'maxRows':9,'cellWidth':9,'cellHeight':18}";
        for (int line = 0; line < 300; line++) {
            StringBuilder damaged =
                    new StringBuilder(line % 2 == 0 ? valid : "{'type':'pointer','column':1e99,'click':true}");
            stream.send(damaged.insert(random.nextInt(damaged.length()), "\0-9e[':x".charAt(random.nextInt(8)))
                    .toString());
        }
        stream.send("x".repeat(200_000))
                .send("{'type':'event','kind':'dance'}")
                .send("{'type':'from the future'}")
                .send(valid);
        Files.writeString(home.runtime().resolve("agents/_.100000"), "\0\0rubbish\na\t\t\t\t\t\t\t\t\twai");
        home.hook("working", "");
        stream.awaitCaption("working");
        assertThat(stream.of("error").toString()).contains("kind must be one of");
    }

    @Test
    void tenThousandEventsAtOnceEndInTheRightState(Home home) throws IOException {
        StreamClient stream = new StreamClient(home).show();
        for (int burst = 0; burst < 10; burst++) {
            home.hook("prompt done ".repeat(500), "");
        }
        stream.send("{'type':'event','kind':'poke'}\n".repeat(10_000));
        home.hook("waiting", "");
        stream.awaitCaption("waiting");
        assertThat(Stream.of(home.runtime().resolve("agents").toFile().listFiles())
                        .mapToLong(File::length)
                        .sum())
                .as("three segments, and a summary at its limit of 3,000 lines")
                .isLessThanOrEqualTo(1 << 20);
    }

    @Test
    void twentyPetsAllSeeAndCountEachTurnOnceEvenWhenKilled(Home home) throws IOException {
        List<StreamClient> pets = new ArrayList<>();
        for (int pet = 0; pet < 20; pet++) {
            pets.add(new StreamClient(home, "--calm").show());
        }
        home.hook("prompt done prompt done waiting", "");
        pets.forEach(pet -> pet.awaitCaption("waiting"));
        Await.until(() -> assertThat(savedIn(home).get("plink").turnsWatched()).isEqualTo(2));
        pets.forEach(pet -> pet.process.destroyForcibly().onExit().join());

        StreamClient restarted = new StreamClient(home).show();
        restarted.send("{'type':'command','text':'card'}").awaitNotice("2 turns");
        assertThat(home.runtime().resolve("pets").toFile().list())
                .singleElement()
                .asString()
                .startsWith(restarted.process.pid() + ".");
    }

    @Test
    void aChangeOfSettingsReachesARunningPetAndABrokenFileIsReported(Home home) throws IOException {
        StreamClient stream = new StreamClient(home).show();
        home.run(Home.bandmate("config", "set", "pet", "plink"));
        home.run(Home.bandmate("config", "set", "nickname", "ピコ"));
        stream.awaitCaption("ピコ");
        home.run(Home.bandmate(
                "config",
                "set",
                "pet",
                TestArt.write(TestArt.sheets("Idle"), home.folder.resolve("Box"))
                        .toString()));
        stream.awaitCaption("Box");
        home.run(Home.bandmate("config", "set", "pet", "plink"));
        stream.awaitCaption("ピコ");
        Files.writeString(home.folder.resolve(".config/bandmate/config.json"), "{\n\n oops");
        stream.awaitNotice("line 3");
    }

    @Test
    void aDiskThatCannotBeWrittenCostsTheSavingButNotThePet(Home home) throws IOException {
        Stream.of("STATE_HOME", "CACHE_HOME", "RUNTIME_DIR")
                .forEach(name -> home.environment.put("XDG_" + name, "/dev/null/no"));
        StreamClient stream = new StreamClient(home, "--pet", "gengar").show();
        stream.awaitNotice("cannot write to the cache");
        stream.awaitNotice("cannot make the inbox");
        stream.send("{'type':'event','kind':'waiting'}").awaitCaption("waiting");
    }

    @Test
    void aFullDiskLeavesTheSavedPetWhole(Home home) throws IOException {
        savedIn(home).update("plink", pet -> pet.named("Bo", ""));
        String saved = Files.readString(savedIn(home).path());
        new StreamClient(home.start(home.builder("sh", "-c", "ulimit -f 0; exec \"$0\" stream", Home.launcher())))
                .send("{'type':'event','kind':'done'}")
                .awaitNotice("the pet is not being saved");
        assertThat(savedIn(home).path()).hasContent(saved);
    }

    @Test
    void itRunsWithNoHomeInTheCLocale(Home home) throws IOException {
        home.environment.keySet().removeAll(Set.of("HOME", "LANG"));
        home.environment.putAll(Map.of("LC_ALL", "C", "BANDMATE_JAVA_OPTIONS", "-Duser.home=" + home.folder));
        Path pet = TestArt.write(TestArt.sheets("Idle"), home.folder.resolve("Flabébé"));
        new StreamClient(home, "--pet", pet.toString()).show().awaitCaption("Flabébé · idle");
    }

    @Test
    void aKilledDownloadLandsNothingAndTwoAtOnceLandOnePet(Home home) throws Exception {
        Path cache = home.folder.resolve(".cache/bandmate");
        try (SpriteServer server = new SpriteServer().withPet("0094").on("/credit_names.txt", SpriteServer.stall())) {
            home.serveFrom(server.address());
            Process killed = home.start(home.builder(Home.bandmate("fetch", "gengar")));
            Await.until(() -> assertThat(server.requests).contains(URI.create("/credit_names.txt")));
            killed.destroyForcibly().waitFor();
            assertThat(cache.resolve("0094")).doesNotExist();

            server.withPet("0094");
            Process other = home.start(home.builder(Home.bandmate("fetch", "gengar")));
            assertThat(home.run(Home.bandmate("fetch", "gengar")).status()).isZero();
            assertThat(other.waitFor()).isZero();
            assertThat(cache.toFile().list()).containsOnly(".lock", "0094");
        }
    }

    @Test
    void oneSeedGivesOneTraceAndTheDurationEndsIt(Home home) throws Exception {
        List<List<String>> lives = new ArrayList<>();
        for (String speed : List.of("200", "300")) {
            StreamClient stream = new StreamClient(
                    home, "--seed", "4", "--brain", "drives", "--speed", speed, "--duration", "10m", "--trace", speed);
            stream.show();
            assertThat(stream.process.waitFor()).isZero();
            lives.add(Files.readAllLines(home.folder.resolve(speed)));
        }
        assertThat(lives.get(0)).hasSizeGreaterThan(50).isEqualTo(lives.get(1));
    }

    @Test
    void aHostThatCarriesOutActionsGetsThemBackParsed(Home home) throws IOException {
        StreamClient stream = new StreamClient(home, "--pet=plink").send("{'type':'band','actions':true}");
        for (String command : List.of(" Hide", "show", "pane  ON", "pane off", "setup", "pane up", "exit", "?")) {
            stream.send("{'type':'command','text':'" + command + "'}");
        }
        stream.send("{'type':'complete','text':'s'}").send("{'type':'command','text':'pet plink'}");
        stream.send("{'type':'command','text':'card'}").awaitNotice("Level 1");

        assertThat(stream.of("actions")).hasSize(1);
        assertThat(stream.of("action"))
                .extracting(line -> line.path("action").asText())
                .containsExactly("hide", "show", "pane", "pane off", "setup");
        assertThat(stream.of("notice").toString())
                .contains(
                        "must be one of on, off, toggle",
                        "only at the pet's own prompt",
                        "/bandmate pane, hide",
                        "/config sets the pet")
                .doesNotContain("Ctrl+C");
        assertThat(stream.of("completions").get(0).path("words"))
                .hasToString("[\"set\",\"setup\",\"show\",\"simulate\",\"status\",\"stroke\"]");
    }

    @Test
    void aHostWithBlocksAndAPickerGetsEachAnswerWhole(Home home) throws IOException {
        StreamClient stream = new StreamClient(home).send("{'type':'band','actions':true,'blocks':true,'picker':true}");

        for (String command : List.of("help", "pick", "card", "status")) {
            stream.send("{'type':'command','text':'" + command + "'}");
        }
        stream.send("{'type':'search','text':'MEW'}");
        Await.until(() -> assertThat(stream.of("block")).hasSize(3));
        Await.until(() -> assertThat(stream.of("matches")).hasSize(1));

        List<JsonNode> blocks = stream.of("block");
        assertThat(blocks.get(0).path("lines").toString())
                .contains("/bandmate pet NAME", "hide, show", "'/bandmate help all'");
        assertThat(blocks.get(1).path("lines")).hasSize(6);
        assertThat(blocks.get(1).path("picture").path("png").asText()).isNotEmpty();
        assertThat(blocks.get(2).path("lines").toString()).contains("No agent is running");
        assertThat(stream.of("action").toString()).contains("pick");
        assertThat(stream.of("received")).hasSize(4);
        assertThat(stream.of("matches").get(0).path("pets"))
                .extracting(match -> match.path("pet").asText())
                .containsExactly("mew", "mewtwo");
    }

    @Test
    void anyOtherHostIsOfferedNoActions(Home home) throws Exception {
        StreamClient stream = new StreamClient(home).show().send("{'type':'complete','text':'s'}");
        stream.send("{'type':'command','text':'help'}").send("{'type':'command','text':'hide'}");
        stream.awaitNotice("works only after /bandmate");
        stream.send("{'type':'command','text':'quit'}");

        assertThat(stream.process.waitFor()).isZero();
        assertThat(stream.all().toString()).doesNotContain("\"action", "setup");
        assertThat(stream.of("completions").get(0).path("words"))
                .hasToString("[\"set\",\"simulate\",\"status\",\"stroke\"]");
    }

    @Test
    void aHostWithNoTerminalAttachedIsNotGivenAnAlertThatNobodyWouldSee(Home home) throws IOException {
        installNotifier(home);
        StreamClient stream = new StreamClient(home, "--alert", "desktop")
                .send("{'type':'band','notifies':true,'attached':false,'visible':false}")
                .send("{'type':'state','state':'waiting'}");

        Await.until(() -> assertThat(home.folder.resolve("notified")).content().contains("waiting for you"));
        assertThat(stream.of("alert")).isEmpty();
    }

    @Test
    void anEventThatNothingFollowsIsSeenByALatePetUntilItIsCleared(Home home) throws IOException {
        home.run("env", "TMUX=/s,1,0", "TMUX_PANE=%4", Home.launcher(), "event", "prompt");
        StreamClient stream = new StreamClient(home).show();
        stream.awaitCaption("working");

        home.run(Home.bandmate("event", "clear"));
        stream.awaitCaption("idle");
    }

    @Test
    void aPetThatWasStoppedThroughAFloodArrivesAtTheSameAnswer(Home home) throws IOException {
        StreamClient stopped = new StreamClient(home, "--session", "quiet").show();
        Programs.signal("STOP", List.of(stopped.process.pid()));
        home.hook("prompt waiting", "{\"session_id\":\"quiet\",\"x\":1}");
        for (int burst = 0; burst < 10; burst++) {
            home.hook("working ".repeat(2_000), "{\"session_id\":\"busy\",\"x\":1}");
        }
        Programs.signal("CONT", List.of(stopped.process.pid()));

        stopped.awaitCaption("! ");
        new StreamClient(home, "--session", "quiet").show().awaitCaption("! ");
    }

    @Test
    void aHostThatPlacesTextsGetsTheCaptionInThePicturesRows(Home home) throws IOException {
        StreamClient stream = new StreamClient(home).send("{'type':'band','texts':true}");
        stream.awaitCaption("idle");
        JsonNode layout = stream.layout();

        assertThat(layout.path("rows").asInt()).isEqualTo(4);
        assertThat(layout.path("texts"))
                .hasToString("[{\"row\":1,\"column\":6,\"content\":\"Plink · idle\",\"style\":\"quiet\"}]");
        stream.send("{'type':'band','texts':true,'format':'cells'}");
        Await.until(() -> assertThat(stream.layout().path("rows").asInt()).isEqualTo(6));
    }

    @ParameterizedTest
    @ValueSource(strings = {"pet gengar", "team add gengar", "pet alolan vulpix"})
    void offAndStatusAreAnsweredWhileADownloadHangs(String command, Home home) throws IOException {
        try (ServerSocket silent = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            home.serveFrom("http://127.0.0.1:" + silent.getLocalPort());
            StreamClient stream = new StreamClient(home).show();
            for (String line : List.of(command, "set rows 3", "off", "status")) {
                stream.send("{'type':'command','text':'" + line + "'}");
            }

            stream.awaitNotice("No agent is running");
            assertThat(stream.of("hidden")).hasSize(1);
            assertThat(stream.of("notice").toString()).doesNotContain("cannot fetch", "rows is");
        }
    }
}
