package bandmate.multiplexer;

import bandmate.config.Setting;
import bandmate.config.Settings;
import bandmate.scene.CellSize;
import bandmate.scene.Glyphs;
import bandmate.terminal.OtherTty;
import bandmate.terminal.WindowSize;
import java.util.List;
import java.util.Optional;

/**
 * What to run in a pet's pane.
 *
 * @param servedTty the terminal of the pane that is to be split, if it was found
 */
public record PetLaunch(Settings settings, Optional<OtherTty> servedTty, List<String> program) {
    /** A pet's pane takes at most a third of the rows that it shares with another. */
    public static int rowsFor(int wanted, int shared) {
        return Math.max(1, Math.min(wanted, shared / 3));
    }

    /** The served pane's height at this moment. */
    public int servedRows() {
        return servedTty.flatMap(OtherTty::size).map(WindowSize::rows).orElse(24);
    }

    /** The height to open the pane with. The pet corrects it once it knows what its terminal can draw. */
    public int rows(boolean inPixels) {
        CellSize cell = inPixels ? CellSize.ASSUMED : CellSize.inText(Glyphs.QUADRANTS);
        return rowsFor(settings.find(Setting.ROWS).orElse(cell.defaultRows()), servedRows());
    }
}
