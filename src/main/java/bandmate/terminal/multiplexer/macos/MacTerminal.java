package bandmate.terminal.multiplexer.macos;

import bandmate.base.Words;
import bandmate.base.process.Programs;
import bandmate.terminal.pane.Multiplexer;
import bandmate.terminal.pane.Pane;
import bandmate.terminal.pane.PaneProcess;
import bandmate.terminal.pane.PaneVariables;
import bandmate.terminal.pane.Selection;
import bandmate.terminal.tty.OtherTty;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The terminals that AppleScript drives. What a script looks for is passed as its argument, and is never part of its text. */
public enum MacTerminal implements Multiplexer {
    /** A pane's id is {@code iterm2:SESSION}. The variable also has the tab's position, which goes stale. */
    ITERM2("iTerm2", """
            tell application id "com.googlecode.iterm2"
            repeat with aWindow in windows
            repeat with aTab in tabs of aWindow
            repeat with aSession in sessions of aTab
            if unique id of aSession is wanted then
            select aWindow
            select aTab
            select aSession
            activate
            return
            end if
            end repeat
            end repeat
            end repeat
            end tell
            """) {
        @Override
        Optional<String> sessionIn(PaneVariables variables) {
            return Optional.of(variables.get("ITERM_SESSION_ID"))
                    .filter(session -> !session.isEmpty() && variables.allowsProgram("iTerm.app"))
                    .map(session -> session.substring(session.indexOf(':') + 1));
        }

        @Override
        Optional<String> wantedFor(String session, PaneProcess occupant) {
            return Optional.of(session);
        }
    },

    /** A pane's id is {@code terminal:SESSION}, but a script can find a tab only by its tty. */
    TERMINAL("Terminal", """
            tell application id "com.apple.Terminal"
            repeat with aWindow in windows
            repeat with aTab in tabs of aWindow
            if tty of aTab is wanted then
            set selected of aTab to true
            set miniaturized of aWindow to false
            set index of aWindow to 1
            activate
            return
            end if
            end repeat
            end repeat
            end tell
            """) {
        @Override
        Optional<String> sessionIn(PaneVariables variables) {
            return Optional.of(variables.get("TERM_SESSION_ID"))
                    .filter(any -> variables.get("TERM_PROGRAM").equals("Apple_Terminal"));
        }

        @Override
        Optional<String> wantedFor(String session, PaneProcess occupant) {
            return occupant.tty().map(OtherTty::name);
        }
    };

    /** AppleScript's error when the user has not allowed one program to control another. */
    private static final String NOT_PERMITTED = "-1743";

    private final String application;
    private final String script;

    MacTerminal(String application, String search) {
        this.application = application;
        this.script = "on run argv\nset wanted to item 1 of argv\n" + search + "error \"not found\"\nend run";
    }

    abstract Optional<String> sessionIn(PaneVariables variables);

    abstract Optional<String> wantedFor(String session, PaneProcess occupant);

    @Override
    public Optional<Pane> paneNamedBy(Map<String, String> variables) {
        return sessionIn(new PaneVariables(variables)).flatMap(session -> paneWithId(Words.of(this) + ":" + session));
    }

    @Override
    public Optional<Pane> paneWithId(String id) {
        return id.matches(Words.of(this) + ":(\\w[\\w:-]*)?") ? Optional.of(new Tab(this, id)) : Optional.empty();
    }

    private record Tab(MacTerminal terminal, String id) implements Pane {
        @Override
        public Selection select(PaneProcess occupant) {
            Programs.Result result = terminal.wantedFor(id.substring(id.indexOf(':') + 1), occupant)
                    .map(wanted -> Programs.run(List.of("osascript", "-e", terminal.script, wanted)))
                    .orElse(new Programs.Result(false, ""));
            if (result.succeeded()) {
                return new Selection.Shown();
            }
            return new Selection.Failed(
                    terminal.application,
                    result.output().contains(NOT_PERMITTED)
                            ? "To jump there, allow your terminal to control " + terminal.application
                                    + " in System Settings, under Privacy & Security, Automation."
                            : "");
        }
    }
}
