package bandmate.terminal.multiplexer.iterm2;

import bandmate.terminal.pane.Multiplexer;
import bandmate.terminal.pane.Pane;
import bandmate.terminal.pane.PaneVariables;
import java.util.Map;
import java.util.Optional;

/** A pane is what iTerm2 calls a session. Its id is {@code iterm2:SESSION}. The variable also has the tab's position, which goes stale. */
public record Iterm2Multiplexer() implements Multiplexer {
    private static final String PREFIX = "iterm2:";

    @Override
    public Optional<Pane> paneNamedBy(Map<String, String> all) {
        PaneVariables variables = new PaneVariables(all);
        String session = variables.get("ITERM_SESSION_ID");
        return variables.allowsProgram("iTerm.app")
                ? paneWithId(PREFIX + session.substring(session.indexOf(':') + 1))
                : Optional.empty();
    }

    @Override
    public Optional<Pane> paneWithId(String id) {
        return id.matches(PREFIX + "\\w[\\w-]*")
                ? Optional.of(new Iterm2Pane(id, id.substring(PREFIX.length())))
                : Optional.empty();
    }
}
