package bandmate.graphics;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.random.RandomGenerator;

/** Hands out numbers for the images of all the painters on one screen, from a start that other programs will not share. */
final class ImageIds {
    private final Deque<Integer> freed = new ArrayDeque<>();
    private final int count;
    private int next;

    ImageIds(RandomGenerator chance, int count) {
        this.count = count;
        this.next = chance.nextInt(count);
    }

    /** From 0, and below the count. */
    int take() {
        return freed.isEmpty() ? next++ % count : freed.remove();
    }

    void giveBack(int id) {
        freed.add(id);
    }
}
