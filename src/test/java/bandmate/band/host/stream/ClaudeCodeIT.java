package bandmate.band.host.stream;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.base.files.Folders;
import bandmate.pet.store.SavedPets;
import bandmate.rig.Await;
import bandmate.rig.ClaudeCode;
import bandmate.rig.ClaudeSession;
import bandmate.rig.Home;
import bandmate.rig.JsonTree;
import bandmate.rig.Needs;
import bandmate.rig.PseudoTerminal;
import bandmate.rig.TmuxServer;
import bandmate.rig.WithHome;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Drives the real Claude Code inside tmux, with a scratch home and a stand-in API. */
@Tag("agent")
@ExtendWith(WithHome.class)
class ClaudeCodeIT {
    private static final String CURRENT = ClaudeSession.CURRENT;

    private Home home;
    private ClaudeSession claude;
    private TmuxServer tmux;
    private Path trace;

    @BeforeEach
    void prepare(Home scratch) {
        home = scratch;
        trace = home.folder.resolve("trace");
    }

    @AfterEach
    void stop() {
        if (claude != null) {
            claude.close();
        }
    }

    private void install(String variable) throws IOException {
        claude = new ClaudeSession(home, variable).install();
        tmux = claude.tmux;
    }

    private void startTurn(String prompt) {
        claude.say(prompt);
        Await.until(() -> assertThat(tmux.text("%0")).containsPattern("Plink · (working|\\w+ing · turn)"));
    }

    private void awaitCelebrations(int count) {
        SavedPets saved = SavedPets.in(Folders.of(home.environment));
        Await.until(() -> assertThat(saved.get("plink").turnsWatched()).isEqualTo(count));
    }

    @Test
    void twoSessionsSideBySideNeverCross() throws IOException {
        install(CURRENT);
        claude.attach();
        tmux.run("split-window", "-h");
        claude.start("%0", "", "");
        claude.start("%1", "", "");
        tmux.awaitText("%1", "Plink · idle");
        tmux.enter("%0", "SLOW");
        tmux.awaitText("%0", "word word word word word");
        assertThat(tmux.text("%0")).contains("Plink · working");
        assertThat(tmux.text("%1")).contains("Plink · idle");
    }

    @Test
    void theReducedMotionSettingMakesThePetCalm() throws IOException {
        Files.writeString(
                Files.createDirectory(home.folder.resolve(".claude")).resolve("settings.json"),
                "{\"prefersReducedMotion\":true}");
        install(CURRENT);
        claude.attach();
        claude.start("%0", "BANDMATE_TRACE=" + trace, "");
        tmux.awaitText("%0", "▄");
        startTurn("SLOW");
        Await.until(() -> assertThat(trace).content().contains("\"watch\""));
        assertThat(trace).content().doesNotContain("\"walk\"");
    }

    @Test
    void theSlashCommandCostsNoTokensAndTheModelSeesNoneOfIt() throws IOException {
        install(CURRENT);
        claude.attach();
        claude.start("%0", "BANDMATE_TRACE=" + trace, "");
        Await.until(() -> assertThat(tmux.text("%0")).containsPattern("Plink · idle +[▀-▟]"));
        assertThat(tmux.text("%0")).doesNotContain("This plugin is version");
        tmux.enter("%0", "/bandmate help");
        Await.until(() -> assertThat(tmux.text("%0")).containsPattern("/bandmate pet NAME \\[here] +Adopt"));
        claude.say("/bandmate card");
        Await.until(() -> assertThat(tmux.text("%0")).containsPattern("[▀-▟].* Level 1 .*\n.*[▀-▟].* Evolves at"));
        claude.say("/bandmate status");
        Await.until(() -> assertThat(tmux.text("%0")).containsPattern(" idle .* claude"));
        tmux.enter("%0", "/bandmate hide");
        Await.until(() -> assertThat(tmux.text("%0")).doesNotContain("Plink · idle"));
        tmux.enter("%0", "/bandmate show");
        tmux.awaitText("%0", "Plink · idle");
        tmux.enter("%0", "/bandmate pet gengr");
        tmux.awaitText("%0", "Did you mean Gengar");
        assertThat(claude.api.requests()).isEmpty();
        startTurn("hello");
        awaitCelebrations(1);
        assertThat(claude.api.requests())
                .isNotEmpty()
                .noneMatch(request ->
                        request.matches("(?s).*(/bandmate(?!\\d)|Gengar|your own art|Glockadillo|Evolves at).*"));
    }

