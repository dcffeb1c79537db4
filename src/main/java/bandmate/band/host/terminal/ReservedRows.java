package bandmate.band.host.terminal;

import bandmate.terminal.tty.Ansi;
import bandmate.terminal.tty.Input;
import bandmate.terminal.tty.Tty;
import bandmate.terminal.tty.WindowSize;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * The rows that the band has taken at the end of the terminal's text, with the prompt under them if there is one. They
 * are found from the cursor, which rests in the prompt or else in the last row, so the scrollback is never disturbed.
 */
final class ReservedRows {
    private static final long CHECK_INTERVAL_NANOS = Duration.ofSeconds(3).toNanos();
    private static final int STALE = -1;
    private static final int BEFORE_TAKING = -2;

    private final Tty tty;
    private final PendingQueries queries;
    private final boolean insideTmux;
    /** For each unanswered cursor query, the cursor's row in the band when it was sent. */
    private final Deque<Integer> asked = new ArrayDeque<>();

    private int height;
    private boolean promptRow;
    private @Nullable Editor prompt;
    private OptionalInt top = OptionalInt.empty();
    private long lastChecked;
    /** Our rows that a shrinking window pushed into the scrollback. Growing may bring them back, to be erased then. */
    private int stranded;

    ReservedRows(Tty tty, PendingQueries queries, boolean insideTmux) {
        this.insideTmux = insideTmux;
        this.tty = tty;
        this.queries = queries;
    }

    boolean isTaken() {
        return height > 0 || promptRow;
    }

    boolean hasPrompt() {
        return promptRow;
    }

    /** The band's first row on the screen, once the terminal has reported it. */
    OptionalInt top() {
        return top;
    }

    int height() {
        return height;
    }

    /** The cursor's row, counted from the top of the band. */
    int cursorRow() {
        return promptRow ? height + (prompt == null ? 0 : prompt.cursorRow()) : Math.max(0, height - 1);
    }

    /** Output that did not end its line must not be erased with the band's first row. */
    void lookForUnfinishedLine() {
        ask(BEFORE_TAKING);
    }

    /** Takes rows from the cursor's line down, scrolling if it must. */
    void take(int rows, boolean withPrompt) {
        height = rows;
        promptRow = withPrompt;
        tty.write(withPrompt ? "\r\n".repeat(rows) + Ansi.SHOW_CURSOR : Ansi.HIDE_CURSOR + "\r\n".repeat(rows - 1));
        locate();
    }

    /** Whether a row has been kept for the prompt, and it is not there yet. */
    boolean awaitsPrompt() {
        return promptRow && prompt == null;
    }

    void attach(Editor under, WindowSize window) {
        prompt = under;
        under.showAtCursor(window.columns(), window.rows() - height);
    }

    /** Erases the rows, and leaves the cursor where they began. Rewrapping may have made them {@code gained} more. */
    void release(int gained, WindowSize window) {
        if (isTaken()) {
            int rise = cursorRow() + gained + stranded;
            stranded = Math.max(0, rise - (window.rows() - 1));
            tty.write(Ansi.down(-rise) + erasingDown(window));
            if (prompt != null) {
                prompt.hide();
            }
            height = 0;
            promptRow = false;
            prompt = null;
            forgetPosition();
        }
    }

    /** Tmux erases several lines by scrolling them away, and xterm then scrolls an old image into view. */
    String erasingDown(WindowSize window) {
        return insideTmux ? Ansi.eraseLinesDown(window.rows()) : Ansi.ERASE_DOWN;
    }

    /** Other text is about to come between the band and whatever is above it. */
    void abandonStranded() {
        stranded = 0;
    }

    /** How many more rows lie between the prompt's start and the cursor, once rewrapped to this width. */
    int promptRowsGainedAt(int columns) {
        return prompt == null ? 0 : prompt.cursorRowAt(columns) - prompt.cursorRow();
    }

    /** Asks again where the band is, as after a scroll. */
    void locate() {
        forgetPosition();
        ask(cursorRow());
    }

    /** The terminal's own clear command sends no event, but it moves the cursor. */
    void checkPeriodically() {
        if (asked.isEmpty() && System.nanoTime() - lastChecked > CHECK_INTERVAL_NANOS) {
            ask(cursorRow());
        }
    }

    private void ask(int row) {
        // The queue is bounded, since a terminal may never answer.
        if (asked.size() < 64) {
            asked.add(row);
            queries.asked();
            lastChecked = System.nanoTime();
            tty.write(Ansi.ASK_CURSOR);
        }
    }

    private void forgetPosition() {
        top = OptionalInt.empty();
        for (int left = asked.size(); left > 0; left--) {
            asked.remove();
            asked.add(STALE);
        }
    }

    /**
     * Returns whether the band has moved on the screen. If keys were typed ahead, an unfinished line is only their
     * echo, and may be erased.
     */
    boolean onCursorReport(Input.Cursor cursor, boolean typedAhead) {
        int rowInBand = asked.isEmpty() ? STALE : asked.remove();
        if (rowInBand == BEFORE_TAKING && cursor.column() > 0 && !typedAhead) {
            tty.write("\r\n");
        }
        if (rowInBand < 0) {
            return false;
        }
        boolean moved = top.isPresent() && top.getAsInt() != cursor.row() - rowInBand;
        top = OptionalInt.of(cursor.row() - rowInBand);
        return moved;
    }
}
