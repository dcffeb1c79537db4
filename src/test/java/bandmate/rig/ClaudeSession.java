package bandmate.rig;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.base.files.SafeFile;
import java.io.IOException;
import java.util.stream.Stream;

/** A real Claude Code with our plugin, in a tmux server of its own. */
public final class ClaudeSession implements AutoCloseable {
    public static final String CURRENT = "BANDMATE_TEST_CLAUDE";
    public static final String WITHOUT_MODS = "BANDMATE_TEST_OLD_CLAUDE";

    public final StandInApi api = new StandInApi();
    public final TmuxServer tmux;
    public final String program;
    private final Home home;

    /** {@code variable} names the program. It is not started yet. */
    public ClaudeSession(Home home, String variable) throws IOException {
        this.home = home;
        this.program = ClaudeCode.prepare(home, api, variable);
        this.tmux = new TmuxServer(home, "tmux");
    }

    public ClaudeSession install() {
        assertThat(ClaudeCode.install(home).out()).contains("Registered");
        return this;
    }

    public PseudoTerminal attach() throws IOException {
        return attach(PseudoTerminal.Brand.PLAIN);
    }

    public PseudoTerminal attach(PseudoTerminal.Brand brand) throws IOException {
        PseudoTerminal terminal = new PseudoTerminal(home, brand, tmux.command("new-session"));
        terminal.resize(140, 50);
        Await.until(() -> assertThat(tmux.run("list-clients")).contains("140x50"));
        return terminal;
    }

    /** {@code before} and {@code after} are shell words around the program. */
    public void start(String pane, String before, String after) {
        tmux.enter(pane, before + " " + program + " --permission-mode default " + after);
        tmux.awaitText(pane, "for shortcuts");
    }

    public void say(String prompt) {
        tmux.enter("%0", prompt);
    }

    /** A dialog ignores keys for its first moment. */
    public void press(String key) {
        Await.pause(700);
        tmux.run("send-keys", "-t", "%0", key);
    }

    /** Runs {@code bandmate jump} as a key binding of tmux would, and returns what it printed. */
    public String jump() {
        String server = tmux.run("display-message", "-p", "#{socket_path},#{pid},0");
        return home.run("env", "TMUX=" + server, Home.launcher(), "jump").out();
    }

    /** The server of the background sessions outlives tmux, and leaves its process id in the home. */
    private void endDaemon() {
        String lock = SafeFile.read(home.folder.resolve(".claude/daemon.lock"));
        if (!lock.isEmpty()) {
            ProcessHandle.of(JsonTree.parse(lock).path("pid").asLong())
                    .filter(daemon -> daemon.info().commandLine().orElse("").contains(" daemon run"))
                    .ifPresent(daemon -> Stream.concat(Stream.of(daemon), daemon.descendants())
                            .toList()
                            .forEach(ProcessHandle::destroyForcibly));
        }
    }

    @Override
    public void close() {
        api.close();
        endDaemon();
        tmux.close();
    }
}
