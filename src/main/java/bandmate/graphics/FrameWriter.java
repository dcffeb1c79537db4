package bandmate.graphics;

import bandmate.scene.Placed;
import bandmate.terminal.Ansi;
import bandmate.terminal.tmux.PaneOrigin;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Builds one write to the terminal, which leaves the cursor where it was. Places are cells of the band. They are found
 * from the cursor, so the band may scroll, except that an image through tmux needs its place on the real screen.
 */
public final class FrameWriter {

    private final StringBuilder out = new StringBuilder();
    private final StringBuilder passthrough = new StringBuilder();
    private final int cursorRow;
    private final @Nullable PaneOrigin tmux;
    private int row;
    private boolean moved;
    private boolean wroteText;
    private boolean indivisible;
    private boolean commanded;

    /** {@code cursorRow} is the cursor's row, counted from the top of the band. */
    public FrameWriter(int cursorRow, @Nullable PaneOrigin tmux) {
        this.cursorRow = cursorRow;
        this.row = cursorRow;
        this.tmux = tmux;
    }

    /** Asks the terminal not to show this write half done. */
    void indivisibly() {
        indivisible = true;
    }

    void text(int atRow, int column, String text) {
        if (!wroteText) {
            // The window may have narrowed without our knowing yet.
            out.append(Ansi.WRAP_OFF);
            wroteText = true;
        }
        moveTo(atRow, column).append(text);
    }

    /** A graphics command that has no place, such as an upload. */
    void command(String sequence) {
        commanded = true;
        out.append(tmux == null ? sequence : Ansi.throughTmux(sequence));
    }

    /** A sequence that tmux must not see, at a place. It may leave the cursor anywhere. */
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

    /** The same, for a picture that is made of characters, which tmux knows of. */
    void eraseText(Placed box, Optional<Placed> cover) {
        erase(box, cover, false);
    }

    private void erase(Placed box, Optional<Placed> cover, boolean pastTmux) {
        Optional<Placed> level = cover.filter(next -> next.row() == box.row()
                && next.picture().rows() == box.picture().rows());
        erase(
                box,
                box.column(),
                Math.min(box.endColumn(), level.map(Placed::column).orElse(box.endColumn())),
                pastTmux);
        level.ifPresent(next -> erase(box, Math.max(box.column(), next.endColumn()), box.endColumn(), pastTmux));
    }

    private void erase(Placed box, int fromColumn, int toColumn, boolean pastTmux) {
        for (int atRow = box.row(); atRow < box.row() + box.picture().rows() && fromColumn < toColumn; atRow++) {
            if (pastTmux) {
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

    /** Whether it holds something that is sent only once, and that later pictures rely on. */
    public boolean hasCommands() {
        return commanded;
    }

    /** All that was drawn; empty if nothing was. */
    public String finish() {
        out.append(moved ? Ansi.RESTORE_CURSOR : "").append(wroteText ? Ansi.WRAP_ON : "");
        String direct = together(out.toString());
        if (passthrough.isEmpty()) {
            return direct;
        }
        // An image at the foot of a scroll region that tmux has left set would scroll it. Tmux sets its own again.
        return out
                + Ansi.throughTmux(together(
                        Ansi.SAVE_CURSOR + Ansi.WHOLE_SCREEN_SCROLLS + Ansi.PLAIN + passthrough + Ansi.RESTORE_CURSOR));
    }

    private String together(String sequence) {
        return indivisible && !sequence.isEmpty() ? Ansi.BEGIN_UPDATE + sequence + Ansi.END_UPDATE : sequence;
    }
}