    @Test
    void theModReportsFocusAndTypingEvenWhileHiddenButNeverTheText() throws IOException {
        install(CURRENT);
        Path sent = home.folder.resolve("sent");
        Files.writeString(
                home.folder.resolve(".local/bin/bandmate"),
                "#!/bin/sh\ntee '" + sent + "' | '" + Home.launcher() + "' \"$@\"\n");
        try (PseudoTerminal terminal = new PseudoTerminal(home, PseudoTerminal.Brand.PLAIN, claude.program)) {
            terminal.awaitText("Plink · idle");
            assertThat(sent).content().as("before the terminal has said").doesNotContain("focus");

            terminal.type("/bandmate hide");
            terminal.awaitText("/bandmate hide");
            terminal.type("\r");
            Await.until(() -> assertThat(terminal.text()).doesNotContain("Plink"));
            terminal.type("\033[O");
            Await.until(() -> assertThat(sent).content().contains("{\"type\":\"focus\",\"focused\":false}"));
            terminal.type("\033[I");
            Await.until(() -> assertThat(sent).content().contains("{\"type\":\"focus\",\"focused\":true}"));

            Await.until(() -> {
                terminal.type("secret");
                assertThat(sent).content().containsSubsequence("\"focused\":true", "{\"type\":\"input\"}");
            });
            assertThat(sent).content().doesNotContain("secret");
        }
    }

    @Test
    void aProgramOfAnotherVersionIsNamedAndSoIsALineThatItRefuses() throws IOException {
        install(CURRENT);
        Files.writeString(
                home.folder.resolve(".local/bin/bandmate"),
                "#!/bin/sh\n{ echo '{\"type\":\"band\",\"columns\":\"wide\"}'; cat; } | '" + Home.launcher()
                        + "' \"$@\" | sed -u 's/\"version\":\"[^\"]*/\"version\":\"0.9/'\n");
        claude.attach();
        claude.start("%0", "", "");

        Await.until(() -> assertThat(tmux.text("%0").replaceAll("\\s+", " "))
                .contains("is 0.9, so waits may be missed", "columns"));
    }

    @Test
    void aChildThatKeepsDyingIsRestartedAFewTimesAndReportedOnceAndHeadlessRunsStartNone() throws IOException {
        install(CURRENT);
        Path starts = home.folder.resolve("starts");
        Files.writeString(
                home.folder.resolve(".local/bin/bandmate"),
                "#!/bin/sh\necho >>" + starts + "\necho 'Java is missing.' >&2\nexit 1\n");
        assertThat(home.run(claude.program, "-p", "hello").out()).contains("word");
        assertThat(starts).doesNotExist();
        claude.attach();
        claude.start("%0", "", "");
        tmux.awaitText("%0", "Java is missing");
        assertThat(starts).hasSize(4);
        tmux.enter("%0", "hello");
        tmux.awaitText("%0", "word word");
        assertThat(tmux.text("%0")).containsOnlyOnce("Java is missing");

        claude.say("/bandmate poke");
        tmux.awaitText("%0", "The pet is not running");
        claude.say("/bandmate show");
        Await.until(() -> assertThat(Files.size(starts)).isGreaterThan(4));
    }

