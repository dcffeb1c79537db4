package bandmate.system;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** This machine's process table. */
public final class SystemProcesses implements Processes {
    private static final int START_TICKS_FIELD = 19;

    /** A hook's time is rounded down to the second. */
    private static final Duration TIME_ERROR = Duration.ofSeconds(1);

    public static ProcessId own() {
        long pid = ProcessHandle.current().pid();
        return new ProcessId(pid, startTicks(pid));
    }

    /** Linux works out a start time from the wall clock, which jumps in a virtual machine, so its ticks come first. */
    @Override
    public boolean isRunning(ProcessId process, Instant knownAt) {
        if (process.startTicks() != 0) {
            return startTicks(process.pid()) == process.startTicks();
        }
        return ProcessHandle.of(process.pid())
                .filter(found -> !startOf(found).isAfter(knownAt.plus(TIME_ERROR)))
                .isPresent();
    }

    /** 0 for a process that has ended, and on a system with no /proc. */
    private static long startTicks(long pid) {
        try (InputStream in = new FileInputStream("/proc/" + pid + "/stat")) {
            String stat = new String(in.readNBytes(1_024), ISO_8859_1);
            String[] fields = stat.substring(stat.lastIndexOf(')') + 2).split(" ", START_TICKS_FIELD + 2);
            return fields[0].equals("Z") ? 0 : Long.parseLong(fields[START_TICKS_FIELD]);
        } catch (IOException | IndexOutOfBoundsException | NumberFormatException untold) {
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
        return ProcessHandle.of(pid).stream()
                .flatMap(ProcessHandle::children)
                .collect(Collectors.toMap(ProcessHandle::pid, SystemProcesses::startOf));
    }

    @Override
    public String variableOf(long pid, String name) {
        try (InputStream in = new FileInputStream("/proc/" + pid + "/environ")) {
            return Stream.of(new String(in.readAllBytes(), UTF_8).split("\0", -1))
                    .filter(entry -> entry.startsWith(name + "="))
                    .findFirst()
                    .map(entry -> entry.substring(name.length() + 1))
                    .orElse("");
        } catch (IOException untold) {
            return "";
        }
    }
}
