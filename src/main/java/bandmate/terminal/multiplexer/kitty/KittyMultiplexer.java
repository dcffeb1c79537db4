package bandmate.terminal.multiplexer.kitty;

import bandmate.terminal.pane.Multiplexer;
import bandmate.terminal.pane.Pane;
import bandmate.terminal.pane.PaneVariables;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A pane is what kitty calls a window. Its id is {@code kitty:WINDOW:PID:ADDRESS}, with no address unless kitty listens on one. */
public record KittyMultiplexer() implements Multiplexer {
    private static final Pattern ID = Pattern.compile("kitty:(\\d+):\\d*:(.*)");

    @Override
    public Optional<Pane> paneNamedBy(Map<String, String> all) {
        PaneVariables variables = new PaneVariables(all);
        return variables.allowsProgram("kitty") || variables.get("TERM").equals("xterm-kitty")
                ? paneWithId(String.join(
                        ":",
                        "kitty",
                        variables.get("KITTY_WINDOW_ID"),
                        variables.get("KITTY_PID"),
                        variables.get("KITTY_LISTEN_ON")))
                : Optional.empty();
    }

    @Override
    public Optional<Pane> paneWithId(String id) {
        Matcher parts = ID.matcher(id);
        return parts.matches() ? Optional.of(new KittyPane(id, parts.group(1), parts.group(2))) : Optional.empty();
    }
}
