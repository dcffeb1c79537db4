package bandmate.terminal.multiplexer.iterm2;

import bandmate.base.Versions;
import bandmate.base.process.Programs;
import bandmate.base.process.ShellWords;
import bandmate.terminal.pane.AppleScript;
import bandmate.terminal.pane.BandLaunch;
import bandmate.terminal.pane.Pane;
import bandmate.terminal.pane.PaneProcess;
import bandmate.terminal.pane.Selection;
import bandmate.terminal.pane.SplitPane;
import java.util.stream.Stream;

/** Drives iTerm2 by its own link to a session, which needs no permission, and otherwise by AppleScript. */
record Iterm2Pane(String id, String session) implements SplitPane {
    private static final AppleScript ITERM2 = new AppleScript("iTerm2", "com.googlecode.iterm2");
    private static final String FIRST_WITH_LINKS = "3.5";

    /** Selecting a window changes the numbers by which the tab and the session are referred to, so it comes last. */
    private static final String SELECT = "select aSession\nselect aTab\nselect aWindow\nactivate";

    private static final String SPLIT =
            "tell aSession to split horizontally with default profile command (item 2 of argv)\nselect aSession";

    /** Setting a session's rows resizes the window, so the served session takes what the band gives up. */
    private static final String RESIZE = """
        set moreRows to (item 3 of argv) as integer
        set servedRows to (rows of aSession) - moreRows
        repeat with other in sessions of aTab
        if unique id of other is (item 2 of argv) then
        set rows of other to (rows of other) + moreRows
        set rows of aSession to servedRows
        end if
        end repeat""";

    @Override
    public Selection select(PaneProcess occupant) {
        boolean hasLinks = !Versions.isBefore(
                occupant.variables().getOrDefault("TERM_PROGRAM_VERSION", FIRST_WITH_LINKS), FIRST_WITH_LINKS);
        // The link's position is ignored, but has to be there.
        return hasLinks
                        && Programs.ask("open", "iterm2:reveal?sessionid=w0t0p0:" + session)
                                .isPresent()
                ? new Selection.Shown()
                : ITERM2.selectionAfter(withSession(SELECT));
    }

    @Override
    public boolean showsPixels() {
        return true;
    }

    @Override
    public void openBand(BandLaunch launch) {
        Programs.Result result = withSession(SPLIT, ShellWords.joined(launch.program()));
        if (!result.succeeded()) {
            throw ITERM2.problemAfter(result);
        }
    }

    @Override
    public void resizeBand(Pane band, int moreRows) {
        if (band instanceof Iterm2Pane own) {
            withSession(RESIZE, own.session, String.valueOf(moreRows));
        }
    }

    /** The script has this session as {@code aSession}, in {@code aTab} of {@code aWindow}. */
    private Programs.Result withSession(String script, String... moreArguments) {
        return ITERM2.run(
                """
            repeat with aWindow in windows
            repeat with aTab in tabs of aWindow
            repeat with aSession in sessions of aTab
            if unique id of aSession is (item 1 of argv) then
            %s
            return
            end if
            end repeat
            end repeat
            end repeat
            error "the session was not found"
            """.formatted(script),
                Stream.concat(Stream.of(session), Stream.of(moreArguments)).toArray(String[]::new));
    }
}
