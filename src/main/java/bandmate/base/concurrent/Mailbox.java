package bandmate.base.concurrent;

import java.util.ArrayList;
import java.util.List;

/** Carries values from other threads to the loop's. */
public final class Mailbox<T> {
    private static final int CAPACITY = 1_024;

    private final Wakeup wakeup;
    private List<T> waiting = new ArrayList<>();

    public Mailbox(Wakeup wakeup) {
        this.wakeup = wakeup;
    }

    /** Never blocks, so it is safe on the loop's own thread, and on one that the loop may be waiting for. */
    public synchronized void post(T value) {
        waiting.add(value);
        wakeup.ring();
    }

    /** The same, for a value that need arrive only once, however often it is posted meanwhile. */
    public synchronized void postOnce(T value) {
        if (!waiting.contains(value)) {
            post(value);
        }
    }

    /** For a thread that reads from outside. Bounded, so a flood blocks its sender. */
    public synchronized void postWhenThereIsRoom(T value) {
        try {
            while (waiting.size() >= CAPACITY) {
                wait();
            }
            post(value);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    public synchronized List<T> takeAll() {
        List<T> taken = waiting;
        waiting = new ArrayList<>();
        notifyAll();
        return taken;
    }
}
