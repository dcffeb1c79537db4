package bandmate.rig;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.base.process.ProcessTree;
import java.io.IOException;
import java.nio.file.Files;
import java.util.stream.Stream;

/** A real zellij session of a test's own. */
public final class Zellij {
    private final Home home;

    public Zellij(Home home) throws IOException {
        this.home = home;
        Files.writeString(home.folder.resolve("zellij.kdl"), """
                default_shell "/bin/sh"
                show_startup_tips false
                show_release_notes false
                session_serialization false
                on_force_close "quit"
                """);
        home.environment.put("ZELLIJ_SOCKET_DIR", home.folder + "/zellij");
        home.environment.merge(
                "PATH",
                Needs.named("BANDMATE_TEST_ZELLIJ").getParent().toString(),
                (rest, first) -> first + ":" + rest);
        // The server is no child of ours, and one that hangs would not obey a command to quit.
        home.onClose(() -> ProcessTree.all().stream()
                .filter(process -> ProcessTree.argumentsOf(process).stream()
                        .anyMatch(word -> word.startsWith(home.folder + "/zellij/")))
                .flatMap(server -> Stream.concat(server.descendants(), Stream.of(server)))
                .toList()
                .forEach(ProcessHandle::destroyForcibly));
    }

    /** What a terminal runs to start it. */
    public String script() {
        return "exec zellij --config " + home.folder + "/zellij.kdl --session work";
    }

    public void awaitStart() {
        Await.patiently(() -> assertThat(focusedPane()).isEqualTo("terminal_0"));
    }

    /** Zellij can drop a command that comes just as another ends, and gives no sign of when that is over. */
    public String act(String... action) {
        Await.pause(100);
        return home.run(Stream.concat(
                                Stream.of("timeout", "5", "zellij", "--session", "work", "action"), Stream.of(action))
                        .toArray(String[]::new))
                .out();
    }

    public void type(String line) {
        act("write-chars", line + "\r");
    }

    public String focusedPane() {
        return act("list-clients").replaceFirst("(?s).*?(terminal_\\d+).*", "$1");
    }
}
