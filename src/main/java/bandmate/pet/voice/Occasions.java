package bandmate.pet.voice;

import bandmate.agent.model.AgentCue;
import bandmate.agent.model.CueKind;
import bandmate.base.Ages;
import java.time.Duration;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Finds the moments that deserve a line among the agents' cues. */
public final class Occasions {
    private static final Duration LONG_TURN = Duration.ofMinutes(5);
    private static final Duration LONG_ABSENCE = Duration.ofHours(3);
    private static final Duration PRESENT_FOR = Duration.ofHours(1);
    private static final int FAILURES_NOTICED = 3;
    private static final int NIGHT_BEGINS = 23;
    private static final int NIGHT_ENDS = 5;

    /** By agent id, since its last finished turn. */
    private final Map<String, Integer> failures = new HashMap<>();

    private Instant userSeenAt;

    public Occasions(Instant now) {
        this.userSeenAt = now;
    }

    /** For the moment that a band opens. */
    public static Optional<Topic> afterTimeApart(Duration apart) {
        return apart.compareTo(LONG_ABSENCE) < 0 ? Optional.empty() : Optional.of(Topic.RETURN);
    }

    public Optional<Topic> notice(AgentCue cue, ZonedDateTime now) {
        return switch (cue.cue()) {
            case PROMPT -> {
                boolean isNight = now.getHour() >= NIGHT_BEGINS || now.getHour() < NIGHT_ENDS;
                Duration apart = Duration.between(userSeenAt, now.toInstant());
                noticeUser(now.toInstant());
                yield afterTimeApart(apart).or(() -> isNight ? Optional.of(Topic.LATE_NIGHT) : Optional.empty());
            }
            case FAILED, TURN_FAILED ->
                cue.subagent().isEmpty() && failures.merge(cue.agent().id(), 1, Integer::sum) == FAILURES_NOTICED
                        ? Optional.of(Topic.THIRD_FAILURE)
                        : Optional.empty();
            case DONE, END -> {
                failures.remove(cue.agent().id());
                yield cue.cue() == CueKind.DONE && cue.agent().turnLength().compareTo(LONG_TURN) >= 0
                        ? Optional.of(Topic.LONG_TURN)
                        : Optional.empty();
            }
            default -> Optional.empty();
        };
    }

    public void noticeUser(Instant now) {
        userSeenAt = now;
    }

    /** No line is spent on an empty room. */
    public boolean isUserAround(Instant now) {
        return Ages.isUnder(PRESENT_FOR, userSeenAt, now);
    }
}
