package bandmate.runtime;

import bandmate.store.OffPeriod;
import bandmate.store.OffSwitch;
import bandmate.system.SafeFile;
import bandmate.system.Worker;

/** The loop's copy of the {@link OffSwitch}. A worker reads the file again when it changes. */
public final class LiveOffSwitch {
    private final OffSwitch file;
    private final Worker poller;
    private final Runnable readIfStale = this::readIfStale;
    private String stamp;
    private OffPeriod period;

    /** Reads the file at once, as part of start-up. */
    LiveOffSwitch(OffSwitch file, Worker poller) {
        this.file = file;
        this.poller = poller;
        this.stamp = SafeFile.stamp(file.file());
        this.period = file.read();
    }

    public OffPeriod period() {
        return period;
    }

    /** Any thread may call it. It wakes the loop only if the file has changed. */
    public void poll() {
        poller.executeOnce(readIfStale);
    }

    private void readIfStale() {
        String latestStamp = SafeFile.stamp(file.file());
        if (!latestStamp.equals(stamp)) {
            stamp = latestStamp;
            OffPeriod latest = file.read();
            poller.post(() -> period = latest);
        }
    }
}
