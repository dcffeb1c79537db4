package bandmate.terminal.multiplexer.ghostty;

import bandmate.base.concurrent.Polling;
import bandmate.base.process.Programs;
import bandmate.base.process.ShellWords;
import bandmate.terminal.pane.AppleScript;
import bandmate.terminal.pane.BandLaunch;
import bandmate.terminal.pane.Pane;
import bandmate.terminal.pane.PaneProcess;
import bandmate.terminal.pane.Selection;
import bandmate.terminal.pane.SplitPane;
import bandmate.terminal.scene.CellSize;
import bandmate.terminal.tty.Ansi;
import bandmate.terminal.tty.OtherTty;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** Drives one of Ghostty's terminals by AppleScript. */
final class GhosttyPane implements SplitPane {
    private static final AppleScript GHOSTTY = new AppleScript("Ghostty", "com.mitchellh.ghostty");
    private static final Duration TITLE_TIMEOUT = Duration.ofMillis(1_500);

    /** A line for each terminal, with its id, its tty and its title. Version 1.3 has no tty. */
    private static final String LIST = """
        set listing to ""
        repeat with aTerminal in terminals
        set device to ""
        try
        set device to tty of aTerminal
        end try
        set listing to listing & (id of aTerminal) & "|" & device & "|" & (name of aTerminal) & linefeed
        end repeat
        return listing""";

    private static final String SPLIT = """
        set settings to new surface configuration
        set command of settings to (item 2 of argv)
        split aTerminal direction down with configuration settings
        focus aTerminal""";

    private record Listed(String terminal, String tty, String title) {}

    private final String id;
    private final OtherTty tty;
    private volatile Optional<String> terminal = Optional.empty();

    GhosttyPane(String id, OtherTty tty) {
        this.id = id;
        this.tty = tty;
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public Selection select(PaneProcess occupant) {
        return GHOSTTY.selectionAfter(withTerminal("focus aTerminal\nactivate", ""));
    }

    @Override
    public boolean showsPixels() {
        return true;
    }

    @Override
    public void openBand(BandLaunch launch) {
        Programs.Result result = withTerminal(SPLIT, ShellWords.joined(launch.program()));
        if (!result.succeeded()) {
            throw GHOSTTY.problemAfter(result);
        }
    }

    /** The amount is in points, which are half of a tty's pixels on most Macs. On the others, the band asks again for the rest. */
    @Override
    public void resizeBand(Pane band, int moreRows) {
        int points = Math.abs(moreRows) * tty.cell().orElse(CellSize.ASSUMED).height() / 2;
        if (band instanceof GhosttyPane own) {
            own.withTerminal(
                    "perform action (item 2 of argv) on aTerminal",
                    "resize_split:" + (moreRows > 0 ? "up," : "down,") + points);
        }
    }

    @Override
    public void removeBandPane(Pane band) {
        if (band instanceof GhosttyPane own) {
            own.withTerminal("close aTerminal", "");
        }
    }

    /** The script has this pane as {@code aTerminal}. It is not run unless Ghostty has shown which terminal that is. */
    private Programs.Result withTerminal(String script, String argument) {
        if (terminal.isEmpty()) {
            Programs.Result listing = GHOSTTY.run(LIST);
            if (!listing.succeeded()) {
                return listing;
            }
            terminal = find(parse(listing));
        }
        return terminal.map(found ->
                        GHOSTTY.run("set aTerminal to terminal id (item 1 of argv)\n" + script, found, argument))
                .orElse(new Programs.Result(false, "none of its terminals is known to be this one"));
    }

    /** Where Ghostty does not give ttys, the terminal gets a title of ours for a moment, and is found by that. */
    private Optional<String> find(List<Listed> before) {
        if (before.stream().anyMatch(listed -> !listed.tty().isEmpty())) {
            return before.stream()
                    .filter(listed -> listed.tty().equals(tty.name()))
                    .map(Listed::terminal)
                    .findFirst();
        }
        String mark = "bandmate " + UUID.randomUUID();
        List<String> marked = new ArrayList<>();
        Polling.until(TITLE_TIMEOUT, () -> {
            tty.write(Ansi.title(mark));
            return marked.addAll(parse(GHOSTTY.run(LIST)).stream()
                    .filter(listed -> listed.title().equals(mark))
                    .map(Listed::terminal)
                    .toList());
        });
        tty.write(Ansi.title(before.stream()
                .filter(listed -> marked.contains(listed.terminal()))
                .map(Listed::title)
                .findFirst()
                .orElse("")));
        return marked.stream().findFirst();
    }

    private static List<Listed> parse(Programs.Result listing) {
        return listing.output()
                .lines()
                .map(line -> line.split("\\|", 3))
                .filter(fields -> fields.length == 3)
                .map(fields -> new Listed(fields[0], fields[1], fields[2]))
                .toList();
    }
}
