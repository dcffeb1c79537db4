package bandmate.agent.remote;

import static java.util.Objects.requireNonNull;

import bandmate.base.Problem;
import bandmate.base.concurrent.Polling;
import bandmate.base.files.Folders;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongPredicate;

/** One band's links, which follow the list of machines. It has no thread, and does its work when it is polled. */
public final class Links {
    /** The longest time that may pass between polls while there is any machine. */
    public static final Duration POLL_INTERVAL = Duration.ofSeconds(3);

    /** What the links of one band share. {@code isAlive} is asked about the band that holds a lease. */
    record Context(Connection.Opener opener, long ownPid, LongPredicate isAlive, SeenMarks seen) {}

    private final Path folder;
    private final Context context;
    private final Map<String, Link> links = new HashMap<>();

    public Links(Folders folders, Connection.Opener opener, long ownPid, LongPredicate isAlive) {
        this.folder = RemoteAgents.folderIn(folders);
        this.context = new Context(opener, ownPid, isAlive, SeenMarks.in(folders));
    }

    /** The listener is called on any thread when a poll is needed. Returns whether there is news for the other bands. */
    public boolean poll(Map<String, List<String>> commands, Instant now, Runnable listener) {
        for (String machine : List.copyOf(links.keySet())) {
            if (!requireNonNull(links.get(machine)).command().equals(commands.get(machine))) {
                requireNonNull(links.remove(machine)).close(false);
            }
        }
        boolean changed = false;
        for (Map.Entry<String, List<String>> remote : commands.entrySet()) {
            changed |= links.computeIfAbsent(
                            remote.getKey(),
                            machine -> new Link(remote.getValue(), new MachineFiles(folder, machine), context, now))
                    .poll(now, listener);
        }
        return changed;
    }

    public boolean isEmpty() {
        return links.isEmpty();
    }

    public void close(boolean isLastBand) {
        links.values().forEach(link -> link.close(!isLastBand));
        links.clear();
    }

    /** Connects once, and returns how many agents the machine has. Fails with the reason if it cannot. */
    public static int tryOut(String machine, List<String> command) {
        Connection connection = new ProcessConnection(command, InstantSource.system(), () -> {});
        try {
            Polling.until(
                    Link.CONNECT_TIMEOUT,
                    () -> connection.failure().isPresent()
                            || connection.lastHeard().isPresent());
            return connection
                    .takeReport()
                    .orElseThrow(() -> new Problem("cannot follow " + machine + ": "
                            + connection.failure().orElse("it does not answer")))
                    .size();
        } finally {
            connection.close();
        }
    }
}
