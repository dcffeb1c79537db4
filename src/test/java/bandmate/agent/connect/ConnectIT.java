package bandmate.agent.connect;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.rig.ClaudeCode;
import bandmate.rig.Home;
import bandmate.rig.JsonTree;
import bandmate.rig.Needs;
import bandmate.rig.WithHome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Tests connect and disconnect, with stub programs for the agents.
 */
@ExtendWith(WithHome.class)
class ConnectIT {
    private Home home;

    @BeforeEach
    void setUp(Home scratch) {
        home = scratch;
    }

    private String files() {
        return home.run("sh", "-c", "find . ! -path './.local*' | sort; cat .gemini/settings.json")
                .out();
    }

    private void putOnPath(String program, String script) throws IOException {
        Files.writeString(Files.createDirectories(home.folder.resolve("bin")).resolve(program), "#!/bin/sh\n" + script)
                .toFile()
                .setExecutable(true);
        home.environment.merge("PATH", home.folder + "/bin", (rest, first) -> first + ":" + rest);
    }

    @Test
    void theInstallerSuggestsUpdatesAndDisconnectsAgentsButNeverConnectsOne() throws IOException {
        putOnPath("gemini", "");
        Files.writeString(
                Files.createDirectory(home.folder.resolve(".gemini")).resolve("settings.json"), "{ /* mine */ }");
        String before = files();
        assertThat(ClaudeCode.install(home, "--no-plugin").out())
                .contains("bandmate connect gemini")
                .doesNotContain("opencode");
        assertThat(files()).isEqualTo(before);

        assertThat(home.run(Home.bandmate("connect", "Gemini", "opencode")).out())
                .contains("Executing Hook", "70 s", "no opencode on your PATH");
        assertThat(home.run(Home.bandmate("connect", "gemini")).out()).contains("already");
        Files.writeString(home.folder.resolve(".gemini/extensions/bandmate/report.sh"), "# older");
        assertThat(home.run(Home.bandmate("connect")).out())
                .containsPattern("codex +not found\ngemini +.*out of date.*\nopencode +connected, ");
        assertThat(ClaudeCode.install(home, "--no-plugin").out()).contains("Updated the hooks of Gemini CLI");

        assertThat(ClaudeCode.install(home, "--uninstall").out())
                .contains("Disconnected Gemini CLI", "Disconnected OpenCode");
        assertThat(files()).isEqualTo(before);
        assertThat(home.run(Home.bandmate("disconnect", "gemini")))
                .isEqualTo(new Home.Outcome(0, "Gemini CLI is not connected.\n", ""));
    }

    @Test
    void aFileOfTheUsersIsNeitherReplacedNorRemoved() throws IOException {
        Path own = Files.writeString(
                Files.createDirectories(home.folder.resolve(".config/opencode/plugins"))
                        .resolve("bandmate.ts"),
                "mine");

        assertThat(home.run(Home.bandmate("connect", "opencode")).err()).contains(own + " is in the way");
        home.run(Home.bandmate("disconnect", "--all"));
        assertThat(own).hasContent("mine");
    }

    @Test
    void aCodexThatIsMissingOrRefusesLeavesNothingBehind() throws IOException {
        assertThat(home.run(Home.bandmate("connect", "codex")).err()).contains("codex is not on PATH");
        putOnPath("codex", "echo 'no such command' >&2; exit 2");

        assertThat(home.run(Home.bandmate("connect", "codex")))
                .isEqualTo(new Home.Outcome(1, "", "bandmate: 'codex plugin marketplace' failed: no such command\n"));
        assertThat(home.folder.resolve(".codex")).doesNotExist();
    }

