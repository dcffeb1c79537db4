package bandmate.terminal.multiplexer.tmux;

import static java.nio.charset.StandardCharsets.UTF_8;

import bandmate.base.concurrent.Background;
import bandmate.base.process.Programs;
import bandmate.terminal.pane.FocusWatcher;
import bandmate.terminal.pane.Viewer;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Hears of the focus without polling. A tmux client of ours lists the viewers and then blocks on a channel, which hooks
 * signal. All bands share the hooks, because tmux redraws the screen whenever one is set.
 */
final class TmuxFocusWatcher implements FocusWatcher {
    private static final String CHANNEL = "bandmate-focus";
    private static final String INDEX = "[699999]";
    private static final List<String> HOOKS = List.of(
            "window-pane-changed",
            "session-window-changed",
            "client-session-changed",
            "client-detached",
            "client-focus-in",
            "client-focus-out");

    /** A band's pane stands for the pane that it serves. A client in control mode shows several panes in its own way. */
    private static final String FORMAT =
            "#{client_control_mode}|#{client_tty}|#{client_activity}|#{client_flags}|#{pid}" + "#{?" + Tmux.SERVES
                    + ",#{" + Tmux.SERVES + "},#{pane_id}}";

    private static final Pattern CLIENT =
            Pattern.compile("(?m)^0\\|(/dev/[\\w/]+)\\|(\\d{1,12})\\|([^|]*)\\|(\\d+%\\d+)$");
    private static final List<String> LIST_CLIENTS = List.of("list-clients", "-F", FORMAT);
    private static final String END_OF_LIST = "end";

    /** Linux updates a terminal's access time at most once in 8 s. */
    private static final Duration ACCESS_TIME_STEP = Duration.ofSeconds(9);

    private record Listing(List<Viewer> viewers, Instant at) {}

    private volatile Consumer<List<Viewer>> listener = viewers -> {};
    private volatile Listing latest = new Listing(List.of(), Instant.EPOCH);
    private @Nullable Process waiting;
    private boolean stopped;

    @Override
    public void start(Consumer<List<Viewer>> onChange) {
        listener = onChange;
        setMissingHooks();
        Background.start("tmux-focus", () -> {
            while (listAndWait()) {
                // Each round ends when the focus has moved.
            }
        });
    }

    /** Reloading the user's configuration can remove them. */
    private static void setMissingHooks() {
        Programs.Result present = Tmux.showHooks();
        List<List<String>> commands = HOOKS.stream()
                .filter(hook -> !present.output().contains(hook + INDEX))
                .map(hook -> List.of("set-hook", "-g", hook + INDEX, "wait-for -S " + CHANNEL))
                .toList();
        if (present.succeeded() && !commands.isEmpty()) {
            Tmux.run(commands);
        }
    }

    /** One tmux command does both, so no change can fall between them. Returns false once tmux or the watcher has stopped. */
    private boolean listAndWait() {
        try {
            Process client = startClient();
            if (client == null) {
                return false;
            }
            try (BufferedReader output = client.inputReader(UTF_8)) {
                List<String> lines = new ArrayList<>();
                for (String line = output.readLine(); !END_OF_LIST.equals(line); line = output.readLine()) {
                    if (line == null) {
                        return false;
                    }
                    lines.add(line);
                }
                publish(String.join("\n", lines));
                return client.waitFor() == 0;
            }
        } catch (IOException | InterruptedException gone) {
            return false;
        }
    }

    private synchronized @Nullable Process startClient() throws IOException {
        List<String> command = Tmux.commandLine(
                List.of(LIST_CLIENTS, List.of("display-message", "-p", END_OF_LIST), List.of("wait-for", CHANNEL)));
        waiting = stopped
                ? null
                : new ProcessBuilder(command).redirectErrorStream(true).start();
        return waiting;
    }

    private void publish(String output) {
        List<Viewer> viewers = CLIENT.matcher(output)
                .results()
                .map(client -> new Viewer(
                        client.group(1),
                        client.group(3).contains("focused") ? client.group(4) : "",
                        Instant.ofEpochSecond(Long.parseLong(client.group(2)))))
                .toList();
        latest = new Listing(viewers, Instant.now());
        listener.accept(viewers);
    }

    /** Tmux is asked only if a terminal has been read from lately, so a user who is away costs no program. */
    @Override
    public void refresh() {
        Listing known = latest;
        Instant quietSince = known.at().minus(ACCESS_TIME_STEP);
        if (known.viewers().stream()
                .anyMatch(viewer -> lastAccessOf(viewer.id()).isAfter(quietSince))) {
            Programs.Result result = Tmux.run(List.of(LIST_CLIENTS, List.of("show-hooks", "-g")));
            if (result.succeeded()) {
                publish(result.output());
                if (!result.output().contains("session-window-changed" + INDEX)) {
                    setMissingHooks();
                }
            }
        }
    }

    private static Instant lastAccessOf(String tty) {
        try {
            return Files.readAttributes(Path.of(tty), BasicFileAttributes.class)
                    .lastAccessTime()
                    .toInstant();
        } catch (IOException gone) {
            return Instant.EPOCH;
        }
    }

    @Override
    public synchronized void stop(boolean isLastBand) {
        stopped = true;
        if (waiting != null) {
            waiting.destroy();
        }
        // Tmux keeps a client that has gone on the channel until that is signalled.
        List<List<String>> commands = new ArrayList<>(List.of(List.of("wait-for", "-S", CHANNEL)));
        if (isLastBand) {
            HOOKS.forEach(hook -> commands.add(List.of("set-hook", "-gu", hook + INDEX)));
        }
        Tmux.run(commands);
    }
}