    /** Claude Code writes its API's declarations beside a mod that it loads from a folder. */
    @Test
    void theModTypeChecksAgainstTheRealApi() throws IOException {
        Path compiler = Needs.named("BANDMATE_TEST_TSC");
        claude = new ClaudeSession(home, CURRENT);
        home.run("sh", "-c", "mkdir mod && cp -R \"$0/hooks\" \"$0/.claude-plugin\" mod", Home.CHECKOUT.toString());
        claude.attach();
        claude.start("%0", "", "--plugin-dir mod");
        Await.until(() -> assertThat(home.folder.resolve("mod/tsconfig.json")).exists());

        home.environment.put("PATH", System.getenv("PATH"));
        assertThat(home.run(compiler.toString(), "--project", "mod")).isEqualTo(new Home.Outcome(0, "", ""));
    }

    @Test
    void thePluginIsValidAndLeavesTheUsersSettingsAsTheyWere() throws IOException {
        Path settings = Files.createDirectory(home.folder.resolve(".claude")).resolve("settings.json");
        Files.writeString(
                settings,
                "{\"statusLine\":{\"type\":\"command\",\"command\":\"mine\"},"
                        + "\"hooks\":{\"Stop\":[{\"hooks\":[{\"type\":\"command\",\"command\":\"true\"}]}]}}");
        JsonNode before = JsonTree.parse(Files.readString(settings));
        install(CURRENT);
        ClaudeCode.install(home);
        for (String manifest : List.of("plugin.json", "marketplace.json")) {
            Home.Outcome validation = home.run(
                    claude.program, "plugin", "validate", "--strict", Home.CHECKOUT + "/.claude-plugin/" + manifest);
            assertThat(validation.status()).as(validation.out()).isZero();
        }
        assertThat(home.run(home.folder + "/.local/bin/bandmate", "doctor").out())
                .containsPattern("plugin +installed");

        ClaudeCode.install(home, "--uninstall");
        JsonNode after = JsonTree.parse(Files.readString(settings));
        assertThat(after.toString()).doesNotContain("bandmate");
        assertThat(JsonTree.keys(before))
                .allSatisfy(key ->
                        assertThat(after.path(key)).hasToString(before.path(key).toString()));
        assertThat(home.folder.resolve(".local/share/bandmate")).doesNotExist();
    }

    @Test
    void theDoctorNamesTheSettingsThatDisableAllHooksUnlessAnotherFileOverridesThem() throws IOException {
        Path settings = Files.createDirectory(home.folder.resolve(".claude")).resolve("settings.json");
        Files.writeString(settings, "{\"disableAllHooks\":true}");
        install(CURRENT);
        String program = home.folder + "/.local/bin/bandmate";

        assertThat(home.run(program, "doctor", "--json").out()).contains("disableAllHooks\\\" in " + settings);

        Files.writeString(settings.resolveSibling("settings.local.json"), "{\"disableAllHooks\":false}");
        assertThat(home.run(program, "doctor").out())
                .containsPattern("plugin +installed")
                .doesNotContain("disableAllHooks");
    }

    private List<String> screen() {
        return tmux.text("%0").lines().toList();
    }

    private int topRule(List<String> screen) {
        return IntStream.range(0, screen.size())
                .filter(row -> screen.get(row).startsWith("────"))
                .findFirst()
                .orElseThrow();
    }

    private long promptWidth() {
        List<String> screen = screen();
        return screen.get(topRule(screen))
                .chars()
                .filter(character -> character == '─')
                .count();
    }

    /** The rows of the pet's glyphs, counted from the prompt's top rule. */
    private List<Integer> petRows() {
        List<String> screen = screen();
        return IntStream.range(0, screen.size())
                .filter(row -> screen.get(row).matches(".{60,}[▀-▟].*"))
                .mapToObj(row -> row - topRule(screen))
                .toList();
    }

