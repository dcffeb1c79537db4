package bandmate.terminal.pane;

import bandmate.terminal.scene.CellSize;
import bandmate.terminal.scene.Glyphs;
import bandmate.terminal.tty.OtherTty;
import bandmate.terminal.tty.Overrides;
import bandmate.terminal.tty.WindowSize;
import java.util.List;
import java.util.Optional;

/**
 * What to run in a band's pane.
 *
 * @param wantedRows the height that the user has set, if any
 * @param servedTty the terminal of the pane that is to be split, if it was found
 * @param follows whether the pane is to follow the user from window to window
 */
public record BandLaunch(
        Optional<Integer> wantedRows,
        Overrides overrides,
        Optional<OtherTty> servedTty,
        List<String> program,
        boolean follows) {
    /** A band's pane takes at most a third of the rows that it shares with another. */
    public static int rowsFor(int wanted, int shared) {
        return Math.max(1, Math.min(wanted, shared / 3));
    }

    /** The served pane's height at this moment. */
    public int servedRows() {
        return servedTty.flatMap(OtherTty::size).map(WindowSize::rows).orElse(24);
    }

    /** The height to open the pane with. The band corrects it once it knows what its terminal can draw. */
    public int rows(boolean inPixels) {
        CellSize cell = inPixels ? CellSize.ASSUMED : CellSize.inText(Glyphs.QUADRANTS);
        return rowsFor(wantedRows.orElse(cell.defaultRows()), servedRows());
    }
}
