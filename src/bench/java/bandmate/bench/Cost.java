package bandmate.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a process has used so far, from Linux's /proc. */
record Cost(long cpuNanos, long wakeUps, long residentBytes) {
    private static final long NANOS_A_TICK = 10_000_000;

    /** The scheduler's count is exact, but forgets threads that have ended; the ticks remember them, but are coarse. */
    static Cost of(long process) {
        long cpu = 0;
        long wakeUps = 0;
        try (DirectoryStream<Path> threads = Files.newDirectoryStream(Path.of("/proc/" + process + "/task"))) {
            for (Path thread : threads) {
                try {
                    cpu += Long.parseLong(
                            Files.readString(thread.resolve("schedstat")).split(" ", 2)[0]);
                    wakeUps += field(thread, "\nvoluntary_ctxt_switches");
                } catch (IOException ended) {
                    // It has just gone.
                }
            }
            return new Cost(cpu, wakeUps, 1024 * field(Path.of("/proc/" + process), "VmRSS"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static long tickedNanos(long process) throws IOException {
        String[] fields = Files.readString(Path.of("/proc/" + process + "/stat"))
                .replaceFirst(".*\\) ", "")
                .split(" ", -1);
        return (Long.parseLong(fields[11]) + Long.parseLong(fields[12])) * NANOS_A_TICK;
    }

    private static long field(Path process, String name) throws IOException {
        Matcher value = Pattern.compile(name + ":\\s*(\\d+)").matcher(Files.readString(process.resolve("status")));
        return value.find() ? Long.parseLong(value.group(1)) : 0;
    }
}
