package bandmate.terminal.tty;

import bandmate.terminal.scene.CellSize;
import java.util.Optional;
import org.jline.nativ.CLibrary;

/**
 * A terminal's size as the kernel has it.
 *
 * @param exact false if the pixels include a border, so that the cell may really be smaller
 */
public record WindowSize(int columns, int rows, Optional<CellSize> cell, boolean exact) {
    public WindowSize(int columns, int rows, Optional<CellSize> cell) {
        this(columns, rows, cell, true);
    }

    /** A terminal that was never given a size is taken to be 80×24. */
    static WindowSize of(int descriptor) {
        CLibrary.WinSize size = new CLibrary.WinSize();
        CLibrary.ioctl(descriptor, CLibrary.TIOCGWINSZ, size);
        return size.ws_col <= 0 || size.ws_row <= 0
                ? new WindowSize(80, 24, Optional.empty())
                : of(size.ws_col, size.ws_row, size.ws_xpixel, size.ws_ypixel);
    }

    static WindowSize of(int columns, int rows, int width, int height) {
        return new WindowSize(
                columns,
                rows,
                CellSize.reported(width / columns, height / rows),
                width % columns == 0 && height % rows == 0);
    }

    /** Only a Sixel does harm by being a pixel too tall. Any other picture would be stretched by one that is too short. */
    public Optional<CellSize> cellFor(Protocol protocol) {
        return cell.map(rough -> exact || protocol != Protocol.SIXEL ? rough : rough.atLeastIn(columns, rows));
    }
}
