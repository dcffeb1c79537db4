package bandmate.agent;

import bandmate.behaviour.Activity;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/** Chooses between the agent's own record and what its host relays, and passes over their flickers. */
final class FirstHandStatus {
    /** Claude Code is idle for a moment between a subagent's end and its own waking, and busy for a slash command. */
    private static final Duration FLICKER = Duration.ofMillis(300);

    /** The two tell the same thing a moment apart. Waiting for the record gives every pet the same time. */
    private static final Duration RELAY_LEAD = Duration.ofMillis(500);

    private Optional<Status> recorded = Optional.empty();
    private Optional<Status> relayed = Optional.empty();
    private Optional<Status> believed = Optional.empty();

    void record(Optional<Status> status) {
        recorded = status;
    }

    /** A host may repeat itself. */
    void relay(Status status) {
        if (status.activity() == Activity.IDLE || !isRelayed(status.activity())) {
            relayed = Optional.of(status);
        }
    }

    boolean isRelayed(Activity activity) {
        return relayed.isPresent() && relayed.get().activity() == activity;
    }

    void forgetRelayed() {
        relayed = Optional.empty();
    }

    /** Brings the belief up to this time, and returns it. */
    Optional<Status> settle(Instant now) {
        boolean byHost = relayed.isPresent() && (recorded.isEmpty() || overrules(relayed.get(), recorded.get(), now));
        Optional<Status> latest = byHost ? relayed : recorded;
        if (latest.isEmpty() || !mayBeFlicker(latest.get(), byHost, now)) {
            believed = latest;
        }
        return believed;
    }

    private static boolean overrules(Status host, Status record, Instant now) {
        return host.activity() != record.activity()
                && host.since().isAfter(record.since().plus(RELAY_LEAD))
                && !Ages.isUnder(RELAY_LEAD, host.since(), now);
    }

    /** A host passes over a busy moment by itself. */
    private boolean mayBeFlicker(Status latest, boolean byHost, Instant now) {
        Activity before = believed.map(Status::activity).orElse(Activity.IDLE);
        boolean stops = latest.activity() == Activity.IDLE && before != Activity.IDLE;
        boolean starts = latest.activity() == Activity.WORKING && before == Activity.IDLE;
        return (stops || (starts && !byHost)) && Ages.isUnder(FLICKER, latest.since(), now);
    }

    /** Whether time alone may soon change the belief. */
    boolean isSettling(Instant now) {
        return (recorded.isPresent() && Ages.isUnder(RELAY_LEAD, recorded.get().since(), now))
                || (relayed.isPresent()
                        && Ages.isUnder(RELAY_LEAD, relayed.get().since(), now));
    }
}
