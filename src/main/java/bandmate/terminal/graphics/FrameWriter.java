package bandmate.terminal.graphics;

import bandmate.terminal.scene.Placed;
import bandmate.terminal.tty.Ansi;
import bandmate.terminal.tty.PaneOrigin;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Builds one write to the terminal, which leaves the cursor where it was. Positions are cells of the band. They are reached by moves relative to the cursor, so the band may scroll. The exception is an image passed through tmux, which needs its absolute position on the outer screen.
 */
public final class FrameWriter {

    private final StringBuilder out = new StringBuilder();
    private final StringBuilder passthrough = new StringBuilder();
    private final int cursorRow;
    private final @Nullable PaneOrigin tmux;
    private int row;
    private boolean moved;
    private boolean wroteText;
    private boolean synchronizedOutput;
    private boolean hasCommands;

    /** {@code cursorRow} is the cursor's row, counted from the top of the band. */
    public FrameWriter(int cursorRow, @Nullable PaneOrigin tmux) {
        this.cursorRow = cursorRow;
        this.row = cursorRow;
        this.tmux = tmux;
    }

    /**
     * Uses synchronized output, so that the terminal never shows this write half done.
     */
    void synchronizeOutput() {
        synchronizedOutput = true;
    }

    void text(int atRow, int column, String text) {
        if (!wroteText) {
            // The window may have narrowed before we have received its new size.
            out.append(Ansi.WRAP_OFF);
            wroteText = true;
        }
        moveTo(atRow, column).append(text);
    }

    /**
     * Sends a graphics command that has no position, such as an upload.
     */
    void command(String sequence) {
        hasCommands = true;
        out.append(tmux == null ? sequence : Ansi.throughTmux(sequence));
    }

    /**
     * Sends a sequence at a position, bypassing tmux. The sequence may leave the cursor anywhere.
     */
    void image(int atRow, int column, String sequence) {
        if (tmux == null) {
            moveTo(atRow, column).append(sequence).append(Ansi.RESTORE_CURSOR);
            row = cursorRow;
            moved = false;
        } else {
            passthrough
                    .append(Ansi.to(tmux.row() + atRow, tmux.column() + column))
                    .append(sequence);
        }
    }

    /** Erases the cells under an image, except those that {@code cover} is about to paint over. */
    void eraseImage(Placed box, Optional<Placed> cover) {
        erase(box, cover, tmux != null);
    }

    /**
     * Like {@link #eraseImage}, for a picture made of characters. Tmux tracks those, so this does not bypass it.
     */
    void eraseText(Placed box, Optional<Placed> cover) {
        erase(box, cover, false);
    }

    private void erase(Placed box, Optional<Placed> cover, boolean bypassTmux) {
        Optional<Placed> onSameRows = cover.filter(next -> next.row() == box.row()
                && next.picture().rows() == box.picture().rows());
        erase(
                box,
                box.column(),
                Math.min(box.endColumn(), onSameRows.map(Placed::column).orElse(box.endColumn())),
                bypassTmux);
        onSameRows.ifPresent(next -> erase(box, Math.max(box.column(), next.endColumn()), box.endColumn(), bypassTmux));
    }

    private void erase(Placed box, int fromColumn, int toColumn, boolean bypassTmux) {
        for (int atRow = box.row(); atRow < box.row() + box.picture().rows() && fromColumn < toColumn; atRow++) {
            if (bypassTmux) {
                image(atRow, fromColumn, Ansi.eraseCells(toColumn - fromColumn));
            } else {
                moveTo(atRow, fromColumn).append(Ansi.eraseCells(toColumn - fromColumn));
            }
        }
    }

    private StringBuilder moveTo(int atRow, int column) {
        out.append(moved ? "" : Ansi.SAVE_CURSOR).append(Ansi.down(atRow - row)).append(Ansi.toColumn(column));
        moved = true;
        row = atRow;
        return out;
    }

    /**
     * Whether the frame has a command, such as an upload, that is sent only once and that later frames depend on.
     */
    public boolean hasCommands() {
        return hasCommands;
    }

    /**
     * Returns the text to write, which is empty if nothing was drawn.
     */
    public String finish() {
        out.append(moved ? Ansi.RESTORE_CURSOR : "").append(wroteText ? Ansi.WRAP_ON : "");
        String direct = wrapSynchronized(out.toString());
        if (passthrough.isEmpty()) {
            return direct;
        }
        // Resets the scroll region, because an image at the bottom of one that tmux left set would scroll it. Tmux
        // restores its own region afterwards.
        return out
                + Ansi.throughTmux(wrapSynchronized(
                        Ansi.SAVE_CURSOR + Ansi.WHOLE_SCREEN_SCROLLS + Ansi.PLAIN + passthrough + Ansi.RESTORE_CURSOR));
    }

    private String wrapSynchronized(String sequence) {
        return synchronizedOutput && !sequence.isEmpty() ? Ansi.BEGIN_UPDATE + sequence + Ansi.END_UPDATE : sequence;
    }
}
