package bandmate.rig;

import bandmate.base.process.ProcessId;
import bandmate.base.process.Processes;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** A process table that a test fills in. */
public final class FakeProcesses implements Processes {
    private record Entry(ProcessId id, long parent, Instant started) {}

    private final Map<Long, Entry> table = new HashMap<>();
    private final Map<String, String> variables = new HashMap<>();
    private final Map<Long, List<String>> arguments = new HashMap<>();
    private long ticks;

    /** In place of any other with its id. */
    public ProcessId start(long pid, long parent, Instant now) {
        ProcessId id = new ProcessId(pid, ++ticks);
        table.put(pid, new Entry(id, parent, now));
        return id;
    }

    public void kill(ProcessId process) {
        table.remove(process.pid());
    }

    @Override
    public boolean isRunning(ProcessId process, Instant knownAt) {
        Entry entry = table.get(process.pid());
        return entry != null && entry.id().isSameAs(process) && !entry.started().isAfter(knownAt);
    }

    @Override
    public Set<Long> ancestorsOf(long pid) {
        Set<Long> ancestors = new HashSet<>();
        for (Entry entry = table.get(pid); entry != null; entry = table.get(entry.parent())) {
            ancestors.add(entry.parent());
        }
        return ancestors;
    }

    @Override
    public Map<Long, Instant> childrenOf(long pid) {
        return table.values().stream()
                .filter(entry -> entry.parent() == pid)
                .collect(Collectors.toMap(entry -> entry.id().pid(), Entry::started));
    }

    public void setVariable(ProcessId process, String name, String value) {
        variables.put(process.pid() + name, value);
    }

    @Override
    public String variableOf(long pid, String name) {
        return variables.getOrDefault(pid + name, "");
    }

    public void setArguments(ProcessId process, String... words) {
        arguments.put(process.pid(), List.of(words));
    }

    @Override
    public List<String> argumentsOf(long pid) {
        return arguments.getOrDefault(pid, List.of());
    }
}
