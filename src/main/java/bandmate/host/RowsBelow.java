package bandmate.host;

/** A line editor under the band, which writes to the terminal from a thread of its own. */
public interface RowsBelow {
    /** Runs work that writes to the terminal, while the editor cannot. The work must start no program. */
    void withEditorLock(Runnable work);

    /** Draws it afresh from the start of the cursor's line, in this much room. */
    void showAtCursor(int columns, int rows);

    /** It writes nothing more; the caller erases it. */
    void hide();

    /** How many rows under its first the cursor is. */
    int cursorRow();

    /** The same, once the terminal has rewrapped the line to this width. */
    int cursorRowAt(int columns);
}
