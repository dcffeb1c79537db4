package bandmate.agent.tracking;

import bandmate.agent.model.Activity;
import bandmate.base.Ages;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/** Chooses between the agent's session record and what its host relays, and debounces both. */
final class Reports {
    /** Claude Code is idle for a moment between a subagent's end and its own waking, and busy for a slash command. */
    private static final Duration FLICKER = Duration.ofMillis(300);

    /** It also reports a dialog while a hook of the user's is answering it, which takes 20 to 200 ms. */
    private static final Duration DIALOG_FLICKER = Duration.ofMillis(600);

    /** The two sources say the same thing a moment apart. Waiting for the record gives every band the same time. */
    private static final Duration RELAY_LEAD = Duration.ofMillis(500);

    private Optional<Report> recorded = Optional.empty();
    private Optional<Report> relayed = Optional.empty();
    private Optional<Report> stable = Optional.empty();
    private Optional<Instant> lastIdle = Optional.empty();

    void setRecorded(Optional<Report> report) {
        recorded = report;
    }

    /** A host may repeat itself, which does not restart a wait or a turn. */
    void setRelayed(Report report) {
        if (report.activity() == Activity.IDLE || !isRelayed(report.activity())) {
            relayed = Optional.of(report);
        }
    }

    boolean isRelayed(Activity activity) {
        return relayed.isPresent() && relayed.get().activity() == activity;
    }

    void clearRelayed() {
        relayed.ifPresent(this::rememberIfIdle);
        relayed = Optional.empty();
    }

    /** {@code hasHooks} is false for an agent that only its host tells of, whose dialogs no hook can answer. */
    void update(boolean hasHooks, Instant now) {
        boolean byHost = relayed.isPresent() && (recorded.isEmpty() || overrules(relayed.get(), recorded.get(), now));
        Optional<Report> latest = byHost ? relayed : recorded;
        if (latest.isPresent() && hasHooks && isNewDialog(latest.get(), now)) {
            stable = stable.filter(before -> before.activity() != Activity.IDLE)
                    .or(() -> Optional.of(
                            new Report(Activity.WORKING, latest.get().since())));
        } else if (latest.isEmpty() || !mayBeFlicker(latest.get(), byHost, now)) {
            stable = latest;
            stable.ifPresent(this::rememberIfIdle);
        } else if (stable.isEmpty()) {
            // With no report at all, a hook would be believed over the agent's own word.
            stable = Optional.of(new Report(Activity.IDLE, latest.get().since()));
        }
    }

    private static boolean overrules(Report host, Report record, Instant now) {
        return host.activity() != record.activity()
                && host.since().isAfter(record.since().plus(RELAY_LEAD))
                && !Ages.isUnder(RELAY_LEAD, host.since(), now);
    }

    private static boolean isNewDialog(Report latest, Instant now) {
        return latest.activity() == Activity.WAITING && Ages.isUnder(DIALOG_FLICKER, latest.since(), now);
    }

    /** A host skips a short busy spell by itself. */
    private boolean mayBeFlicker(Report latest, boolean byHost, Instant now) {
        Activity before = stable.map(Report::activity).orElse(Activity.IDLE);
        boolean stops = latest.activity() == Activity.IDLE && before != Activity.IDLE;
        boolean starts = latest.activity() == Activity.WORKING && before == Activity.IDLE;
        return (stops || (starts && !byHost)) && Ages.isUnder(FLICKER, latest.since(), now);
    }

    private void rememberIfIdle(Report report) {
        if (report.activity() == Activity.IDLE) {
            lastIdle = Optional.of(report.since());
        }
    }

    /** The latest report that has lasted long enough to be believed, as of the last update. */
    Optional<Report> stable() {
        return stable;
    }

    /** When the agent last went idle, which still holds while it reports nothing. */
    Optional<Instant> lastIdle() {
        return lastIdle;
    }

    /** Whether the passing of time alone may soon change the stable report. */
    boolean isSettling(Instant now) {
        return (recorded.isPresent()
                        && Ages.isUnder(DIALOG_FLICKER, recorded.get().since(), now))
                || (relayed.isPresent()
                        && Ages.isUnder(DIALOG_FLICKER, relayed.get().since(), now));
    }
}
