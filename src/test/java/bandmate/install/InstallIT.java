package bandmate.install;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.rig.Await;
import bandmate.rig.ClaudeCode;
import bandmate.rig.Home;
import bandmate.rig.JsonTree;
import bandmate.rig.Needs;
import bandmate.rig.PseudoTerminal;
import bandmate.rig.Status;
import bandmate.rig.TmuxServer;
import bandmate.rig.WithHome;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@ExtendWith(WithHome.class)
class InstallIT {
    private static final String JAVA = System.getProperty("java.home") + "/bin/java";

    @Test
    void itInstallsTwiceFromAnOddPathOutlivesTheCheckoutAndLeavesNothing(Home home) throws IOException {
        Path checkout = Files.createDirectories(home.folder.resolve("my checkout/src/main"));
        home.run(
                "sh",
                "-c",
                "cd \"$0\" && cp -R install.sh hooks .claude-plugin \"$1\" && cp -R src/main/sh \"$1/src/main\"",
                Home.CHECKOUT.toString(),
                home.folder + "/my checkout");
        String prefix = home.folder + "/it's a $prefix";
        for (int time = 0; time < 2; time++) {
            assertThat(home.run(home.folder + "/my checkout/install.sh", "--no-plugin", "--prefix", prefix)
                            .out())
                    .contains("Installed", "alert on", "bandmate pick")
                    .containsOnlyOnce("Pokémon");
        }
        home.run("rm", "-r", "my checkout");
        assertThat(checkout).doesNotExist();
        assertThat(home.run(prefix + "/bin/bandmate", "--version"))
                .isEqualTo(new Home.Outcome(0, "bandmate 1.3.0\n", ""));
        assertThat(home.run(prefix + "/share/bandmate/install.sh", "--prefix", prefix)
                        .err())
                .contains("can only --uninstall");
        assertThat(home.run(prefix + "/share/bandmate/install.sh", "--uninstall", "--prefix", prefix)
                        .out())
                .contains(".local/state/bandmate");
        assertThat(Path.of(prefix)).isEmptyDirectory();
    }

