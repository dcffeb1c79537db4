package bandmate.band.runtime;

import bandmate.base.Words;
import bandmate.base.concurrent.TaskQueue;
import bandmate.base.concurrent.Worker;
import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.function.Function;

/** A band's background queues. Work is grouped by what it may wait for, so that nothing urgent waits behind something slow. */
final class Workers {
    enum Queue {
        /** Reads the inbox, the agents' files, the settings and the saved pets. */
        POLL,
        /** Writes the files that have a lock. */
        SAVE,
        /** Writes the files that have none, and wakes the other bands. */
        WRITE,
        /** Claims alerts, and spaces them out. */
        ALERT,
        /** Runs the desktop's programs. */
        DESKTOP,
        /** Asks the multiplexer where the focus is. */
        FOCUS
    }

    private final Map<Queue, TaskQueue> shared = new EnumMap<>(Queue.class);
    private final Function<String, TaskQueue> queues;
    private final Executor loop;

    Workers(Function<String, TaskQueue> queues, Executor loop) {
        this.queues = queues;
        this.loop = loop;
    }

    Worker on(Queue queue) {
        TaskQueue tasks = shared.get(queue);
        if (tasks == null) {
            tasks = queues.apply(Words.of(queue));
            shared.put(queue, tasks);
        }
        return new Worker(tasks, loop);
    }

    /** For one load or one command, which may wait for the network. */
    Worker alone(String name) {
        return new Worker(queues.apply(name), loop);
    }
}
