package bandmate.band.host.prompt;

import bandmate.band.host.terminal.PromptTerminal;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.jline.utils.NonBlockingReader;

/** Keys on their way to the line editor, which sleeps here until there is one. */
final class KeyQueue extends NonBlockingReader implements PromptTerminal.Keys {
    private static final int CAPACITY = 65_536;

    /** A CSI or SS3 sequence, or a function key of the Linux console. */
    private static final Pattern KEY_SEQUENCE = Pattern.compile("\033(?:\\[\\[|\\[[ -?]*|O[0-9;]*)[@-~]");

    /** The arrows, Home, End, Delete and Shift+Tab; Ctrl or Alt with Left or Right; and Ctrl+Delete. */
    private static final Pattern EDITING_KEY =
            Pattern.compile("\033(?:[\\[O][A-DHF]|\\[(?:[13478]~|Z|1;[35][CD]|3;5~))");

    private final Deque<Character> keys = new ArrayDeque<>();

    /** Drops the sequences that do not edit, such as F5 or a paste marker. JLine would type their ends as text. */
    @Override
    public synchronized void add(String typed) {
        String text = KEY_SEQUENCE
                .matcher(typed)
                .replaceAll(key -> EDITING_KEY.matcher(key.group()).matches() ? "$0" : "");
        for (int i = 0; i < text.length() && keys.size() < CAPACITY; i++) {
            keys.add(text.charAt(i));
        }
        notifyAll();
    }

    @Override
    public synchronized boolean isEmpty() {
        return keys.isEmpty();
    }

    /** Only a peek times out. JLine would retry a read that timed out, and so wake ten times a second. */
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
