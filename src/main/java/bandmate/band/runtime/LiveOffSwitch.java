package bandmate.band.runtime;

import bandmate.base.concurrent.Worker;
import bandmate.base.files.Watched;
import bandmate.pet.store.OffPeriod;
import bandmate.pet.store.OffSwitch;

/** The loop's copy of the {@link OffSwitch}. A worker reads the file again when it changes. */
public final class LiveOffSwitch {
    private final Watched<OffPeriod> file;
    private final Worker poller;
    private final Runnable readIfStale = this::readIfStale;
    private OffPeriod period;

    /** Reads the file at once, as part of start-up. */
    LiveOffSwitch(OffSwitch offSwitch, Worker poller) {
        this.file = new Watched<>(offSwitch.file(), offSwitch::read, OffPeriod.NONE);
        this.poller = poller;
        file.read();
        this.period = file.require();
    }

    public OffPeriod period() {
        return period;
    }

    /** Any thread may call it. It wakes the loop only if the file has changed. */
    public void poll() {
        poller.executeOnce(readIfStale);
    }

    private void readIfStale() {
        if (file.refresh()) {
            OffPeriod latest = file.require();
            poller.post(() -> period = latest);
        }
    }
}
