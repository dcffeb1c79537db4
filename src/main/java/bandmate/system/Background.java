package bandmate.system;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Threads that never keep the program alive. */
public final class Background {
    private Background() {}

    public static Thread start(String name, Runnable work) {
        Thread thread = create(name, work);
        thread.start();
        return thread;
    }

    /** Runs one task at a time, in order. */
    public static ExecutorService queue(String name) {
        return Executors.newSingleThreadExecutor(work -> create(name, work));
    }

    private static Thread create(String name, Runnable work) {
        Thread thread = new Thread(work, name);
        thread.setDaemon(true);
        return thread;
    }
}
