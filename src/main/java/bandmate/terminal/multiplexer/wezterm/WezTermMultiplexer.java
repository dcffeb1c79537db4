package bandmate.terminal.multiplexer.wezterm;

import bandmate.terminal.pane.Multiplexer;
import bandmate.terminal.pane.Pane;
import bandmate.terminal.pane.PaneVariables;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A pane's id is {@code wezterm:PANE:SOCKET}. */
public record WezTermMultiplexer(Map<String, String> environment) implements Multiplexer {
    private static final Pattern ID = Pattern.compile("wezterm:(\\d+):(.*)");

    @Override
    public Optional<Pane> paneNamedBy(Map<String, String> all) {
        PaneVariables variables = new PaneVariables(all);
        return variables.allowsProgram("WezTerm")
                ? paneWithId("wezterm:" + variables.get("WEZTERM_PANE") + ":" + variables.get("WEZTERM_UNIX_SOCKET"))
                : Optional.empty();
    }

    @Override
    public Optional<Pane> paneWithId(String id) {
        Matcher parts = ID.matcher(id);
        return parts.matches()
                ? Optional.of(new WezTermPane(id, parts.group(1), parts.group(2), environment))
                : Optional.empty();
    }
}
