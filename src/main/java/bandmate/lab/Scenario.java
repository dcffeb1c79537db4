package bandmate.lab;

import bandmate.behaviour.Activity;
import bandmate.behaviour.Cue;
import bandmate.behaviour.Outcome;
import bandmate.behaviour.Task;
import java.time.Duration;
import java.util.List;

/** What the agents do during an experiment. */
public enum Scenario {
    QUIET,
    /** A prompt every two minutes, each followed by a turn of one. */
    BUSY,
    /** One unbroken turn. */
    WORKING,
    /** A prompt, a wait and the end of the turn, every twenty seconds. */
    DEMO,
    /** A {@link WorkingDay}, through which the time of day moves on. */
    DAY,
    /** Three agents, with tasks, subagents and a wait, every thirty seconds. */
    PARTY;

    /** One for each agent. A simulation follows the first. */
    List<Timeline> timelines() {
        return switch (this) {
            case QUIET -> alone(Long.MAX_VALUE, List.of());
            case BUSY ->
                alone(
                        120_000,
                        List.of(new Beat(0, Activity.WORKING, Cue.PROMPT), new Beat(60_000, Activity.IDLE, Cue.DONE)));
            case WORKING -> alone(Long.MAX_VALUE, List.of(new Beat(0, Activity.WORKING, Cue.PROMPT)));
            case DEMO ->
                alone(
                        20_000,
                        List.of(
                                new Beat(1_500, Activity.WORKING, Cue.PROMPT),
                                new Beat(10_500, Activity.WAITING, Cue.STIRRING),
                                new Beat(13_500, Activity.WORKING, Cue.STIRRING),
                                new Beat(15_500, Activity.IDLE, Cue.DONE)));
            case DAY -> alone(Duration.ofDays(1).toMillis(), WorkingDay.beats());
            case PARTY -> party();
        };
    }

    private static List<Timeline> alone(long period, List<Beat> beats) {
        return List.of(new Timeline("", beats, period));
    }

    private static List<Timeline> party() {
        return List.of(
                new Timeline(
                        "web",
                        List.of(
                                new Beat(500, Activity.WORKING, Cue.PROMPT),
                                Beat.working(4_000, Task.READING),
                                Beat.working(8_000, Task.EDITING),
                                new Beat(13_000, Activity.WAITING, Cue.STIRRING),
                                Beat.working(18_000, Task.RUNNING),
                                Beat.ending(23_000, Outcome.DONE, Cue.LONG_TURN_DONE)),
                        30_000),
                new Timeline(
                        "api",
                        List.of(
                                Beat.working(0, Task.THINKING),
                                Beat.working(4_500, Task.DELEGATING, Task.READING),
                                Beat.working(6_000, Task.DELEGATING, Task.READING, Task.BROWSING),
                                Beat.working(8_000, Task.DELEGATING, Task.EDITING, Task.BROWSING, Task.RUNNING),
                                Beat.working(17_000, Task.DELEGATING, Task.RUNNING, Task.READING),
                                Beat.working(20_000, Task.DELEGATING, Task.RUNNING),
                                Beat.working(22_000, Task.COMPACTING)),
                        30_000),
                new Timeline(
                        "docs",
                        List.of(
                                Beat.working(0, Task.BROWSING),
                                Beat.ending(9_000, Outcome.DONE, Cue.DONE),
                                new Beat(19_000, Activity.IDLE, Cue.STROKE)),
                        30_000));
    }

    public boolean lastsADay() {
        return this == DAY;
    }
}
