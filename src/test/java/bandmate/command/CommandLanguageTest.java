package bandmate.command;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.band.host.HostCapabilities;
import bandmate.band.runtime.VirtualBand;
import bandmate.band.runtime.VirtualHome;
import bandmate.base.files.SafeFile;
import bandmate.cli.Commands;
import bandmate.cli.InProcess;
import bandmate.rig.Home;
import bandmate.settings.Setting;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The same words at each of the three prompts. */
class CommandLanguageTest {
    private static final HostCapabilities HOST = VirtualBand.hostWith(
            VirtualBand.VIEWPORT, HostCapabilities.Feature.NOTICES, HostCapabilities.Feature.ACTIONS);

    @TempDir
    private Path folder;

    /** Types each line at one prompt, in a home of its own. Returns what was printed, and then the config file. */
    private List<String> transcript(Prompt prompt, List<String> lines) throws IOException {
        VirtualHome home = new VirtualHome(Files.createDirectories(folder.resolve(prompt.name())));
        List<String> printed = new ArrayList<>();
        if (prompt == Prompt.SHELL) {
            for (String line : lines) {
                Home.Outcome outcome =
                        InProcess.run(Map.of("HOME", home.folder.toString()), CommandTable.wordsOf(line));
                printed.addAll((outcome.out() + outcome.err().replaceFirst("^bandmate: ", ""))
                        .lines()
                        .toList());
            }
        } else {
            VirtualBand band = home.start(prompt == Prompt.OWN ? VirtualBand.SHOWN : HOST);
            lines.forEach(band::type);
            printed.addAll(band.notices);
        }
        printed.add(SafeFile.read(home.config().path()));
        return printed;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "pet glockadillo; config get pet",
                "shiny plink; card plink --json",
                "set nickname 'Big Bit'; config get nickname; set nickname; unset nickname",
                "rows 3; set rows=2; set --rows 5; set rows 99; unset rows; set row 1",
                "alert bell; alert 2m; alert off; alert loud",
                "off; status; on; off soon",
                "status; jump; clear; clear web; poke web",
                "team; team add glockadillo; team; team remove glockadillo; hatch; dex",
                "evolve; evolve undo; evolve plink",
                "odds glockadillo; levels; list mew; credits plink; remote",
                "perch; band; stauts; bandmate status; /bandmate status; STATUS"
            })
    void theSameWordsGiveTheSameAnswerAndResultEverywhere(String script) throws IOException {
        List<String> lines = List.of(script.split("; ", -1));
        List<String> inShell = comparable(transcript(Prompt.SHELL, lines));

        assertThat(inShell).hasSizeGreaterThan(lines.size());
        for (Prompt prompt : List.of(Prompt.OWN, Prompt.HOST)) {
            assertThat(comparable(transcript(prompt, lines)))
                    .as(prompt.name())
                    .isEqualTo(inShell.stream()
                            .map(line -> line.replace("'bandmate ", "'" + prompt.prefix()))
                            .toList());
        }
    }

    /** A virtual band has its own folder and date. */
    private static List<String> comparable(List<String> lines) {
        return lines.stream()
                .map(line -> line.replaceAll("keep it for \\S+", "keep it for FOLDER")
                        .replaceAll("\\d{4}-\\d\\d-\\d\\d", "DATE"))
                .toList();
    }

    @ParameterizedTest
    @EnumSource(Prompt.class)
    void theHelpFitsAScreenAndOffersOnlyWhatCanBeTypedThere(Prompt prompt) throws IOException {
        List<String> help = transcript(prompt, List.of("help"));
        List<String> rows = help.stream().filter(line -> line.startsWith("  ")).toList();

        assertThat(help)
                .hasSizeLessThanOrEqualTo(prompt == Prompt.HOST ? 12 : 35)
                .allMatch(line -> line.length() <= 80);
        assertThat(rows.get(0)).startsWith("  " + prompt.prefix() + "pet NAME");
        assertThat(rows).hasSizeGreaterThan(5).allSatisfy(row -> {
            assertThat(row).startsWith("  " + prompt.prefix());
            Commands.ALL.parse(
                    List.of(row.substring(2 + prompt.prefix().length()).split(" ", -1)[0]), prompt);
        });
        assertThat(transcript(prompt, List.of("--help"))).isEqualTo(help);
    }

    @Test
    void helpAllNamesEveryCommandAndSettingAndEachExampleParses() throws IOException {
        String all = String.join("\n", transcript(Prompt.SHELL, List.of("help all")));

        assertThat(all).doesNotContain("warm-up").contains("(only in a shell)");
        assertThat(Setting.KEYS).allSatisfy(key -> assertThat(all).containsPattern("--(\\[no-])?" + key));
        assertThat(Commands.ALL.listed()).allSatisfy(command -> {
            Usage usage = command.usage();
            assertThat(all).contains(" " + command.name() + " ");
            assertThat(transcript(Prompt.SHELL, List.of("help " + command.name())))
                    .anyMatch(line -> line.startsWith("Example"));
            assertThat(usage.examples())
                    .isNotEmpty()
                    .allSatisfy(example -> assertThat(Commands.ALL
                                    .parse(
                                            CommandTable.wordsOf(example),
                                            usage.prompts().iterator().next())
                                    .command())
                            .isEqualTo(command));
        });
    }

    @Test
    void everyCommandThatTheSourceQuotesIsSpelledSoThatEachPromptCanRewriteIt() throws IOException {
        String names = Commands.ALL.listed().stream().map(Command::name).collect(Collectors.joining("|"));
        Pattern bare = Pattern.compile(
                "(?m)^(?!\\s*(/\\*|\\*|//)).*('(" + names + ") [a-zA-Z]|/bandmate (" + names + ")\\b).*");
        try (Stream<Path> tree = Files.walk(Path.of("src/main/java"))) {
            assertThat(tree.filter(Files::isRegularFile)
                            .flatMap(file ->
                                    bare.matcher(SafeFile.read(file)).results().map(MatchResult::group)))
                    .allMatch(line -> line.contains("--project")
                            || line.contains("PROJECT +")
                            || line.contains("must be the first word"));
        }
    }

    @Test
    void setAloneShowsThePetThatIsOnShowAndNoneOfTheLabsSettings() {
        VirtualBand band = new VirtualHome(folder)
                .start(VirtualBand.SHOWN, "pet", "shiny glockadillo")
                .type("set nickname Rex");
        band.notices.clear();

        assertThat(band.type("set").notices)
                .anyMatch(line -> line.matches("pet +shiny Glockadillo .*"))
                .anyMatch(line -> line.matches("nickname +Rex .*"))
                .noneMatch(line -> line.matches("(brain|seed|trace) .*"));
    }

    @Test
    void aHostCarriesOutItsOwnCommands() {
        VirtualBand band = new VirtualHome(folder).start(HOST);
        Stream.of("hide", "pane", "tmux off", "pane toggle", "pick", "quit", "run make")
                .forEach(band::type);

        assertThat(band.actions)
                .containsExactly(HostAction.HIDE, HostAction.PANE, HostAction.PANE_OFF, HostAction.PANE);
        assertThat(band.notices)
                .containsExactly(
                        "there is no list to pick from here. Try '/bandmate pet NAME'",
                        "'quit' works only at the pet's own prompt.",
                        "'run' works only in a shell.");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "remote add box -- ./a\0b",
                "set",
                "pet \0/",
                "'",
                "\" \"",
                "--",
                "set = =",
                "team add ''",
                "evolve into",
                "help \033[2J",
                "jump --"
            })
    void noLineStopsABandOrPrintsAControlCharacter(String line) {
        VirtualBand band = new VirtualHome(folder).start(VirtualBand.SHOWN).type(line);

        assertThat(band.notices).isNotEmpty().noneMatch(notice -> notice.chars().anyMatch(Character::isISOControl));
        assertThat(band.type("poke").caption()).contains("Plink");
    }
}
