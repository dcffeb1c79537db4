package bandmate.agent.programs.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import bandmate.base.process.ProcFiles;
import bandmate.base.process.ProcessTree;
import bandmate.base.process.Programs;
import bandmate.rig.Await;
import bandmate.rig.ClaudeCode;
import bandmate.rig.Home;
import bandmate.rig.JsonTree;
import bandmate.rig.Needs;
import bandmate.rig.PseudoTerminal;
import bandmate.rig.WithHome;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@ExtendWith(WithHome.class)
class RunIT {
    private static final String TRAPS =
            "trap 'echo INT >>heard' INT; trap 'echo TERM >>heard; exit 7' TERM; : >ready; while :; do sleep 0.1; done";

    private Home home;

    @BeforeEach
    void setUp(Home scratch) {
        home = scratch;
    }

    private List<String> agents() {
        List<String> agents = new ArrayList<>();
        JsonTree.parse(home.run(Home.bandmate("status", "--json")).out())
                .path("agents")
                .forEach(row -> agents.add(
                        row.path("label").asText() + " " + row.path("state").asText()));
        return agents;
    }

    private void awaitAgents(String... wanted) {
        Await.until(() -> assertThat(agents()).containsExactlyInAnyOrder(wanted));
    }

    private void awaitFile(String name, String text) {
        Await.until(() -> assertThat(home.folder.resolve(name)).hasContent(text));
    }

    private static void awaitWatcher(Process run) {
        Await.until(() -> assertThat(run.descendants())
                .anyMatch(process -> ProcessTree.argumentsOf(process).equals(List.of("1"))));
    }

    @Test
    void theCommandKeepsItsStreamsFilesArgumentsAndStatus() {
        Home.Outcome outcome = home.feed(
                "in\n",
                "sh",
                "-c",
                "exec \"$0\" run -- sh -c 'cat; printf \"[%s]\" \"$@\"; echo err >&2; echo 3 >&3; exit 42' sh '' '*' --label 3>&2",
                Home.launcher());

        assertThat(outcome).isEqualTo(new Home.Outcome(42, "in\n[][*][--label]", "err\n3\n"));
        assertThat(agents()).containsExactly("sh failed");
    }

    @Test
    void itsEnvironmentAndSignalsAreAsTheyWouldBeWithoutUs() {
        assumeTrue(ProcFiles.isPresent(), "only /proc keeps what a shell resets");
        home.environment.putAll(Map.of(
                "LANG",
                "C",
                "share",
                "mine",
                "session",
                "mine",
                "odd.name",
                "it's\ntwo lines",
                "IFS",
                "x y",
                "OPTIND",
                "abc",
                "JAVA_TOOL_OPTIONS",
                "-XX:+UseG1GC",
                "PWD",
                home.folder.toString()));
        for (String[] command :
                List.of(new String[] {"env"}, new String[] {"grep", "^SigIgn", "/proc/self/status"}, new String[] {
                    "ls", "/dev/fd"
                })) {
            String[] through = Home.bandmate(
                    Stream.concat(Stream.of("run", "--"), Stream.of(command)).toArray(String[]::new));

            // Some shells add these two by themselves.
            assertThat(home.run(through).out().lines().filter(line -> !line.matches("(SHLVL|_)=.*")))
                    .containsExactlyInAnyOrderElementsOf(
                            home.run(command).out().lines().toList());
        }
    }

