package bandmate.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import bandmate.base.files.Folders;
import bandmate.pet.model.Clip;
import bandmate.pet.model.Direction;
import bandmate.pet.sprite.Sprite;
import bandmate.pet.sprite.SpriteSource;
import bandmate.rig.Home;
import bandmate.rig.JsonTree;
import bandmate.rig.Needs;
import bandmate.rig.SpriteServer;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommandLineTest {
    private final SpriteServer server = new SpriteServer();
    private Home home;

    @BeforeEach
    void setUp(@TempDir Path folder) {
        home = new Home(folder);
        home.serveFrom(server.address());
    }

    @AfterEach
    void stop() {
        server.close();
    }

    private Home.Outcome run(String line) {
        return InProcess.run(home.environment, List.of(line.split(" ", -1)));
    }

    private String output(String line) {
        Home.Outcome outcome = run(line);
        assertThat(outcome.status()).as(outcome.err()).isZero();
        return outcome.out();
    }

    private JsonNode json(String line) {
        return JsonTree.parse(output(line + " --json"));
    }

    @ParameterizedTest
    @CsvSource({
        "--bogus, 2, there is no flag '--bogus'",
        "status --jsno, 2, Did you mean --json?",
        "dance, 2, there is no command 'dance'",
        "stauts, 2, Did you mean 'bandmate status'?",
        "nickame Wisp, 2, Did you mean 'bandmate set nickname'?",
        "gengr, 2, Did you mean 'bandmate pet gengar'?",
        "set row 3, 2, Did you mean rows?",
        "hide, 2, works only after /bandmate",
        "quit, 2, works only at the pet's own prompt",
        "--rows 25, 2, --rows must be a whole number from 0 to 24",
        "--duration soon, 2, such as 90s",
        "--pet gengr, 2, Did you mean Gengar?",
        "--pet /no/such, 1, no file or folder",
        "event, 2, say which",
        "off --for 45, 2, a time with its unit",
        "event nap, 2, must be one of start",
        "odds --energy 2, 2, from 0 to 1",
        "simulate --time 25:00, 2, time of day",
        "tmux, 1, a pane needs tmux",
        "pane, 1, a pane needs tmux",
        "remote add box ssh, 2, say which host",
        "remote add ../x true, 2, cannot name a machine",
        "remote remove box, 1, no machine is called",
        "fetch gengar, 1, no sky art for Gengar",
        "config set colour red, 2, there is no setting 'colour'",
        "config set pet gengr, 2, Did you mean",
        "list zzzz, 1, no pet matches"
    })
    void anErrorIsOneLineThatNamesItsCause(String line, int status, String cause) {
        Home.Outcome outcome = run(line);
        assertThat(outcome.status()).isEqualTo(status);
        assertThat(outcome.err().lines().reduce((earlier, last) -> last).orElseThrow())
                .startsWith("bandmate: ")
                .contains(cause);
    }

    @Test
    void oddsAndSharesAddUpToAHundred() {
        JsonNode odds = json("odds --working").path("odds");
        JsonNode shares =
                json("simulate --runs 3 --duration 10m --scenario busy").path("shares");
        assertThat(JsonTree.keys(odds).stream()
                        .mapToDouble(row -> odds.path(row).asDouble())
                        .sum())
                .isCloseTo(100, within(0.5));
        assertThat(JsonTree.keys(shares)).containsExactly("sleep", "walk", "idle", "act", "watch", "turn", "wake");
        assertThat(JsonTree.keys(shares).stream()
                        .mapToDouble(state -> shares.path(state).asDouble())
                        .sum())
                .isCloseTo(100, within(0.05));
        assertThat(shares.path("watch").asDouble()).isBetween(35.0, 50.0);
    }

    @Test
    void theLabIgnoresTheConfigFileAndComparesSideBySide() {
        String plain = output("simulate --runs 2 --brain drives --brain fixed");
        output("config set personality odd");
        output("config set calm on");
        assertThat(output("simulate --runs 2 --brain drives --brain fixed"))
                .isEqualTo(plain)
                .containsPattern("Plink, drives +Plink, fixed");
    }

    @Test
    void frozenDrivesAndNoMemoryChangeTheLife() {
        assertThat(Stream.of("", " --freeze-drives", " --no-memory")
                        .map(flag -> output("simulate --runs 2 --brain drives" + flag)))
                .doesNotHaveDuplicates();
    }

    @Test
    void aRecordingPlaysBackForAsLongAsWasAsked() {
        Path gif = home.folder.resolve("demo.gif");
        Needs.fonts();
        output("record --duration 4s --columns 40 --output " + gif);
        Sprite film = SpriteSource.at(gif).load();
        assertThat(film.repertoire().timing(Clip.IDLE).millis()).isEqualTo(4_000);
        assertThat(Set.copyOf(film.frames(Clip.IDLE, Direction.DOWN))).hasSizeGreaterThan(5);
    }

    @Test
    void fetchFillsTheCacheThatListMarksAndCreditsReads() throws IOException {
        server.withPet("0122");
        assertThat(output("fetch mr mime")).contains("Fetched Mr. Mime", "Artist");
        assertThat(output("fetch 122")).contains("already").doesNotContain("Artist");
        assertThat(output("fetch --refresh")).isEqualTo("Refreshed Mr. Mime.\n");
        assertThat(output("list mime")).isEqualTo("0122  Mr. Mime      cached\n0439  Mime Jr.\n");
        assertThat(output("credits --pet mr-mime")).contains("Artist", "CC BY-NC 4.0");
    }

    @Test
    void aNicknameStaysWithItsPetWhenAnotherIsAdopted() throws IOException {
        server.withPet("0133").withPet("0094");
        output("config set pet Eevee");
        output("config set nickname Sir Fluff");
        assertThat(output("config get nickname")).isEqualTo("Sir Fluff\n");
        output("config set pet 94");
        assertThat(output("config list"))
                .containsPattern("pet +\\(file\\) +gengar")
                .doesNotContain("Fluff");
        assertThat(output("list eevee")).contains("Sir Fluff");
    }

    @Test
    void aFormGoesWithItsPetUnlessItWasSetBeforeAnyPet() throws IOException {
        server.withPet("0037/0001").withPet("0094");
        server.on("/graphql", """
                {"data": {"monster": [{"forms": [{"path": "0001", "fullName": "Alola"}]}]}}""".getBytes(UTF_8));
        output("config set pet alolan vulpix");
        assertThat(output("config get form")).isEqualTo("1\n");
        output("config set pet gengar");
        assertThat(output("config get form")).isEqualTo("0\n");

        output("config unset pet");
        output("config set form 1");
        output("config set pet vulpix");
        assertThat(output("config get form")).isEqualTo("1\n");
    }

    @Test
    void aPetIsSetInTheWordsThatThePromptTakes() throws IOException {
        server.withPet("0133/0000/0001");
        output("config set pet shiny eevee");
        assertThat(output("config list"))
                .containsPattern("pet +\\(file\\) +eevee")
                .containsPattern("shiny +\\(file\\) +true");
    }

    @Test
    void theFlagTakesShinyAsAWordToo() {
        assertThat(output("card --pet shiny\tplink")).contains("Shiny Plink");
    }

    @Test
    void creditsAreForThePetOfThisProject() throws IOException {
        server.withPet("0122");
        output("config set pet mr-mime --project .");
        assertThat(output("credits")).contains("Mr. Mime");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"gengar", "shiny eevee", "eevee nonsense", "gengar --project .", "eevee nonsense --project ."})
    void aPetThatCannotBeLoadedIsNotSaved(String words) {
        assertThat(run("config set pet " + words).status()).isOne();
        assertThat(home.folder.resolve(".config/bandmate")).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource({"set nickname Zed, Zed", "unset nickname, Glockadillo"})
    void aConfigFileThatNamesThePetByItsNicknameFollowsARename(String change, String name) throws IOException {
        output("config set pet glockadillo");
        output("config set nickname Wisp");
        Files.writeString(Path.of(output("config path").strip()), "{\"pet\": \"wisp\"}");

        output("config " + change);

        assertThat(json("card").path("name").asText()).isEqualTo(name);
        assertThat(json("card").path("species").asText()).isEqualTo("Glockadillo");
    }

    @Test
    void adoptingBeginsWithAWelcomeAndTheCreditNamesNoNumber() throws IOException {
        server.withPet("0094");
        server.on(
                "/assets/sprite-credits-0094.txt",
                "2020\t<@!123456789012345678>\tCUR\tCC_BY-NC_4\n2021\tAda\tCUR\tCC_BY-NC_4\n".getBytes(UTF_8));

        assertThat(output("gengar").lines())
                .satisfiesExactly(
                        first -> assertThat(first).startsWith("Welcome, Gengar!"),
                        second -> assertThat(second)
                                .contains("Ada, 1 unnamed artist", "CC BY-NC")
                                .doesNotContain("1234"));
        assertThat(output("credits")).contains("123456789012345678");
    }

    @Test
    void everyWayToChooseAPetDescribesAllOfIt() {
        for (String command : List.of("pet", "set pet", "config set pet")) {
            output("pet shiny plink");
            output(command + " glockadillo");
            assertThat(output("config get shiny")).as(command).isEqualTo("false\n");
        }
    }

    @Test
    void aPetIsAnArgumentWhereverItIsTheSubject() {
        output("pet shiny plink");
        output("set nickname Bit");
        output("set personality odd");

        assertThat(output("card glockadillo")).startsWith("Glockadillo");
        assertThat(output("card")).startsWith("Bit the shiny Plink");
        assertThat(json("odds glockadillo")).isEqualTo(json("odds --pet glockadillo"));
        assertThat(json("odds bit"))
                .isEqualTo(json("odds mine"))
                .isEqualTo(json("odds plink --personality odd"))
                .isNotEqualTo(json("odds"));
        assertThat(json("simulate plink glockadillo --runs 1 --duration 1m")).hasSize(2);
        assertThat(run("evolve bit into glockadillo").err()).contains("Bit is level 1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"evolve ding undo", "evolve undo ding", "evolve --undo ding"})
    void aPetThatIsNotTheUsualOneIsEvolvedByNameAndTheHintNamesIt(String undo) throws IOException {
        Files.writeString(
                Files.createDirectories(Folders.of(home.environment).state()).resolve("pets.json"), """
{"version": 2, "pets": {"plink": {"nickname": "Ding", "experience": 3000, "kinds": ["plink", "glockadillo"]}}}""");
        output("pet shiny glockadillo");

        assertThat(output(undo)).contains("Ding is Plink again");
        assertThat(output("evolve ding")).contains("'bandmate evolve ding undo' takes that back");
    }

    @Test
    void oddsUsesTheBandsBrainComparesBrainsAndGivesEachTraitsRange() {
        assertThat(json("odds").path("brain").asText()).isEqualTo("lively");
        output("set brain drives");

        assertThat(json("odds --brain lively --brain drives"))
                .containsExactly(json("odds --brain lively"), json("odds"));
        assertThat(output("odds --brain lively --brain drives"))
                .containsPattern("Plink, lively +Plink, drives")
                .containsPattern("curiosity .* from 0.50 to 2.00");
    }
}
