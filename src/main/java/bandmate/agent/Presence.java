package bandmate.agent;

import bandmate.system.ProcessId;
import bandmate.system.Processes;
import java.time.Duration;
import java.time.Instant;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Whether an agent is still there. Its process vouches for it, or else its host's, or else a recent event. */
final class Presence {
    /** How long an agent that nothing vouches for is believed, and one that is thinking with no sign of life. */
    static final Duration LAPSE = Duration.ofMinutes(30);

    /** The same, while its last outcome is still to be seen. */
    private static final Duration OUTCOME_LAPSE = Duration.ofDays(1);
    /** After /clear or /branch, the same process goes on under a new id within this time. */
    private static final Duration SUCCESSION = Duration.ofMillis(700);

    private static final Duration LINGERING = Duration.ofSeconds(20);

    /** A process that was found running is not looked up again for this long. */
    private static final Duration TRUSTED = Duration.ofMillis(900);

    private final Processes processes;
    private Instant lastHeard;
    private Instant lastHook;
    private ProcessId agent = ProcessId.NONE;
    private boolean running;
    private Instant lookedUp = Instant.EPOCH;
    private Set<Long> ancestors = Set.of();
    private @Nullable Event lastRelayed;
    private boolean abandoned;
    private @Nullable Instant ended;

    Presence(Processes processes, Instant created) {
        this.processes = processes;
        this.lastHeard = created;
        this.lastHook = created;
    }

    void hear(Event event) {
        lastHeard = event.at();
        lastHook = event.isFromHook() ? event.at() : lastHook;
        abandoned = false;
        if (event.source() == Event.Source.HOST_STATE) {
            lastRelayed = event;
        } else {
            ended = event.kind() == EventKind.END ? event.at() : null;
        }
    }

    /** Returns whether the host that relayed the agent's state has just been found gone. */
    boolean check(ProcessId process, Instant now) {
        boolean isNew = !process.isSameAs(agent);
        agent = process;
        if (isNew || !running || ended != null || !Ages.isUnder(TRUSTED, lookedUp, now)) {
            running = process.isKnown() && processes.isRunning(process, lastHook);
            lookedUp = now;
        }
        if (isNew) {
            ancestors = running ? processes.ancestorsOf(process.pid()) : Set.of();
        }
        if (lastRelayed == null || processes.isRunning(lastRelayed.origin().process(), lastRelayed.at())) {
            return false;
        }
        abandoned = !lastHeard.isAfter(lastRelayed.at());
        lastRelayed = null;
        return true;
    }

    /** Its process has gone on to another session. */
    void supersede() {
        ended = ended == null ? lastHeard : ended;
    }

    boolean isPresent(Instant now, boolean hasUnseenOutcome) {
        if (ended != null) {
            return running && Ages.isUnder(SUCCESSION, ended, now);
        } else if (agent.isKnown()) {
            return running;
        }
        return lastRelayed != null || (!abandoned && !isSilentFor(hasUnseenOutcome ? OUTCOME_LAPSE : LAPSE, now));
    }

    /** For an agent whose process has gone with its only turn. */
    boolean lingers(Instant now, boolean hasUnseenOutcome) {
        return ended == null && !isSilentFor(hasUnseenOutcome ? OUTCOME_LAPSE : LINGERING, now);
    }

    boolean isSilentFor(Duration time, Instant now) {
        return !Ages.isUnder(time, lastHeard, now);
    }

    boolean isVouchedFor() {
        return agent.isKnown() || lastRelayed != null;
    }

    boolean isRunning() {
        return running;
    }

    boolean hasEnded() {
        return ended != null;
    }

    boolean descendsFrom(Presence other) {
        return other.running && ancestors.contains(other.agent.pid());
    }

    boolean sharesProcessWith(Presence other) {
        return agent.isSameAs(other.agent);
    }
}
