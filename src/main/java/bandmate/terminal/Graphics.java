package bandmate.terminal;

import bandmate.picture.CellSize;
import bandmate.picture.Colours;
import java.util.OptionalInt;
import java.util.random.RandomGenerator;

/** How to draw on one terminal. The background is an opaque colour, where the terminal has told it. */
public record Graphics(Protocol protocol, CellSize terminalCell, OptionalInt background, boolean trueColour) {
    /** The size of a cell in the pixels of this protocol. */
    public CellSize cell() {
        return switch (protocol) {
            case BLOCKS -> CellSize.HALF_BLOCKS;
            case SIXEL -> terminalCell.inStripsOf(SixelEncoder.STRIP);
            default -> terminalCell;
        };
    }

    Painter newPainter(RandomGenerator chance) {
        return switch (protocol) {
            case KITTY -> new KittyPainter(chance);
            case KITTY_PLACEHOLDER -> new PlaceholderPainter(chance);
            case ITERM2 -> new Iterm2Painter(background);
            case SIXEL -> new SixelPainter(background);
            case BLOCKS -> new BlocksPainter(background.orElse(Colours.BLACK), trueColour);
        };
    }
}
