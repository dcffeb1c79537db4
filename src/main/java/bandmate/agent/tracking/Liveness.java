package bandmate.agent.tracking;

import bandmate.agent.model.Event;
import bandmate.agent.model.EventKind;
import bandmate.base.Ages;
import bandmate.base.process.ProcessId;
import bandmate.base.process.Processes;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.Set;

/** Finds out whether a session is still there: by its process, or else by its host's, or else by a recent event. */
final class Liveness {
    /** How long an agent with no process to check is kept after its last event, and how long the model may be silent. */
    static final Duration TIMEOUT = Duration.ofMinutes(30);

    /** The same, while it has something that the user has yet to see. */
    private static final Duration UNSEEN_TIMEOUT = Duration.ofDays(1);

    /** After /clear or /branch, the same process goes on under a new id within this time. */
    private static final Duration HANDOVER = Duration.ofMillis(700);

    /** How long a command that has exited stays on show with nothing to be seen. */
    private static final Duration EXITED_TIMEOUT = Duration.ofSeconds(20);

    /** A process that was found running is not looked up again for this long. */
    private static final Duration CACHE_TIME = Duration.ofMillis(900);

    private sealed interface Host {
        record None() implements Host {}

        record Relaying(Event last) implements Host {}

        /** The host sent the session's last event, and has exited since. */
        record Exited() implements Host {}
    }

    private final Processes processes;
    private Instant lastEvent;
    private Instant lastHook;
    private Instant lastFoundRunning = Instant.EPOCH;
    private ProcessId process = ProcessId.NONE;
    private Optional<Instant> foundRunningAt = Optional.empty();
    private Set<Long> ancestors = Set.of();
    private Host host = new Host.None();
    private Optional<Instant> endedAt = Optional.empty();

    Liveness(Processes processes, Instant created) {
        this.processes = processes;
        this.lastEvent = created;
        this.lastHook = created;
    }

    void record(Event event) {
        lastEvent = event.at();
        lastHook = event.isFromHook() ? event.at() : lastHook;
        if (event.source() == Event.Source.HOST_STATE) {
            host = new Host.Relaying(event);
        } else {
            host = host instanceof Host.Exited ? new Host.None() : host;
            endedAt = event.kind() == EventKind.END ? Optional.of(event.at()) : Optional.empty();
        }
    }

    void checkProcess(ProcessId latest, Instant now) {
        boolean isNew = !latest.isSameAs(process);
        process = latest;
        if (isNew || hasEnded() || !isRunning() || !Ages.isUnder(CACHE_TIME, foundRunningAt.orElseThrow(), now)) {
            boolean running = latest.isKnown() && processes.isRunning(latest, lastHook);
            foundRunningAt = running ? Optional.of(now) : Optional.empty();
            lastFoundRunning = running ? now : lastFoundRunning;
        }
        if (isNew) {
            ancestors = isRunning() ? processes.ancestorsOf(latest.pid()) : Set.of();
        }
    }

    /** Returns whether the host that relayed the agent's state has exited since the last check. */
    boolean checkHostExited() {
        if (host instanceof Host.Relaying relaying
                && !processes.isRunning(
                        relaying.last().origin().process(), relaying.last().at())) {
            host = lastEvent.isAfter(relaying.last().at()) ? new Host.None() : new Host.Exited();
            return true;
        }
        return false;
    }

    /** Its process has gone on to another session, and no event has said so. */
    void markEnded() {
        endedAt = endedAt.or(() -> Optional.of(lastEvent));
    }

    /** {@code isUnseenCommand} is for a command whose result the user has yet to see, which outlasts its process. */
    Presence presence(boolean hasUnseen, boolean isUnseenCommand, Instant now) {
        if (endedAt.isPresent()) {
            return isRunning() && Ages.isUnder(HANDOVER, endedAt.get(), now) ? Presence.ENDING : Presence.GONE;
        } else if (!process.isKnown()) {
            boolean recent = Ages.isUnder(hasUnseen ? UNSEEN_TIMEOUT : TIMEOUT, lastEvent, now);
            return host instanceof Host.Relaying || (host instanceof Host.None && recent)
                    ? Presence.LIVE
                    : Presence.GONE;
        } else if (isRunning()) {
            return Presence.LIVE;
        }
        return isUnseenCommand && Ages.isUnder(hasUnseen ? UNSEEN_TIMEOUT : EXITED_TIMEOUT, lastAlive(), now)
                ? Presence.EXITED
                : Presence.GONE;
    }

    Instant lastEvent() {
        return lastEvent;
    }

    /** The last time at which the session is known to have been there. */
    Instant lastAlive() {
        return lastFoundRunning.isAfter(lastEvent) ? lastFoundRunning : lastEvent;
    }

    Instant lastHook() {
        return lastHook;
    }

    /** Whether there is a process to check, of the agent or of its host. */
    boolean hasProcess() {
        return process.isKnown() || host instanceof Host.Relaying;
    }

    boolean isRunning() {
        return foundRunningAt.isPresent();
    }

    boolean hasEnded() {
        return endedAt.isPresent();
    }

    Set<Long> ancestors() {
        return ancestors;
    }
}
