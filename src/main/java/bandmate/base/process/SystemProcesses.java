package bandmate.base.process;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** This machine's process table, for one thread. */
public final class SystemProcesses implements Processes {
    /** A hook's time is rounded down to the second. */
    private static final Duration TIME_ERROR = Duration.ofSeconds(1);

    /** The parent of each process in /proc, when it was first seen. */
    private Map<Long, Long> parents = Map.of();

    public static ProcessId own() {
        long pid = ProcessHandle.current().pid();
        return new ProcessId(pid, ProcFiles.startTicksOf(pid));
    }

    /** Linux works out a start time from the wall clock, which jumps in a virtual machine, so its ticks come first. */
    @Override
    public boolean isRunning(ProcessId process, Instant knownAt) {
        if (process.startTicks() != 0) {
            return ProcFiles.startTicksOf(process.pid()) == process.startTicks();
        }
        return ProcessHandle.of(process.pid())
                .filter(found -> !ProcessTree.startOf(found).isAfter(knownAt.plus(TIME_ERROR)))
                .isPresent();
    }

    @Override
    public Set<Long> ancestorsOf(long pid) {
        return ProcessTree.lineage(pid).stream().skip(1).map(ProcessHandle::pid).collect(Collectors.toSet());
    }

    @Override
    public Map<Long, Instant> childrenOf(long pid) {
        List<ProcessHandle> children = ProcessTree.orNone(() -> ProcFiles.isPresent()
                ? childrenInProc(pid).stream().flatMap(child -> ProcessHandle.of(child).stream())
                : ProcessHandle.of(pid).stream().flatMap(ProcessHandle::children));
        return children.stream()
                .collect(Collectors.toMap(ProcessHandle::pid, ProcessTree::startOf, (one, same) -> one));
    }

    /** On Linux, Java would read every process's file at each call. This reads those of the new ones. */
    private List<Long> childrenInProc(long pid) {
        Map<Long, Long> found = new HashMap<>(2 * parents.size());
        List<Long> children = new ArrayList<>();
        for (Long process : ProcFiles.processIds()) {
            Long known = parents.get(process);
            long parent = known == null || known == pid ? ProcFiles.parentOf(process) : known;
            found.put(process, parent);
            if (parent == pid) {
                children.add(process);
            }
        }
        parents = found;
        return children;
    }

    @Override
    public String variableOf(long pid, String name) {
        return ProcFiles.environmentOf(pid).stream()
                .filter(entry -> entry.startsWith(name + "="))
                .findFirst()
                .map(entry -> entry.substring(name.length() + 1))
                .orElse("");
    }

    @Override
    public List<String> argumentsOf(long pid) {
        return ProcessHandle.of(pid).map(ProcessTree::argumentsOf).orElse(List.of());
    }
}
