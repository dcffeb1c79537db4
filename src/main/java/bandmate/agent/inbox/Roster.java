package bandmate.agent.inbox;

import bandmate.base.Problem;
import bandmate.base.files.SafeFile;
import bandmate.base.process.ProcessTree;
import bandmate.base.process.Programs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * The running bands: one file each, which lists the panes that it shows a band for. Its name is the process's id and
 * start, since an entry that a killed band left may outlast a restart. Bands are woken by SIGURG, which a process ignores
 * by default, so a stale id harms nothing.
 */
public record Roster(Path folder) {
    public static final String WAKE_SIGNAL = "URG";

    /** In the entry of a {@code status --watch}, which is woken as a band is but is none. */
    private static final String WATCHER = "watcher";

    private static final Pattern ENTRY = Pattern.compile("([1-9]\\d{0,9})\\..*");

    private static final String OWN = entryOf(ProcessHandle.current().pid());

    public void join(Collection<String> servedPanes) {
        try {
            SafeFile.replace(folder.resolve(OWN), String.join("\n", servedPanes));
        } catch (IOException e) {
            throw new Problem("cannot write to " + folder, e);
        }
    }

    public void joinAsWatcher() {
        join(List.of(WATCHER));
    }

    public boolean hasOtherBands() {
        return otherEntries().stream().anyMatch(entry -> !linesOf(entry).contains(WATCHER));
    }

    public void leave() {
        folder.resolve(OWN).toFile().delete();
    }

    public boolean hasUs() {
        return folder.resolve(OWN).toFile().exists();
    }

    /** The process ids of the other bands that are alive. */
    public List<Long> others() {
        return otherEntries().stream().map(Roster::pidIn).toList();
    }

    /** Entries that a killed band left are removed on the way. */
    private List<String> otherEntries() {
        List<String> others = new ArrayList<>();
        for (String name : Objects.requireNonNullElse(folder.toFile().list(), new String[0])) {
            if (name.equals(OWN) || !ENTRY.matcher(name).matches()) {
                continue;
            }
            if (name.equals(entryOf(pidIn(name)))) {
                others.add(name);
            } else {
                folder.resolve(name).toFile().delete();
            }
        }
        return others;
    }

    private static String entryOf(long pid) {
        return pid + "." + ProcessTree.startMarkOf(pid);
    }

    private static long pidIn(String entry) {
        return Long.parseLong(entry.substring(0, entry.indexOf('.')));
    }

    public void wakeOthers() {
        Programs.signal(WAKE_SIGNAL, others());
    }

    /** Whether a band in a pane of its own already shows this pane's agent. */
    public boolean isServed(String pane) {
        return servedPanes().contains(pane);
    }

    /** The panes whose agents the other bands show in panes of their own. */
    public Set<String> servedPanes() {
        Set<String> panes = new HashSet<>();
        otherEntries().forEach(entry -> panes.addAll(linesOf(entry)));
        return panes;
    }

    private List<String> linesOf(String entry) {
        try {
            return Files.readAllLines(folder.resolve(entry));
        } catch (IOException justLeft) {
            return List.of();
        }
    }
}
