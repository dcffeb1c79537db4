package bandmate.command.pets;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.base.files.Folders;
import bandmate.pet.catalog.EggContents;
import bandmate.pet.catalog.Species;
import bandmate.pet.catalog.Style;
import bandmate.pet.model.Face;
import bandmate.pet.store.Eggs;
import bandmate.pet.store.PetCollection;
import bandmate.pet.store.SavedPets;
import bandmate.rig.Home;
import bandmate.rig.JsonTree;
import bandmate.rig.SpriteServer;
import bandmate.rig.TestArt;
import bandmate.rig.WithHome;
import bandmate.terminal.image.Pixels;
import java.io.IOException;
import java.time.LocalDate;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(WithHome.class)
class TeamIT {
    private static final long SEED = 1;

    private final SpriteServer server = new SpriteServer();

    private Home home;

    @BeforeEach
    void serve(Home scratch) {
        home = scratch;
        home.serveFrom(server.address());
        home.onClose(server::close);
    }

    private String run(String... arguments) {
        Home.Outcome outcome = home.run(Home.bandmate(arguments));
        assertThat(outcome.status()).as(outcome.err()).isZero();
        return outcome.out();
    }

    private SavedPets savedPets() {
        return SavedPets.in(Folders.of(home.environment));
    }

    /** Returns what the first of them holds. */
    private Species layEggs(int count) throws IOException {
        savedPets()
                .change(pets ->
                        pets.withEggs(new Eggs(0, LocalDate.EPOCH, Optional.of(LocalDate.EPOCH), count, 0, SEED, "")));
        for (int egg = count - 1; egg >= 0; egg--) {
            server.withPet(Species.fourDigits(contentsOf(egg).dex()));
        }
        return contentsOf(0);
    }

    private Species contentsOf(int egg) {
        return EggContents.of(SEED, egg, savedPets().read().speciesHad(), Style.SKY)
                .candidates()
                .get(0);
    }

    @Test
    void theTeamAndTheDexGrowAndStatusNamesEachSessionsPet() throws IOException {
        server.withPet("0122").withPet("0133/0000/0001");
        run("event", "start", "--session", "a");
        assertThat(JsonTree.parse(run("status", "--json")).findValuesAsText("pet"))
                .containsExactly("Plink");

        assertThat(run("team", "add", "Mr.", "Mime")).startsWith("Welcome, Mr. Mime! It has joined the team.\n");
        run("team", "add", "shiny", "eevee");
        Species inside = layEggs(1);
        assertThat(run("team")).contains("Plink", "your usual pet", "Mr. Mime", "An egg is ready");
        assertThat(run("hatch")).contains("The egg held " + inside.name(), "art is by");
        run("team", "remove", "mr mime");
        home.run(Home.bandmate("run", "--", "false"));
        run("event", "start", "--session", "b");

        assertThat(JsonTree.parse(run("team", "--json")).findValuesAsText("name"))
                .containsExactly("Plink", "Eevee", inside.name());
        assertThat(JsonTree.parse(run("status", "--json")).findValuesAsText("pet"))
                .containsExactly("Plink", "Plink", "Eevee");
        assertThat(run("dex")).contains("#0133  shiny Eevee", "from an egg", "You have had 2 of 1025");
        assertThat(JsonTree.parse(run("dex", "--json")).findValuesAsText("name"))
                .containsOnly("Eevee", inside.name());
        assertThat(home.run(Home.bandmate("hatch")))
                .extracting(Home.Outcome::status)
                .isEqualTo(1);
    }

    @Test
    void aKillAtAnyMomentOfHatchingLosesNoEggAndMakesNoSecondPet() throws Exception {
        int eggs = 12;
        layEggs(eggs);
        long began = System.nanoTime();
        run("hatch");
        long millis = (System.nanoTime() - began) / 1_000_000;

        for (int attempt = 1; attempt < eggs; attempt++) {
            Process hatch =
                    home.start(home.builder(Home.bandmate("hatch")).redirectOutput(ProcessBuilder.Redirect.DISCARD));
            hatch.waitFor(millis * (attempt + 6) / (eggs + 4), TimeUnit.MILLISECONDS);
            hatch.destroyForcibly().waitFor();

            PetCollection pets = savedPets().read();
            assertThat(pets.pets()).hasSize((int) pets.eggs().hatched());
            assertThat(pets.eggs().waiting() + pets.eggs().hatched()).isEqualTo(eggs);
        }
    }

    @Test
    void theCardIsAPictureThatShowsThePetsOwnArt() throws IOException {
        assertThat(run("card", "--output", "my card.PNG")).isEqualTo("The card is in my card.PNG.\n");

        Pixels card = Pixels.of(ImageIO.read(home.folder.resolve("my card.PNG").toFile()));
        Pixels portrait = TestArt.plink().portrait(Face.CONTENT).orElseThrow();
        assertThat(IntStream.range(0, 40)).allMatch(i -> card.at(48 + 4 * i, 48 + 4 * i) == portrait.at(i, i));
        assertThat(home.run(Home.bandmate("card", "--output", "notes.txt")).status())
                .isEqualTo(2);
        assertThat(home.run(Home.bandmate("card", "--output", "no/such/card.png"))
                        .err())
                .contains("cannot write no/such/card.png");
    }
}
