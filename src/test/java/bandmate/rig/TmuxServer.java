package bandmate.rig;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** A tmux server of a test's own, with nothing configured but its shell. */
public record TmuxServer(Home home, String program) implements AutoCloseable {
    public TmuxServer {
        Path folder = Path.of(program).getParent();
        if (folder == null) {
            Needs.programs(program);
        } else {
            home.environment.merge("PATH", folder.toString(), (rest, first) -> first + ":" + rest);
        }
        // The hint would stand in a pane's caption.
        home.skipPetHint();
        // A login shell would put the machine's own PATH back.
        try {
            Files.writeString(home.folder.resolve("tmux.conf"), "set -g default-command /bin/sh\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public String[] command(String... words) {
        return Stream.concat(
                        Stream.of(program, "-f", home.folder + "/tmux.conf", "-S", home.folder + "/tmux"),
                        Stream.of(words))
                .toArray(String[]::new);
    }

    public String run(String... words) {
        Home.Outcome outcome = home.run(command(words));
        assertThat(outcome.status()).as(outcome.err()).isZero();
        return outcome.out().strip();
    }

    public String text(String pane) {
        return run("capture-pane", "-p", "-t", pane);
    }

    public void awaitText(String pane, String wanted) {
        Await.until(() -> assertThat(text(pane)).contains(wanted));
    }

    /** For a program that gives no sign of being ready for keys, except that its words stop changing. */
    public void awaitStill(String pane) {
        Await.until(() -> {
            String before = words(pane);
            Await.throughout(1_500, () -> assertThat(words(pane)).isEqualTo(before));
        });
    }

    private String words(String pane) {
        return text(pane).replaceAll("\\P{L}+", " ");
    }

    /** An agent takes an Enter for part of a paste, unless it comes a moment after the agent has read the line. */
    public void enter(String pane, String line) {
        run("send-keys", "-t", pane, "-l", line);
        String letters = line.replaceAll("\\P{L}+", "");
        Await.until(() -> assertThat(words(pane).replace(" ", ""))
                .contains(letters.substring(Math.max(0, letters.length() - 10))));
        Await.pause(250);
        run("send-keys", "-t", pane, "Enter");
    }

    /** Opens the pet's pane beside this one, as if from inside it. */
    public Home.Outcome bandmateTmux(String pane, String... options) {
        String server = run("display-message", "-p", "#{socket_path},#{pid},0");
        return home.run(Stream.of(
                        Stream.of("env", "TMUX=" + server, "TMUX_PANE=" + pane),
                        Stream.of(Home.bandmate("tmux")),
                        Stream.of(options))
                .flatMap(words -> words)
                .toArray(String[]::new));
    }

    @Override
    public void close() {
        Home.Outcome server = home.run(command("display-message", "-p", "#{pid}"));
        if (server.status() == 0) {
            ProcessHandle.of(Long.parseLong(server.out().strip()))
                    .orElseThrow()
                    .descendants()
                    .toList()
                    .forEach(ProcessHandle::destroyForcibly);
            home.run(command("kill-server"));
        }
    }
}