    @Test
    void parallelRunsAreAgentsOfTheirOwnAndARunAgainTakesTheLastOnesPlace() throws IOException {
        Process lint = home.start(home.builder(Home.bandmate("run", "--label", "lint\tall", "--", "cat")));
        Process first = home.start(home.builder(Home.bandmate("run", "--", "grep", "x")));
        awaitAgents("lint all working", "grep working");
        // A run's time is known only to the second, so the two must overlap by more than that.
        Await.pause(1_000);
        Process killed = home.start(home.builder(Home.bandmate("run", "grep", "y")));
        awaitAgents("lint all working", "grep working", "grep 2 working");

        Await.pause(1_000);
        List<ProcessHandle> orphans = killed.descendants().toList();
        killed.destroyForcibly();
        orphans.forEach(ProcessHandle::destroyForcibly);
        lint.getOutputStream().close();
        first.getOutputStream().close();
        awaitAgents("lint all done", "grep failed", "grep 2 failed");

        Await.pause(1_000);
        home.feed("x\n", Home.bandmate("run", "--", "grep", "x"));
        assertThat(agents()).containsExactlyInAnyOrder("lint all done", "grep done");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/bin/sh", "bash"})
    void aSignalForUsAloneReachesTheCommandOnce(String shell) throws IOException {

        try (PseudoTerminal terminal = new PseudoTerminal(
                home, PseudoTerminal.Brand.PLAIN, shell, Home.launcher(), "run", "sh", "-c", TRAPS)) {
            awaitFile("ready", "");
            // Bash loses the status of a helper at about one Ctrl+C in four.
            int presses = 10;
            for (int press = 1; press <= presses; press++) {
                awaitWatcher(terminal.process);
                List<ProcessHandle> children = terminal.process.children().toList();
                terminal.type("\003");
                awaitFile("heard", "INT\n".repeat(press));
                // A signal replaces both helpers, and leaves only the command.
                Await.until(() ->
                        assertThat(children).filteredOn(ProcessHandle::isAlive).hasSize(1));
            }
            awaitWatcher(terminal.process);
            Programs.signal("INT", List.of(terminal.process.pid()));
            awaitFile("heard", "INT\n".repeat(presses + 1));
            List<ProcessHandle> family = terminal.process.descendants().toList();
            Programs.signal("TERM", List.of(terminal.process.pid()));

            assertThat(terminal.awaitExit()).isEqualTo(7);
            assertThat(home.folder.resolve("heard")).hasContent("INT\n".repeat(presses + 1) + "TERM");
            assertThat(terminal.text()).isEqualTo("^C".repeat(presses));
            Await.until(() -> assertThat(family)
                    .noneMatch(process -> process.info().command().isPresent()));
            assertThat(agents()).containsExactly("sh failed");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"/bin/sh", "bash"})
    void aSignalIsStillPassedOnAfterTheUserHasKilledEverySleep(String shell) throws IOException {
        Process run = home.start(home.builder(shell, Home.launcher(), "run", "sh", "-c", TRAPS));
        awaitFile("ready", "");
        ProcessHandle witness = awaitWitness(run, List.of());

        witness.destroy();
        awaitWitness(run, List.of(witness));
        awaitWatcher(run);
        run.toHandle().destroy();

        Await.until(() -> assertThat(run.exitValue()).isEqualTo(7));
        assertThat(home.folder.resolve("heard")).hasContent("TERM");
    }

    private static ProcessHandle awaitWitness(Process run, List<ProcessHandle> former) {
        Supplier<Optional<ProcessHandle>> witness = () -> run.children()
                .filter(child -> ProcessTree.argumentsOf(child).contains("2147483647") && !former.contains(child))
                .findFirst();
        Await.until(() -> assertThat(witness.get()).isPresent());
        return witness.get().orElseThrow();
    }

    @Test
    void aTermForUsAloneReachesTheCommandWithoutGnusEnvToo() throws IOException {
        home.addProgram("env", "case $1 in --*) exit 1 ;; esac; exec /usr/bin/env \"$@\"");
        Process run = home.start(home.builder(Home.bandmate("run", "sh", "-c", ": >ready; exec sleep 600")));
        awaitFile("ready", "");

        run.toHandle().destroy();

        Await.until(() -> assertThat(run.exitValue()).isEqualTo(143));
        assertThat(agents()).containsExactly("sh failed");
    }

    @Test
    void aCrashIsReportedByTheCallersShellAsItWouldBeWithoutUs() {
        String crash = "sh -c 'ulimit -c 0; kill -s SEGV $$'; echo $?";

        Home.Outcome through = home.run("bash", "-c", Home.launcher() + " run -- " + crash);

        assertThat(through.out()).isEqualTo("139\n");
        assertThat(through.err()).containsOnlyOnce("Segmentation fault");
        assertThat(agents()).containsExactly("sh failed");
    }

    @Test
    void aCommandThatStopsItselfAsNodeDoesGivesThePromptBackEachTime() throws IOException {
        try (PseudoTerminal terminal = new PseudoTerminal(home, PseudoTerminal.Brand.PLAIN, "bash", "--norc")) {
            terminal.type(Home.launcher() + " run -- sh -c 'for n in 1 2; do kill -s TSTP $$; echo round $n; done'\r");
            terminal.awaitText("Stopped");
            terminal.type("fg\r");
            Await.until(() -> assertThat(terminal.text()).containsPattern("(?s)round 1\n.*Stopped"));
            terminal.type("fg; echo status $?\r");
            terminal.awaitText("status 0");
        }
    }

    @Test
    void aCommandThatAnotherProgramStopsAndContinuesStillEnds() throws IOException {
        try (PseudoTerminal terminal = new PseudoTerminal(
                home,
                PseudoTerminal.Brand.PLAIN,
                "bash",
                "--norc",
                "-mc",
                Home.launcher() + " run -- sh -c 'echo $$ >pid; kill -s STOP $$'; echo stopped; read line")) {
            terminal.awaitText("stopped");
            Programs.signal(
                    "CONT",
                    List.of(Long.parseLong(
                            Files.readString(home.folder.resolve("pid")).strip())));

            awaitAgents("sh done");
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void nothingOfOursOutlivesTheCommandOrHoldsTheCallersFiles(boolean isKilled) throws IOException {
        home.run("mkfifo", "end");
        Process run = home.start(home.builder(
                "sh", "-c", "exec \"$0\" run -- sh -c ': >ready; read line <end' 3>&1 7>&1", Home.launcher()));
        awaitFile("ready", "");
        Await.until(() -> assertThat(run.descendants()).hasSize(4));
        List<ProcessHandle> family = run.descendants().toList();

        if (isKilled) {
            run.toHandle().destroyForcibly();
        }
        Files.writeString(home.folder.resolve("end"), "\n");

        Await.until(() ->
                assertThat(family).noneMatch(process -> process.info().command().isPresent()));
    }

    @Test
    void ctrlZAndFgWorkAndCtrlCIsIdleAndStopsTheShellsLoop() throws IOException {
        try (PseudoTerminal terminal = new PseudoTerminal(home, PseudoTerminal.Brand.PLAIN, "bash", "--norc")) {
            terminal.type(
                    Home.launcher() + " run -- sh -c '[ -t 0 ] && [ -t 1 ] && read line && echo \"got $line\"'\r");
            awaitAgents("sh working");
            terminal.type("\032");
            terminal.awaitText("Stopped");
            terminal.forgetReceived();
            terminal.type("fg\r");
            // Bash prints the job's command once it has stopped reading keys itself.
            Await.until(() -> assertThat(terminal.received()).contains("read line"));
            terminal.type("tea\r");
            terminal.awaitText("got tea");

            terminal.type("clear; for n in 1 2; do " + Home.launcher() + " run -- sleep 60; done\r");
            awaitAgents("sh done", "sleep working");
            terminal.type("\003");
            awaitAgents("sh done", "sleep idle");
            terminal.type("echo status $?\r");
            terminal.awaitText("status 130");
        }
    }

    @Test
    void aCommandThatCannotBeRunIsNamed() {
        assertThat(home.run(Home.bandmate("run", "--", "no\033such")))
                .isEqualTo(new Home.Outcome(127, "", "bandmate: no such: command not found\n"));
        assertThat(home.run(Home.bandmate("run", "--", "/etc/passwd")).status()).isEqualTo(126);
        assertThat(home.run(Home.bandmate("run", "--label", "x")))
                .isEqualTo(new Home.Outcome(2, "", "bandmate: say what to run, as in 'bandmate run -- make'\n"));
        assertThat(home.run(Home.bandmate("run", "--lable", "x", "--", "true")).err())
                .contains("--lable");
        assertThat(agents()).containsExactlyInAnyOrder("no such failed", "passwd failed");
    }

    @Test
    void itStillRunsWithNoInboxNoJavaAndNoneOfOurFiles() {
        ClaudeCode.install(home, "--no-plugin");
        home.environment.put("BANDMATE_RUNTIME_DIR", "/dev/null/inbox");
        for (String lost : List.of("/bandmate.jar", "/plugin", "")) {
            home.run("rm", "-r", ".local/share/bandmate" + lost);

            assertThat(home.run(home.folder + "/.local/bin/bandmate", "run", "--", "echo", "ran"))
                    .isEqualTo(new Home.Outcome(0, "ran\n", ""));
        }
    }

    @Test
    void theLastCommandOfALineGivesTheOutcomeThoughItHasTheShellsOwnProcess() {
        home.run("bash", "-c", "\"$0\" run --label c -- true && \"$0\" run --label c -- false", Home.launcher());
        assertThat(agents()).containsExactly("c failed");

        home.run("bash", "-c", "\"$0\" run --label c -- false || \"$0\" run --label c -- true", Home.launcher());
        assertThat(agents()).containsExactly("c done");
    }

    @ParameterizedTest
    @ValueSource(strings = {"TERM", "HUP", "KILL"})
    void aCommandThatASignalEndsHasFailed(String signal) {
        Process run = home.start(home.builder(Home.bandmate("run", "sh", "-c", ": >ready; exec sleep 600")));
        awaitFile("ready", "");
        awaitWatcher(run);
        Programs.signal(
                signal,
                Stream.concat(Stream.of(run.toHandle()), run.descendants())
                        .map(ProcessHandle::pid)
                        .toList());
        run.onExit().join();

        assertThat(agents()).containsExactly("sh failed");
    }

    @Test
    void aSecretInAVariableWithAnOddNameIsOnNoCommandLine() throws IOException {
        assumeTrue(ProcFiles.isPresent(), "only /proc keeps what a shell drops");
        Needs.programs("strace");
        String secret = "it's a \\\\ ${HOME} SECRET";
        home.environment.put("npm_config_//host/:_authToken", secret);

        Home.Outcome outcome = home.run(
                "strace",
                "-f",
                "-s",
                "9999",
                "-e",
                "trace=execve",
                "-o",
                "started",
                Home.launcher(),
                "run",
                "--",
                "env");
        assertThat(outcome.out().lines())
                .contains("npm_config_//host/:_authToken=" + secret)
                .noneMatch(line -> line.startsWith("bandmate_"));
        assertThat(home.folder.resolve("started")).content().contains("tell.sh").doesNotContain("SECRET");
    }
}
