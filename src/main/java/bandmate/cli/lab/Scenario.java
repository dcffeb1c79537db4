package bandmate.cli.lab;

import bandmate.agent.model.Activity;
import bandmate.agent.model.Outcome;
import bandmate.agent.model.Task;
import bandmate.pet.model.Cue;
import java.time.Duration;
import java.util.List;

/** What the agents do during an experiment. */
public enum Scenario {
    QUIET,
    /**
     * A prompt every two minutes, each followed by a one-minute turn.
     */
    BUSY,
    /** One unbroken turn. */
    WORKING,
    /** A prompt, a wait and the end of the turn, every twenty seconds. */
    DEMO,
    /**
     * A {@link WorkingDay}, during which the time of day advances.
     */
    DAY,
    /** Three agents, with tasks, subagents and a wait, every thirty seconds. */
    PARTY;

    /**
     * One timeline for each agent. A simulation uses only the first.
     */
    List<Timeline> timelines() {
        return switch (this) {
            case QUIET -> oneAgent(Long.MAX_VALUE, List.of());
            case BUSY ->
                oneAgent(
                        120_000,
                        List.of(
                                new ScenarioEvent(0, Activity.WORKING, Cue.PROMPT),
                                new ScenarioEvent(60_000, Activity.IDLE, Cue.DONE)));
            case WORKING -> oneAgent(Long.MAX_VALUE, List.of(new ScenarioEvent(0, Activity.WORKING, Cue.PROMPT)));
            case DEMO ->
                oneAgent(
                        20_000,
                        List.of(
                                new ScenarioEvent(1_500, Activity.WORKING, Cue.PROMPT),
                                new ScenarioEvent(10_500, Activity.WAITING, Cue.OTHER_EVENT),
                                new ScenarioEvent(13_500, Activity.WORKING, Cue.OTHER_EVENT),
                                new ScenarioEvent(15_500, Activity.IDLE, Cue.DONE)));
            case DAY -> oneAgent(Duration.ofDays(1).toMillis(), WorkingDay.events());
            case PARTY -> party();
        };
    }

    private static List<Timeline> oneAgent(long period, List<ScenarioEvent> events) {
        return List.of(new Timeline("", events, period));
    }

    private static List<Timeline> party() {
        return List.of(
                new Timeline(
                        "web",
                        List.of(
                                new ScenarioEvent(500, Activity.WORKING, Cue.PROMPT),
                                ScenarioEvent.working(4_000, Task.READING),
                                ScenarioEvent.working(8_000, Task.EDITING),
                                new ScenarioEvent(13_000, Activity.WAITING, Cue.OTHER_EVENT),
                                ScenarioEvent.working(18_000, Task.RUNNING),
                                ScenarioEvent.ending(23_000, Outcome.DONE, Cue.LONG_TURN_DONE)),
                        30_000),
                new Timeline(
                        "api",
                        List.of(
                                ScenarioEvent.working(0, Task.THINKING),
                                ScenarioEvent.working(4_500, Task.DELEGATING, Task.READING),
                                ScenarioEvent.working(6_000, Task.DELEGATING, Task.READING, Task.BROWSING),
                                ScenarioEvent.working(
                                        8_000, Task.DELEGATING, Task.EDITING, Task.BROWSING, Task.RUNNING),
                                ScenarioEvent.working(17_000, Task.DELEGATING, Task.RUNNING, Task.READING),
                                ScenarioEvent.working(20_000, Task.DELEGATING, Task.RUNNING),
                                ScenarioEvent.working(22_000, Task.COMPACTING)),
                        30_000),
                new Timeline(
                        "docs",
                        List.of(
                                ScenarioEvent.working(0, Task.BROWSING),
                                ScenarioEvent.ending(9_000, Outcome.DONE, Cue.LONG_TURN_DONE),
                                new ScenarioEvent(19_000, Activity.IDLE, Cue.STROKE)),
                        30_000));
    }

    public boolean lastsADay() {
        return this == DAY;
    }
}
