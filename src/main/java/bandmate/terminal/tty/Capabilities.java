package bandmate.terminal.tty;

import bandmate.terminal.scene.CellSize;
import bandmate.terminal.scene.Glyphs;
import java.util.OptionalInt;

/** How to draw on one terminal. The background is an opaque colour, if the terminal reported one. */
public record Capabilities(
        Protocol protocol,
        KnownTerminal known,
        CellSize terminalCell,
        Glyphs glyphs,
        OptionalInt background,
        ColourDepth colours) {
    /** Sixel draws this many lines at a time. */
    public static final int SIXEL_STRIP = 6;

    /** The size of a cell in the pixels of this protocol. */
    public CellSize cell() {
        return switch (protocol) {
            case BLOCKS -> CellSize.inText(glyphs);
            case SIXEL -> terminalCell.inStripsOf(SIXEL_STRIP);
            default -> terminalCell;
        };
    }

    /** The same terminal, drawn on in text. */
    public Capabilities inText() {
        return new Capabilities(Protocol.BLOCKS, known, terminalCell, glyphs, background, colours);
    }
}
