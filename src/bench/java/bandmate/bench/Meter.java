package bandmate.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Samples one pet once a second. Given its trace, it also sets aside the seconds that it slept through. */
final class Meter {
    private final long process;
    private final Optional<Path> trace;
    private final long began = System.nanoTime();
    private final long tickedAtStart;
    private Cost last;
    private long lastTime = began;
    private long lastTraceSize;
    private long asleepNanos;
    private long asleepCpu;
    private long asleepWakeUps;
    private long mostResident;

    Meter(long process, Optional<Path> trace) throws IOException {
        this.process = process;
        this.trace = trace;
        this.tickedAtStart = Cost.tickedNanos(process);
        this.last = Cost.of(process);
    }

    void sample() throws IOException {
        Cost now = Cost.of(process);
        long time = System.nanoTime();
        String lived = trace.isPresent() ? Files.readString(trace.get()) : "";
        boolean slept = trace.isPresent()
                && lived.length() == lastTraceSize
                && lived.substring(lived.lastIndexOf('{')).contains("\"sleep\"");
        if (slept && now.wakeUps() >= last.wakeUps()) {
            asleepNanos += time - lastTime;
            asleepCpu += now.cpuNanos() - last.cpuNanos();
            asleepWakeUps += now.wakeUps() - last.wakeUps();
        }
        mostResident = Math.max(mostResident, now.residentBytes());
        last = now;
        lastTime = time;
        lastTraceSize = lived.length();
    }

    double cpuPercent() throws IOException {
        return 100.0 * (Cost.tickedNanos(process) - tickedAtStart) / (System.nanoTime() - began);
    }

    double asleepPercent() {
        return 100.0 * asleepNanos / (lastTime - began);
    }

    double asleepCpuPercent() {
        return 100.0 * asleepCpu / asleepNanos;
    }

    double asleepWakeUps() {
        return 1e9 * asleepWakeUps / asleepNanos;
    }

    double megabytes() {
        return mostResident / 1e6;
    }
}