    @Test
    void anInstalledCopyRemovesItselfAndNothingOfTheUsers(Home home) throws IOException {
        home.environment.put("XDG_STATE_HOME", home.folder + "/.local/share");
        Path pets = Files.writeString(
                Files.createDirectories(home.folder.resolve(".local/share/bandmate"))
                        .resolve("pets.json"),
                "{}");
        ClaudeCode.install(home, "--no-plugin");
        ClaudeCode.install(home, "--no-plugin", "--prefix", "other");
        home.run(home.folder + "/.local/bin/bandmate", "connect", "opencode");

        assertThat(home.run(home.folder + "/other/share/bandmate/install.sh", "--uninstall")
                        .out())
                .contains("restart");
        assertThat(home.folder.resolve("other")).isEmptyDirectory();
        assertThat(home.folder.resolve(".config/opencode/plugins")).isNotEmptyDirectory();
        assertThat(home.run(home.folder + "/.local/bin/bandmate", "--version").status())
                .isZero();

        home.run(home.folder + "/.local/share/bandmate/install.sh", "--uninstall");
        assertThat(pets.getParent().toFile().list()).containsExactly("pets.json");
        assertThat(home.run(Home.CHECKOUT + "/install.sh", "--uninstall").err()).contains("not installed");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void ctrlCLeavesNothingOfAFirstInstallAndAnUpgradeWorking(boolean isUpgrade, Home home) throws IOException {
        home.environment.put(
                "TMPDIR", Files.createDirectory(home.folder.resolve("tmp")).toString());
        if (isUpgrade) {
            ClaudeCode.install(home, "--no-plugin");
        }
        try (PseudoTerminal terminal =
                new PseudoTerminal(home, PseudoTerminal.Brand.PLAIN, Home.CHECKOUT + "/install.sh", "--no-plugin")) {
            Await.until(
                    () -> assertThat(home.folder.resolve("tmp")).isDirectoryRecursivelyContaining("glob:**/loaded"));
            terminal.type("\003");
            assertThat(terminal.awaitExit()).isEqualTo(130);
        }

        assertThat(home.folder.resolve("tmp")).isEmptyDirectory();
        if (isUpgrade) {
            assertThat(home.run(home.folder + "/.local/bin/bandmate", "--version")
                            .status())
                    .isZero();
        } else {
            assertThat(home.folder.resolve(".local")).isEmptyDirectory();
        }
    }

    @Test
    void theArchiveInstallsWithNothingButARuntime(Home home) throws IOException {
        home.environment.remove("BANDMATE_JAR");
        Path runtime = Files.createDirectories(home.folder.resolve("jre/bin"));
        script(
                runtime.resolve("java"),
                "case $1 in -XshowSettings*) printf ' java.home = %s\\n java.specification.version = 17\\n' \"$HOME/jre\" ;; *) exec "
                        + JAVA + " \"$@\" ;; esac");
        script(runtime.resolve("mvn"), "exit 1");
        home.environment.put("PATH", runtime + ":" + Home.CHECKOUT + "/src/test/sh:" + Home.SYSTEM_PATH);
        assertThat(home.run(
                                "sh",
                                "-c",
                                "tar xzf \"$0\" && bandmate-1.3.0/install.sh --no-plugin && rm -r bandmate-1.3.0",
                                Home.CHECKOUT + "/target/bandmate-1.3.0.tar.gz")
                        .status())
                .isZero();
        assertThat(home.run(home.folder + "/.local/bin/bandmate", "card").out()).startsWith("Plink\nLevel 1");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void itRecordsTheRealJavaBehindAStubOrAShim(boolean isStub, Home home) throws IOException {
        Path bin = Files.createDirectory(home.folder.resolve("bin"));
        Path keg = Files.createSymbolicLink(home.folder.resolve("openjdk"), Path.of(System.getProperty("java.home")));
        script(
                bin.resolve("java"),
                isStub ? "echo 'Unable to locate a Java Runtime.' >&2; exit 1" : "exec " + JAVA + " \"$@\"");
        script(bin.resolve("brew"), "[ \"$*\" = '--prefix openjdk' ] && echo " + keg);
        home.environment.put("PATH", bin + ":" + Home.SYSTEM_PATH);
        ClaudeCode.install(home, "--no-plugin");

        script(bin.resolve("java"), "exit 1");
        assertThat(home.folder.resolve(".local/bin/bandmate"))
                .content()
                .contains("bandmate_installed_java='" + (isStub ? keg + "/bin/java" : JAVA) + "'");
        assertThat(home.run(home.folder + "/.local/bin/bandmate", "--version").status())
                .isZero();
    }

    private static void script(Path file, String text) throws IOException {
        Files.writeString(file, "#!/bin/sh\n" + text + "\n").toFile().setExecutable(true);
    }

    @Test
    void aPaneThatFailsTellsWhyAndTwoAtOnceOpenOne(Home home) throws IOException {
        try (TmuxServer tmux = new TmuxServer(home, "tmux")) {
            tmux.run("new-session", "-d");
            assertThat(tmux.bandmateTmux("%0", "--trace", "/gone/x"))
                    .isEqualTo(new Home.Outcome(
                            1, "", "bandmate: cannot write the trace to /gone/x: no such file or folder\n"));
            CompletableFuture<?> other = CompletableFuture.runAsync(() -> tmux.bandmateTmux("%0"));
            tmux.bandmateTmux("%0");
            other.join();
            assertThat(tmux.run("list-panes").lines()).hasSize(2);
        }
    }

    @Test
    void withNoHomeNothingIsWrittenWhereItRuns(Home home) {
        Home.launcher();
        home.environment.remove("HOME");
        home.environment.put("BANDMATE_JAVA_OPTIONS", "-Duser.home=?");
        assertThat(home.run(Home.bandmate("config", "set", "rows", "3")).err()).contains("Set HOME");
        assertThat(home.folder).isEmptyDirectory();
    }

    @Test
    void itSaysExactlyWhatIsMissing(Home home) {
        home.environment.remove("BANDMATE_JAR");
        home.environment.put("PATH", home.folder.toString());
        Home.Outcome outcome = home.run(Home.CHECKOUT + "/install.sh", "--no-plugin");
        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.err()).contains("a JDK, 17 or newer", "Maven");
    }

    @Test
    void anotherJavaRunsItWithNoWarningThoughTheArchiveIsStale(Home home) throws IOException {
        Home.launcher();
        home.skipPetHint();
        home.environment.put("JAVA_HOME", Needs.named("BANDMATE_TEST_NEW_JAVA").toString());
        try (PseudoTerminal terminal =
                new PseudoTerminal(home, PseudoTerminal.Brand.KITTY, Home.bandmate("--duration", "1s"))) {
            assertThat(terminal.awaitExit()).isZero();
            assertThat(terminal.received()).contains("Plink");
            Await.until(() -> assertThat(terminal.text()).isEmpty());
        }
        assertThat(home.run(Home.bandmate("doctor")).out()).contains("Java has changed");
    }

    @Test
    void theDoctorNamesEachProblemWithItsFixAndDrawsAPicture(Home home) throws IOException {
        home.run(Home.bandmate("event", "waiting"));
        Path config =
                Files.createDirectories(home.folder.resolve(".config/bandmate")).resolve("config.json");
        Files.writeString(config, "{\n\"rows\" 3}");
        JsonNode report =
                JsonTree.parse(home.run(Home.bandmate("doctor", "--json")).out());
        assertThat(report.path("ok").asBoolean(true)).isFalse();
        assertThat(report.path("checks").toString()).contains("line 2", "Mend the file", "waiting, ");

        Files.writeString(config, "{\"row\": 3}");
        try (PseudoTerminal terminal = new PseudoTerminal(home, PseudoTerminal.Brand.XTERM, Home.bandmate("doctor"))) {
            assertThat(terminal.awaitExit()).isZero();
            Await.until(() -> assertThat(terminal.received())
                    .contains("XTerm(379)", "9×18", "\033P0;1q")
                    .containsIgnoringWhitespaces("unknown keys: row"));
            assertThat(terminal.isInItsFirstMode()).isTrue();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"bash", "zsh"})
    void completionKnowsCommandsAndPets(String shell, Home home) throws IOException {
        Needs.programs(shell);
        home.environment.merge(
                "PATH", Path.of(Home.launcher()).getParent().toString(), (rest, first) -> first + ":" + rest);
        try (PseudoTerminal terminal =
                new PseudoTerminal(home, PseudoTerminal.Brand.PLAIN, shell, shell.equals("zsh") ? "-f" : "--norc")) {
            terminal.type("eval \"$(bandmate completion)\"; echo $((6*7))\r");
            terminal.awaitText("42");
            terminal.type("bandmate simu\t--pet mr-m\t");
            terminal.awaitText("bandmate simulate --pet mr-mime");
        }
    }

    /** A stand-in for the tool presses Ctrl+C the first time that it is asked to copy or move the plugin. */
    @ParameterizedTest
    @CsvSource({"cp, true", "mv, false"})
    void ctrlCAsThePluginIsReplacedLeavesTheOldInstallOrTheNewOne(String tool, boolean keepsOld, Home home)
            throws IOException {
        ClaudeCode.install(home, "--no-plugin");
        Path share = home.folder.resolve(".local/share/bandmate");
        String[] files = share.toFile().list();
        Path mark = Files.createFile(share.resolve("plugin/old"));
        home.addProgram(tool, "case $* in *hooks* | *plugin*) kill -s INT 0 ;; esac; exec /bin/" + tool + " \"$@\"");

        // Busybox's shell would run its own tool.
        try (PseudoTerminal terminal = new PseudoTerminal(
                home, PseudoTerminal.Brand.PLAIN, "bash", Home.CHECKOUT + "/install.sh", "--no-plugin")) {
            Await.patiently(() -> assertThat(terminal.process.exitValue()).isEqualTo(keepsOld ? 130 : 0));
        }
        assertThat(Files.exists(mark)).isEqualTo(keepsOld);
        assertThat(share.toFile().list()).containsExactlyInAnyOrder(files);
        home.run(home.folder + "/.local/bin/bandmate", "run", "true");
        assertThat(Status.summary(home)).containsExactly("true done");
    }

    @ParameterizedTest
    @ValueSource(strings = {"bin/bandmate", "share/bandmate/plugin/mine", "share/bandmate/install.sh"})
    void aFileOfTheUsersThatIsInTheWayStopsTheInstall(String name, Home home) throws IOException {
        Path mine = home.folder.resolve(".local/" + name);
        Files.writeString(Files.createDirectories(mine.getParent()).resolve(mine), "mine");

        assertThat(home.run(Home.CHECKOUT + "/install.sh", "--no-plugin").err()).contains("is in the way");
        assertThat(home.run(Home.CHECKOUT + "/install.sh", "--uninstall").err()).contains("not installed");
        assertThat(mine).hasContent("mine");
    }

    @Test
    void theUsersOwnFoldersAndCompletionOutlastAnInstall(Home home) throws IOException {
        home.run(
                "sh",
                "-c",
                "mkdir -p .local/bin .local/share/bandmate/runtime .local/share/bash-completion/completions; cd .local/share; echo mine | tee bandmate/runtime/mine >bash-completion/completions/bandmate");
        String before = home.run("sh", "-c", "find .local | sort; grep -r . .local | sort")
                .out();

        ClaudeCode.install(home, "--no-plugin");
        home.run(Home.CHECKOUT + "/install.sh", "--uninstall");
        assertThat(home.run("sh", "-c", "find .local | sort; grep -r . .local | sort")
                        .out())
                .isEqualTo(before);
    }
}
