package bandmate.lab;

import bandmate.behaviour.Activity;
import bandmate.behaviour.Cue;
import bandmate.behaviour.Outcome;
import bandmate.behaviour.Task;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/**
 * A made-up day of eight hours with one agent, and an hour for lunch after the third. As in real turns, most of the
 * time goes on thinking between tools that are over in an instant.
 */
final class WorkingDay {
    private static final long SECOND = 1_000;
    private static final long HOUR = 3_600 * SECOND;

    private static final List<Task> SUBAGENTS_TASKS = List.copyOf(EnumSet.range(Task.THINKING, Task.BROWSING));

    private final RandomGenerator chance = new SplittableRandom(1);
    private final List<Beat> beats = new ArrayList<>();
    private long now = 5 * SECOND;

    /** Every run has the same day. */
    static List<Beat> beats() {
        WorkingDay day = new WorkingDay();
        day.workUntil(3 * HOUR);
        day.now = 4 * HOUR;
        day.workUntil(8 * HOUR);
        return List.copyOf(day.beats);
    }

    private void workUntil(long end) {
        while (now < end) {
            turn();
            add(new Beat(now, Activity.IDLE, Cue.STIRRING), 20, 400);
        }
    }

    private void turn() {
        long began = now;
        add(new Beat(now, Activity.WORKING, Cue.PROMPT), 2, 15);
        for (int calls = chance.nextInt(chance.nextInt(4) == 0 ? 70 : 12); calls > 0; calls--) {
            call();
            add(Beat.working(now, Task.THINKING), 1, 12);
        }
        if (chance.nextInt(20) == 0) {
            add(Beat.ending(now, Outcome.FAILED, Cue.TURN_FAILED), 5, 120);
        } else {
            add(Beat.ending(now, Outcome.DONE, Cue.doneAfter(Duration.ofMillis(now - began))), 5, 120);
        }
    }

    private void call() {
        int draw = chance.nextInt(100);
        if (draw < 65) {
            add(Beat.working(now, draw < 40 ? Task.READING : Task.EDITING), 0, 1);
        } else if (draw < 90) {
            runACommand();
        } else if (draw < 96) {
            add(Beat.working(now, Task.BROWSING), 2, 12);
        } else if (draw < 99) {
            delegate();
        } else {
            add(Beat.working(now, Task.COMPACTING), 20, 60);
        }
    }

    private void runACommand() {
        if (chance.nextInt(6) == 0) {
            add(new Beat(now, Activity.WAITING, Cue.STIRRING), 3, 60);
        }
        add(Beat.working(now, Task.RUNNING), 1, 25);
        if (chance.nextInt(7) == 0) {
            add(new Beat(now, Activity.WORKING, Cue.FAILED), 0, 1);
        }
    }

    private void delegate() {
        for (int running = chance.nextInt(1, 5); running > 0; running -= chance.nextInt(3) == 0 ? 1 : 0) {
            Task[] tasks = chance.ints(running, 0, SUBAGENTS_TASKS.size())
                    .mapToObj(index -> SUBAGENTS_TASKS.get(index))
                    .toArray(Task[]::new);
            add(Beat.working(now, Task.DELEGATING, tasks), 3, 12);
        }
    }

    /** The next one comes after a number of seconds between these. */
    private void add(Beat beat, int least, int most) {
        beats.add(beat);
        now += chance.nextLong(least * SECOND + 1, most * SECOND);
    }
}
