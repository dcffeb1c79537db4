package bandmate.band.runtime;

import bandmate.base.concurrent.Clock;
import java.time.Duration;

/** Starts the work that falls due with time: looking at the files, saving the pets and checking the battery. */
final class Upkeep {
    static final Duration POLL_INTERVAL = Duration.ofMillis(1_500);

    /** Used while no agent is active. At the usual rate, polling would be a third of a sleeping pet's CPU time. */
    static final Duration QUIET_POLL_INTERVAL = Duration.ofSeconds(4);

    private static final Duration SAVE_INTERVAL = Duration.ofMinutes(5);

    private final BandParts band;
    private final Arranger arranger;
    private final Clock clock;
    private volatile long lastPollNanos;
    private Duration nextSave = POLL_INTERVAL;

    Upkeep(BandParts band, Arranger arranger) {
        this.band = band;
        this.arranger = arranger;
        this.clock = band.setup.services().clock();
    }

    /** Any thread may call it. */
    void poll() {
        lastPollNanos = clock.nanos();
        band.offSwitch.poll();
        band.feed.poll();
        band.store.poll();
    }

    /** {@code isPlainFrame} is whether the update has no message to handle. */
    void startDueWork(boolean isPlainFrame) {
        band.feed.flush();
        // Hooks and commands send a signal for a poll. This one notices a file that was edited by hand.
        Duration interval = band.feed.isAnyoneActive() ? POLL_INTERVAL : QUIET_POLL_INTERVAL;
        if (clock.nanos() - lastPollNanos >= interval.toNanos()) {
            poll();
        }
        // Saving would compete with the picture that a message calls for, and a visible band has another frame soon.
        if (band.clock.elapsed().compareTo(nextSave) >= 0
                && (isPlainFrame || arranger.viewport().isEmpty())) {
            nextSave = band.clock.elapsed().plus(SAVE_INTERVAL);
            band.clock.syncTimeOfDay();
            band.pets.save();
            band.feed.removeOldLogs();
            band.workers
                    .on(Workers.Queue.DESKTOP)
                    .submit(band.setup.batteryIsLow()::getAsBoolean, arranger::setLowBattery);
        }
    }
}
