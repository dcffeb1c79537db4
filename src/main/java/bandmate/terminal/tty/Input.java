package bandmate.terminal.tty;

/** What comes from a terminal: keys, the pointer, and answers to our questions. Rows and columns count from 0. */
public sealed interface Input {
    record Keys(String text) implements Input {}

    record Pointer(int row, int column, boolean click) implements Input {}

    record Cursor(int row, int column) implements Input {}

    record KittyGraphics(boolean supported) implements Input {}

    record Name(String name) implements Input {}

    record Cell(int width, int height) implements Input {}

    record Background(int colour) implements Input {}

    /** Every terminal answers this, so it marks the end of a probe. */
    record Attributes(boolean sixel) implements Input {}

    /** The window's size may have changed. */
    record Resize() implements Input {}

    /** The terminal has gone. */
    record End() implements Input {}
}
