package bandmate.band.host.terminal;

/** A line editor under the band, which writes to the terminal from a thread of its own. */
public interface Editor {
    /** Runs work that writes to the terminal, while the editor cannot. The work must start no program. */
    void withEditorLock(Runnable work);

    /** Redraws the editor from the start of the cursor's line, within this size. */
    void showAtCursor(int columns, int rows);

    /** Stops its output. The caller erases it. */
    void hide();

    /** The cursor's row, counted from the editor's first. */
    int cursorRow();

    /** The same, once the terminal has rewrapped the line to this width. */
    int cursorRowAt(int columns);
}