    @Test
    void geminisHookIsSilentWorksFromAnOddFolderAndSurvivesItsOwnRemoval() throws IOException {
        Path odd = home.folder.resolve("it's a \"home\"");
        home.environment.put("GEMINI_CLI_HOME", odd.toString());
        home.run(Home.bandmate("connect", "gemini"));
        String command = JsonTree.parse(Files.readString(odd.resolve(".gemini/extensions/bandmate/hooks/hooks.json")))
                .at("/hooks/AfterTool/0/hooks/0/command")
                .asText();
        String payload =
                "{'session_id':'g','cwd':'/web','tool_name':'run_shell_command','tool_input':{},'tool_response':{'llmContent':'SECRET\\nExit Code: 2'}}"
                        .replace('\'', '"');

        assertThat(home.feed(payload, "bash", "-c", command)).isEqualTo(new Home.Outcome(0, "", ""));
        assertThat(home.inbox())
                .contains("\tg\tgemini\t", "\trun_shell_command\tfailed\n")
                .doesNotContain("SECRET");
        home.run(Home.bandmate("disconnect", "gemini"));
        assertThat(home.feed("", "bash", "-c", command)).isEqualTo(new Home.Outcome(0, "", ""));
    }

    @ParameterizedTest
    @CsvSource({
        "opencode, .config/opencode/plugins/bandmate.ts .config/opencode/plugins/bandmate/tui.ts",
        "pi, .pi/agent/extensions/bandmate/index.ts"
    })
    void theTypeScriptThatIsInstalledTypeChecks(String agent, String entries) throws IOException {
        Files.createSymbolicLink(
                home.folder.resolve("node_modules"),
                Needs.named("BANDMATE_TEST_PI").getParent().getParent());
        home.run(Home.bandmate("connect", agent));
        home.environment.put("PATH", System.getenv("PATH"));

        String options =
                "--noEmit --strict --noUncheckedIndexedAccess --noUnusedLocals --skipLibCheck --target es2023 --module es2022"
                        + " --moduleResolution bundler --types node --typeRoots \"$1\" ";
        assertThat(home.run(
                        "sh",
                        "-c",
                        "\"$0\" " + options + entries,
                        Needs.named("BANDMATE_TEST_TSC").toString(),
                        Needs.named("BANDMATE_TEST_NODE_TYPES").toString()))
                .isEqualTo(new Home.Outcome(0, "", ""));
    }

    @ParameterizedTest
    @ValueSource(strings = {"opencode", "copilot", "pi"})
    void disconnectingRemovesExactlyWhatConnectingAdded(String agent) {
        home.run("sh", "-c", "mkdir -p .copilot/hooks .pi && touch .copilot/hooks/mine.json");
        String before = files();

        home.run(Home.bandmate("connect", agent));
        assertThat(files()).isNotEqualTo(before);
        home.run(Home.bandmate("disconnect", agent));

        assertThat(files()).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "rm -r bandmate",
                "rm bandmate/inbox.sh",
                "echo 'if (' >bandmate/inbox.sh",
                "echo 'echo no; exit 2' >bandmate/report.sh"
            })
    void copilotsHookNeverDeniesAToolWhateverHappensToItsScripts(String damage) throws IOException {
        home.run(Home.bandmate("connect", "copilot"));
        String command = JsonTree.parse(Files.readString(home.folder.resolve(".copilot/hooks/bandmate.json")))
                .at("/hooks/preToolUse/0/bash")
                .asText();

        home.run("sh", "-c", "cd .copilot/hooks && " + damage);

        assertThat(home.run("bash", "-c", command)).isEqualTo(new Home.Outcome(0, "", ""));
    }

    @Test
    void aVersionThatRunsNoHookIsNamedUntilItIsHeardAgain() throws IOException {
        putOnPath("pi", "echo 9.1.0");
        assertThat(home.run(Home.bandmate("connect", "pi")).out())
                .contains("version 9.1.0 (tested with 1.10.0), not heard from yet");
        home.run("sh", "-c", "touch -t 202001010000 .pi/agent/extensions/bandmate/*");
        Files.writeString(
                Files.createDirectories(home.folder.resolve(".pi/agent/sessions/web"))
                        .resolve("a.jsonl"),
                "{\"timestamp\":\"" + Instant.now().minusSeconds(90) + "\",\"role\":\"assistant\"}");

        assertThat(home.run(Home.bandmate("doctor")).out())
                .containsPattern("! pi +not working: .*but used 1m ago\n.*version 9.1.0 may have broken them");

        home.run("sh", ".pi/agent/extensions/bandmate/tell.sh", "pi", "", "a", "/web", "", "", "prompt");
        assertThat(home.run(Home.bandmate("connect")).out()).containsPattern("pi +connected, .*last heard \\d+s ago\n");
    }
}
