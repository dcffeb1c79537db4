package bandmate.cli.lab;

import bandmate.agent.model.Activity;
import bandmate.agent.model.Outcome;
import bandmate.agent.model.Task;
import bandmate.pet.model.Cue;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/**
 * A synthetic eight-hour day with one agent, and an hour for lunch after the third hour. As in real turns, most of the time is spent thinking between brief tool calls.
 */
final class WorkingDay {
    private static final long SECOND = 1_000;
    private static final long HOUR = 3_600 * SECOND;

    private static final List<Task> SUBAGENT_TASKS = List.copyOf(EnumSet.range(Task.THINKING, Task.BROWSING));

    private final RandomGenerator random = new SplittableRandom(1);
    private final List<ScenarioEvent> events = new ArrayList<>();
    private long now = 5 * SECOND;

    /** Every run has the same day. */
    static List<ScenarioEvent> events() {
        WorkingDay day = new WorkingDay();
        day.workUntil(3 * HOUR);
        day.now = 4 * HOUR;
        day.workUntil(8 * HOUR);
        return List.copyOf(day.events);
    }

    private void workUntil(long end) {
        while (now < end) {
            turn();
            add(new ScenarioEvent(now, Activity.IDLE, Cue.OTHER_EVENT), 20, 400);
        }
    }

    private void turn() {
        long began = now;
        add(new ScenarioEvent(now, Activity.WORKING, Cue.PROMPT), 2, 15);
        for (int calls = random.nextInt(random.nextInt(4) == 0 ? 70 : 12); calls > 0; calls--) {
            call();
            add(ScenarioEvent.working(now, Task.THINKING), 1, 12);
        }
        if (random.nextInt(20) == 0) {
            add(ScenarioEvent.ending(now, Outcome.FAILED, Cue.TURN_FAILED), 5, 120);
        } else {
            add(ScenarioEvent.ending(now, Outcome.DONE, Cue.doneAfter(Duration.ofMillis(now - began))), 5, 120);
        }
    }

    private void call() {
        int draw = random.nextInt(100);
        if (draw < 65) {
            add(ScenarioEvent.working(now, draw < 40 ? Task.READING : Task.EDITING), 0, 1);
        } else if (draw < 90) {
            runACommand();
        } else if (draw < 96) {
            add(ScenarioEvent.working(now, Task.BROWSING), 2, 12);
        } else if (draw < 99) {
            delegate();
        } else {
            add(ScenarioEvent.working(now, Task.COMPACTING), 20, 60);
        }
    }

    private void runACommand() {
        if (random.nextInt(6) == 0) {
            add(new ScenarioEvent(now, Activity.WAITING, Cue.OTHER_EVENT), 3, 60);
        }
        add(ScenarioEvent.working(now, Task.RUNNING), 1, 25);
        if (random.nextInt(7) == 0) {
            add(new ScenarioEvent(now, Activity.WORKING, Cue.FAILED), 0, 1);
        }
    }

    private void delegate() {
        for (int running = random.nextInt(1, 5); running > 0; running -= random.nextInt(3) == 0 ? 1 : 0) {
            Task[] tasks = random.ints(running, 0, SUBAGENT_TASKS.size())
                    .mapToObj(index -> SUBAGENT_TASKS.get(index))
                    .toArray(Task[]::new);
            add(ScenarioEvent.working(now, Task.DELEGATING, tasks), 3, 12);
        }
    }

    /**
     * Adds the event, then advances the clock by a random number of seconds in this range.
     */
    private void add(ScenarioEvent event, int minSeconds, int maxSeconds) {
        events.add(event);
        now += random.nextLong(minSeconds * SECOND + 1, maxSeconds * SECOND);
    }
}
