package bandmate.terminal.graphics;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.random.RandomGenerator;

/**
 * Allocates image ids for all the painters on one screen. It starts at a random id, to avoid other programs' ids.
 */
final class ImageIds {
    private final Deque<Integer> freed = new ArrayDeque<>();
    private final int count;
    private int next;

    ImageIds(RandomGenerator random, int count) {
        this.count = count;
        this.next = random.nextInt(count);
    }

    /**
     * Returns an id from 0 to {@code count - 1}.
     */
    int allocate() {
        return freed.isEmpty() ? next++ % count : freed.remove();
    }

    void release(int id) {
        freed.add(id);
    }
}