    @Test
    void onThePerchThePetTakesNoRowsCoversNoTextAndNeverNarrowsADraft() throws IOException {
        install(CURRENT);
        claude.attach();
        claude.start("%0", "", "");
        tmux.awaitText("%0", "Plink · idle");
        tmux.run("send-keys", "-t", "%0", "-l", "SLOW");
        tmux.awaitText("%0", "SLOW");
        home.run(Home.bandmate("config", "set", "place", "perch"));

        Await.until(() -> assertThat(tmux.text("%0")).doesNotContain("Plink"));
        assertThat(promptWidth()).as("while there is a draft").isEqualTo(140);

        claude.press("Enter");
        tmux.awaitText("%0", "word word word word word");
        Await.until(() -> assertThat(petRows()).isNotEmpty().allMatch(row -> row >= 0));
        long narrowed = promptWidth();
        claude.press("Escape");
        tmux.awaitText("%0", "Interrupted");
        Await.throughout(
                3_000,
                () -> assertThat(petRows())
                        .as("clear of the reply's last lines")
                        .isNotEmpty()
                        .allMatch(row -> row >= 0));
        assertThat(promptWidth()).isEqualTo(narrowed).isBetween(115L, 130L);

        tmux.run("resize-window", "-t", "%0", "-x", "44");
        tmux.awaitText("%0", "Plink · idle");
        tmux.run("resize-window", "-t", "%0", "-x", "140");
        Await.until(() -> assertThat(tmux.text("%0")).as("back on the perch").doesNotContain("Plink"));

        claude.say("/bandmate band");
        tmux.awaitText("%0", "Plink · idle");
        Await.until(() -> assertThat(promptWidth()).isEqualTo(140));
    }

    private void startAtEightyColumns(String variables) throws IOException {
        install(CURRENT);
        claude.attach();
        tmux.run("resize-window", "-t", "%0", "-x", "80", "-y", "24");
        claude.start("%0", variables, "");
    }

    private void awaitPetClearOf(String notice) {
        Await.until(() -> {
            List<String> screen = screen();
            assertThat(screen).anyMatch(row -> row.contains(notice));
            assertThat(petRows()).isNotEmpty().allMatch(row -> row >= 0);
        });
    }

    @Test
    void thePerchNamesAWaitingAgentKeepsClearOfNoticesAndGoesWhenOff() throws IOException {
        startAtEightyColumns("");
        tmux.awaitText("%0", "The band takes much of this window");
        claude.say("/bandmate perch");
        claude.say("/bandmate help");
        claude.say("/bandmate pet gengr");
        awaitPetClearOf("Did you mean Gengar");
        claude.say("ERROR");
        awaitPetClearOf("API Error");

        home.run(Home.bandmate("event", "waiting", "--session", "deploy"));
        Await.until(() -> assertThat(screen().get(topRule(screen()) + 3)).containsPattern("! .* waiting"));

        tmux.run("send-keys", "-t", "%0", "-l", "a draft");
        tmux.awaitText("%0", "a draft");
        home.run(Home.bandmate("off"));
        Await.until(() -> assertThat(promptWidth()).isEqualTo(80));
        Await.until(() -> assertThat(tmux.text("%0")).doesNotContain("waiting").doesNotContainPattern("[▁-▇]"));
    }

    @Test
    void thePickerSearchesAdoptsOnEnterAndLeavesOnEscape() throws IOException {
        startAtEightyColumns("");
        tmux.awaitText("%0", "Plink · idle");

        claude.say("/bandmate pick");
        tmux.awaitText("%0", "> Plink");
        tmux.run("send-keys", "-t", "%0", "-l", "mew");
        tmux.awaitText("%0", "> Mew ");
        claude.press("Down");
        tmux.awaitText("%0", "> Mewtwo");
        claude.press("Escape");
        Await.until(() -> assertThat(tmux.text("%0")).doesNotContain("Mewtwo"));

        claude.say("/bandmate pick");
        tmux.awaitText("%0", "> Plink");
        claude.say("plin");
        tmux.awaitText("%0", "Welcome, Plink");
        Await.until(() -> assertThat(tmux.text("%0")).doesNotContain("Enter adopts"));
        assertThat(claude.api.requests()).isEmpty();
    }

