package bandmate.agent.inbox;

import bandmate.Problem;
import bandmate.system.Programs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * The running pets: one file each, named by its process id, which lists the panes that it shows a pet for. They
 * are woken by SIGURG, which a process ignores by default, so a stale id harms nothing.
 */
public record Roster(Path folder) {
    public static final String WAKE_SIGNAL = "URG";

    /** In the entry of a {@code status --watch}, which is woken as a pet is but is none. */
    private static final String WATCHER = "watcher";

    private static final long OWN = ProcessHandle.current().pid();

    public void join(Collection<String> servedPanes) {
        try {
            Files.write(entry(OWN), servedPanes);
        } catch (IOException e) {
            throw new Problem("cannot write to " + folder, e);
        }
    }

    public void joinAsWatcher() {
        join(List.of(WATCHER));
    }

    public boolean hasOtherPets() {
        return others().stream().anyMatch(process -> !linesOf(process).contains(WATCHER));
    }

    public void leave() {
        entry(OWN).toFile().delete();
    }

    public boolean hasUs() {
        return entry(OWN).toFile().exists();
    }

    /** The other pets that are alive. Entries that a killed pet left are removed on the way. */
    public List<Long> others() {
        List<Long> others = new ArrayList<>();
        for (String name : Objects.requireNonNullElse(folder.toFile().list(), new String[0])) {
            long process = name.matches("[1-9]\\d{0,9}") ? Long.parseLong(name) : OWN;
            if (process != OWN && Programs.isAlive(process)) {
                others.add(process);
            } else if (process != OWN) {
                entry(process).toFile().delete();
            }
        }
        return others;
    }

    public void wakeOthers() {
        Programs.signal(WAKE_SIGNAL, others());
    }

    /** Whether a pet in a pane of its own already shows this pane's agent. */
    public boolean isServed(String pane) {
        return servedPanes().contains(pane);
    }

    /** The panes whose agents the other pets show in panes of their own. */
    public Set<String> servedPanes() {
        Set<String> panes = new HashSet<>();
        others().forEach(process -> panes.addAll(linesOf(process)));
        return panes;
    }

    private List<String> linesOf(long process) {
        try {
            return Files.readAllLines(entry(process));
        } catch (IOException justLeft) {
            return List.of();
        }
    }

    private Path entry(long process) {
        return folder.resolve(String.valueOf(process));
    }
}
