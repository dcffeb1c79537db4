package bandmate.cli.lab;

import bandmate.agent.model.Activity;
import bandmate.pet.Moment;
import bandmate.pet.Observer;
import bandmate.pet.brain.Choice;
import bandmate.pet.model.Clip;
import bandmate.pet.model.Emotion;
import bandmate.pet.model.State;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The statistics of one run.
 */
public final class RunStatistics implements Observer {
    private static final int TIMELINE_SLOTS = 72;

    private final long duration;
    private final Map<State, Long> states = new EnumMap<>(State.class);
    private final Map<Emotion, Long> emotions = new EnumMap<>(Emotion.class);
    private final Map<Clip, Long> workingClips = new EnumMap<>(Clip.class);
    private final List<State> timeline = new ArrayList<>();
    private @Nullable Moment last;
    private @Nullable Choice lastChoice;
    private long firstWatch;
    private int choices;
    private int naps;
    private int repeat;
    private int longestRepeat;

    RunStatistics(long duration) {
        this.duration = duration;
        this.firstWatch = duration;
    }

    @Override
    public void changed(Moment moment) {
        countUntil(moment.millis());
        if (moment.state() == State.SLEEP && (last == null || last.state() != State.SLEEP)) {
            naps++;
        } else if (moment.state() == State.WATCH) {
            firstWatch = Math.min(firstWatch, moment.millis());
        }
        last = moment;
    }

    private void countUntil(long millis) {
        if (last != null) {
            states.merge(last.state(), millis - last.millis(), Long::sum);
            emotions.merge(last.emotion(), millis - last.millis(), Long::sum);
            if (last.activity() == Activity.WORKING) {
                workingClips.merge(last.clip(), millis - last.millis(), Long::sum);
            }
            while (timeline.size() < TIMELINE_SLOTS && (timeline.size() + 0.5) * duration / TIMELINE_SLOTS <= millis) {
                timeline.add(last.state());
            }
        }
    }

    @Override
    public void chose(Choice choice) {
        choices++;
        repeat = choice == lastChoice ? repeat + 1 : 1;
        longestRepeat = Math.max(longestRepeat, repeat);
        lastChoice = choice;
    }

    RunStatistics finish() {
        countUntil(duration);
        return this;
    }

    public double percentIn(State state) {
        return 100.0 * states.getOrDefault(state, 0L) / duration;
    }

    public double percentIn(Emotion emotion) {
        return 100.0 * emotions.getOrDefault(emotion, 0L) / duration;
    }

    /**
     * The percentage of the agent's working time in which this clip played, or 0 if the agent never worked.
     */
    public double percentOfWorkIn(Clip clip) {
        return 100.0
                * workingClips.getOrDefault(clip, 0L)
                / Math.max(
                        1,
                        workingClips.values().stream()
                                .mapToLong(millis -> millis)
                                .sum());
    }

    /** The whole duration, if the pet never watched. */
    public double secondsUntilWatching() {
        return firstWatch / 1000.0;
    }

    public int choices() {
        return choices;
    }

    public int naps() {
        return naps;
    }

    /** The most times in a row that one choice was made. */
    public int longestRepeat() {
        return longestRepeat;
    }

    /** The state at evenly spaced instants. */
    List<State> timeline() {
        return timeline;
    }
}
