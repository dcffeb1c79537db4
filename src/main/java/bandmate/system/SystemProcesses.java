package bandmate.system;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** This machine's process table, for one thread. */
public final class SystemProcesses implements Processes {
    private static final int PARENT_FIELD = 1;
    private static final int START_TICKS_FIELD = 19;

    /** A hook's time is rounded down to the second. */
    private static final Duration TIME_ERROR = Duration.ofSeconds(1);

    /** The parent of each entry in /proc, when it was first seen. */
    private Map<String, Long> parents = Map.of();

    public static ProcessId own() {
        long pid = ProcessHandle.current().pid();
        return new ProcessId(pid, statField(pid, START_TICKS_FIELD));
    }

    /** Linux works out a start time from the wall clock, which jumps in a virtual machine, so its ticks come first. */
    @Override
    public boolean isRunning(ProcessId process, Instant knownAt) {
        if (process.startTicks() != 0) {
            return statField(process.pid(), START_TICKS_FIELD) == process.startTicks();
        }
        return ProcessHandle.of(process.pid())
                .filter(found -> !startOf(found).isAfter(knownAt.plus(TIME_ERROR)))
                .isPresent();
    }

    /** 0 for a process that has ended, and on a system with no /proc. */
    private static long statField(long pid, int field) {
        try (InputStream in = new FileInputStream("/proc/" + pid + "/stat")) {
            String stat = new String(in.readNBytes(1_024), ISO_8859_1);
            String[] fields = stat.substring(stat.lastIndexOf(')') + 2).split(" ", field + 2);
            return fields[0].equals("Z") ? 0 : Long.parseLong(fields[field]);
        } catch (IOException | IndexOutOfBoundsException | NumberFormatException unavailable) {
            return 0;
        }
    }

    private static Instant startOf(ProcessHandle process) {
        return process.info().startInstant().orElse(Instant.EPOCH);
    }

    @Override
    public Set<Long> ancestorsOf(long pid) {
        Set<Long> ancestors = new HashSet<>();
        Optional<ProcessHandle> next = ProcessHandle.of(pid).flatMap(ProcessHandle::parent);
        while (next.isPresent() && ancestors.add(next.get().pid())) {
            next = next.get().parent();
        }
        return ancestors;
    }

    @Override
    public Map<Long, Instant> childrenOf(long pid) {
        String[] entries = new File("/proc").list();
        Stream<ProcessHandle> children = entries == null
                ? ProcessHandle.of(pid).stream().flatMap(ProcessHandle::children)
                : childrenAmong(entries, pid).stream().flatMap(child -> ProcessHandle.of(child).stream());
        return children.collect(Collectors.toMap(ProcessHandle::pid, SystemProcesses::startOf));
    }

    /** On Linux, Java would read every process's file at each call. This reads those of the new ones. */
    private List<Long> childrenAmong(String[] entries, long pid) {
        Map<String, Long> found = new HashMap<>(2 * entries.length);
        List<Long> children = new ArrayList<>();
        for (String entry : entries) {
            if (Character.isDigit(entry.charAt(0))) {
                long process = Long.parseLong(entry);
                Long known = parents.get(entry);
                long parent = known == null || known == pid ? statField(process, PARENT_FIELD) : known;
                found.put(entry, parent);
                if (parent == pid) {
                    children.add(process);
                }
            }
        }
        parents = found;
        return children;
    }

    @Override
    public String variableOf(long pid, String name) {
        try (InputStream in = new FileInputStream("/proc/" + pid + "/environ")) {
            return Stream.of(new String(in.readAllBytes(), UTF_8).split("\0", -1))
                    .filter(entry -> entry.startsWith(name + "="))
                    .findFirst()
                    .map(entry -> entry.substring(name.length() + 1))
                    .orElse("");
        } catch (IOException unavailable) {
            return "";
        }
    }
}
