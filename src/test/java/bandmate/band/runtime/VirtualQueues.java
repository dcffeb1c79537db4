package bandmate.band.runtime;

import bandmate.base.concurrent.Clock;
import bandmate.base.concurrent.TaskQueue;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** A band's background queues, with no threads. A task runs at once unless its queue is held, and timers follow the virtual clock. */
final class VirtualQueues {
    private static final String HELD = "held";

    private record Task(String queue, Runnable work) {}

    private record Timer(long dueNanos, Task task) {}

    private final Clock clock;
    private final List<Task> waiting = new ArrayList<>();
    private final Map<TaskQueue, Timer> timers = new LinkedHashMap<>();
    private Predicate<String> isHeld = name -> false;
    private String nextHeld = "";

    VirtualQueues(Clock clock) {
        this.clock = clock;
    }

    /** Holds only the next queue of this name that is made. */
    void holdNext(String name) {
        nextHeld = name;
        isHeld = HELD::equals;
    }

    TaskQueue create(String wanted) {
        String name = wanted.equals(nextHeld) ? HELD : wanted;
        nextHeld = name.equals(HELD) ? "" : nextHeld;
        return new TaskQueue() {
            @Override
            public void execute(Runnable work) {
                run(new Task(name, work));
            }

            @Override
            public void schedule(Duration delay, Runnable work) {
                timers.put(this, new Timer(clock.nanos() + Math.max(1, delay.toNanos()), new Task(name, work)));
            }
        };
    }

    private void run(Task task) {
        if (isHeld.test(task.queue())) {
            waiting.add(task);
        } else {
            task.work().run();
        }
    }

    /** From now on only these queues are held. The others run the tasks that they have kept waiting. */
    void hold(Predicate<String> names) {
        isHeld = names;
        List<Task> tasks = List.copyOf(waiting);
        waiting.clear();
        tasks.forEach(this::run);
    }

    Duration untilNextTimer() {
        return timers.values().stream()
                .map(timer -> Duration.ofNanos(Math.max(0, timer.dueNanos() - clock.nanos())))
                .min(Comparator.naturalOrder())
                .orElse(Duration.ofDays(365));
    }

    void runDueTimers() {
        List<Timer> due = timers.values().stream()
                .filter(timer -> timer.dueNanos() <= clock.nanos())
                .toList();
        timers.values().removeAll(due);
        due.forEach(timer -> run(timer.task()));
    }
}