    @Test
    void whereThereIsNoPerchTheBandSaysSoOnce() throws IOException {
        install(CURRENT);
        claude.attach();
        claude.start("%0", "CLAUDE_CODE_NO_FLICKER=0 BANDMATE_PLACE=perch", "");

        tmux.awaitText("%0", "Plink · idle");
        tmux.awaitText("%0", "no perch");
        claude.say("hello");
        awaitCelebrations(1);
        assertThat(tmux.text("%0")).containsOnlyOnce("no perch");
    }

    @ParameterizedTest
    @CsvSource({"KITTY, allow-passthrough", "XTERM, though not above this prompt"})
    void theBandNamesTheOneSettingThatGivesPixelsAndOpensThePane(PseudoTerminal.Brand brand, String hint)
            throws IOException {
        install(CURRENT);
        claude.attach(brand);
        claude.start("%0", "", "");
        tmux.awaitText("%0", hint);

        claude.say("/bandmate pane");
        tmux.awaitText("%1", "Plink · idle");
        Await.until(() -> assertThat(tmux.text("%0")).doesNotContain("Plink"));
        claude.say("/bandmate hide");
        tmux.awaitText("%0", "the pet's pane stays");
        claude.say("/bandmate show");
        claude.say("/bandmate pane off");
        tmux.awaitText("%0", "Plink · idle");
    }

    @Test
    void aTerminalWhoseAnswersComeLateStillGetsImages() throws IOException {
        install(CURRENT);
        home.environment.put("TERM", "xterm-kitty");
        try (PseudoTerminal terminal = new PseudoTerminal(home, PseudoTerminal.Brand.KITTY, claude.program)) {
            terminal.answerAfter(Duration.ofMillis(700));
            terminal.awaitText("Plink · idle");

            Await.until(() -> assertThat(terminal.received()).contains(Character.toString(0x10EEEE)));
            Await.until(() -> assertThat(terminal.text()).contains("####").doesNotContain("▄"));
            Await.throughout(2_000, () -> assertThat(terminal.text()).doesNotContain("▄"));
        }
    }

    @Test
    void theCommandCompletesChangesASettingAndSaysWhenItDoesNotKnowAWord() throws IOException {
        install(CURRENT);
        claude.attach();
        claude.start("%0", "", "");
        claude.tmux.awaitText("%0", "Plink");
        claude.tmux.run("send-keys", "-t", "%0", "-l", "/bandmate set brain u");
        Await.until(() -> assertThat(claude.tmux.text("%0")).contains("uniform", "utility"));
        claude.say("tility");
        claude.tmux.awaitText("%0", "brain is utility");
        claude.say("/bandmate dance");
        claude.tmux.awaitText("%0", "there is no command 'dance'");
    }

    @Test
    void aBandOfImagesLeavesNoTrailAndNoOldWords() throws IOException {
        install(CURRENT);
        home.environment.putAll(Map.of("TERM", "xterm-kitty", "BANDMATE_TRACE", trace.toString()));
        try (PseudoTerminal terminal = new PseudoTerminal(home, PseudoTerminal.Brand.KITTY, claude.program)) {
            terminal.awaitText("Plink · idle");
            terminal.awaitText("####");
            terminal.type("SLOW");
            terminal.awaitText("SLOW");
            terminal.type("\r");
            Await.until(() -> assertThat(trace).content().contains("\"watch\""));
            Await.until(() -> assertThat(terminal.text()).containsPattern(" {15}#{8,20}( |$)"));
            Await.throughout(
                    2_000,
                    () -> assertThat(terminal.text()).as("the running pet").doesNotContainPattern("#{24}"));
            terminal.type("\033");
            Await.until(() -> assertThat(terminal.text())
                    .containsPattern("Plink · idle +#")
                    .doesNotContain("ing "));
        }
    }

    @Test
    void atEightyColumnsThePetStillSitsBesideThePrompt() throws IOException {
        startAtEightyColumns("BANDMATE_PLACE=perch");
        Await.until(() -> assertThat(promptWidth()).isBetween(55L, 65L));
        claude.say("SLOW");
        tmux.awaitText("%0", "word word word word word");
        Await.until(() -> assertThat(petRows()).hasSize(4).allMatch(row -> row >= 0));
    }
}
