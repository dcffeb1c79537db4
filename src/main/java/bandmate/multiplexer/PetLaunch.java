package bandmate.multiplexer;

import bandmate.config.Setting;
import bandmate.config.Settings;
import bandmate.scene.CellSize;
import bandmate.scene.Glyphs;
import bandmate.terminal.OtherTty;
import bandmate.terminal.WindowSize;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What to run in a pet's pane.
 *
 * @param servedTty the terminal of the pane that is to be split, if it was found
 * @param variables a new pane gets its multiplexer's environment and not ours, so these are handed over
 */
public record PetLaunch(
        Settings settings, Optional<OtherTty> servedTty, Map<String, String> variables, List<String> program) {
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

    /** The program with its variables, for a multiplexer that cannot set them. */
    public List<String> commandLine() {
        List<String> words = new ArrayList<>(List.of("env"));
        variables.forEach((name, value) -> words.add(name + "=" + value));
        words.addAll(program);
        return words;
    }
}
