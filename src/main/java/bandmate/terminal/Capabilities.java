package bandmate.terminal;

import bandmate.scene.CellSize;
import java.util.OptionalInt;

/** How to draw on one terminal. The background is an opaque colour, where the terminal has told it. */
public record Capabilities(Protocol protocol, CellSize terminalCell, OptionalInt background, boolean trueColour) {
    /** Sixel draws this many lines at a time. */
    public static final int SIXEL_STRIP = 6;

    /** The size of a cell in the pixels of this protocol. */
    public CellSize cell() {
        return switch (protocol) {
            case BLOCKS -> CellSize.HALF_BLOCKS;
            case SIXEL -> terminalCell.inStripsOf(SIXEL_STRIP);
            default -> terminalCell;
        };
    }
}
