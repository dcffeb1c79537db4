package bandmate.terminal;

import bandmate.scene.CellSize;
import java.util.Optional;
import org.jline.nativ.CLibrary;

/** A terminal's size as the kernel has it. */
public record WindowSize(int columns, int rows, Optional<CellSize> cell) {
    /** A terminal that was never given a size is taken to be the classic one. */
    static WindowSize of(int descriptor) {
        CLibrary.WinSize size = new CLibrary.WinSize();
        CLibrary.ioctl(descriptor, CLibrary.TIOCGWINSZ, size);
        if (size.ws_col <= 0 || size.ws_row <= 0) {
            return new WindowSize(80, 24, Optional.empty());
        }
        boolean exact = size.ws_xpixel % size.ws_col == 0 && size.ws_ypixel % size.ws_row == 0;
        Optional<CellSize> cell = CellSize.reported(size.ws_xpixel / size.ws_col, size.ws_ypixel / size.ws_row);
        return new WindowSize(
                size.ws_col, size.ws_row, exact ? cell : cell.map(rough -> rough.atLeastIn(size.ws_col, size.ws_row)));
    }
}
