package bandmate.host.prompt;

import bandmate.host.BandTerminal;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.TimeUnit;
import org.jline.utils.NonBlockingReader;

/** Keys on their way to the line editor, which sleeps here until there is one. */
final class KeyQueue extends NonBlockingReader implements BandTerminal.Keys {
    private static final int MOST_WAITING = 65_536;

    private final Deque<Character> keys = new ArrayDeque<>();

    @Override
    public synchronized void add(String text) {
        for (int i = 0; i < text.length() && keys.size() < MOST_WAITING; i++) {
            keys.add(text.charAt(i));
        }
        notifyAll();
    }

    @Override
    public synchronized boolean isEmpty() {
        return keys.isEmpty();
    }

    /** JLine reads with a short time-out only to loop round again, so only a peek is ever timed out. */
    @Override
    protected synchronized int read(long timeout, boolean isPeek) throws IOException {
        try {
            if (keys.isEmpty() && isPeek && timeout > 0) {
                TimeUnit.MILLISECONDS.timedWait(this, timeout);
            }
            while (keys.isEmpty() && !(isPeek && timeout > 0)) {
                wait();
            }
        } catch (InterruptedException e) {
            throw new InterruptedIOException();
        }
        return keys.isEmpty() ? READ_EXPIRED : isPeek ? keys.element() : keys.remove();
    }

    @Override
    public int readBuffered(char[] buffer, int offset, int length, long timeout) throws IOException {
        buffer[offset] = (char) read(timeout, false);
        return 1;
    }
}
