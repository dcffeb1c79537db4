package bandmate.terminal.multiplexer.apple;

import bandmate.base.process.Programs;
import bandmate.terminal.pane.AppleScript;
import bandmate.terminal.pane.Multiplexer;
import bandmate.terminal.pane.Pane;
import bandmate.terminal.pane.PaneProcess;
import bandmate.terminal.pane.PaneVariables;
import bandmate.terminal.pane.Selection;
import java.util.Map;
import java.util.Optional;

/** Apple's Terminal. A pane's id is {@code terminal:SESSION}, but a script can find a tab only by its tty. */
public record AppleTerminal() implements Multiplexer {
    private static final AppleScript TERMINAL = new AppleScript("Terminal", "com.apple.Terminal");

    /** Terminal can have an invisible window, which raises an error when it is asked for its tabs. */
    private static final String SELECT = """
        repeat with aWindow in windows
        try
        repeat with aTab in tabs of aWindow
        if tty of aTab is (item 1 of argv) then
        set selected of aTab to true
        set windowId to id of aWindow
            set found to a reference to window id windowId
        set miniaturized of found to false
        set index of found to 1
        activate
        return
        end if
        end repeat
        end try
        end repeat
        error "not found"
        """;

    @Override
    public Optional<Pane> paneNamedBy(Map<String, String> all) {
        PaneVariables variables = new PaneVariables(all);
        return variables.get("TERM_PROGRAM").equals("Apple_Terminal")
                ? paneWithId("terminal:" + variables.get("TERM_SESSION_ID"))
                : Optional.empty();
    }

    @Override
    public Optional<Pane> paneWithId(String id) {
        return id.matches("terminal:[\\w:-]*") ? Optional.of(new Tab(id)) : Optional.empty();
    }

    private record Tab(String id) implements Pane {
        @Override
        public Selection select(PaneProcess occupant) {
            return TERMINAL.selectionAfter(
                    occupant.tty().map(tty -> TERMINAL.run(SELECT, tty.name())).orElse(new Programs.Result(false, "")));
        }
    }
}
