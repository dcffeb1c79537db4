package bandmate.terminal.multiplexer.zellij;

import bandmate.terminal.pane.Multiplexer;
import bandmate.terminal.pane.Pane;
import bandmate.terminal.pane.PaneVariables;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A pane's id is {@code zellij:PANE:SESSION}. */
public record ZellijMultiplexer(Map<String, String> environment) implements Multiplexer {
    private static final Pattern ID = Pattern.compile("zellij:(\\d+):(.+)");

    @Override
    public Optional<Pane> paneNamedBy(Map<String, String> all) {
        PaneVariables variables = new PaneVariables(all);
        return paneWithId("zellij:" + variables.get("ZELLIJ_PANE_ID") + ":" + variables.get("ZELLIJ_SESSION_NAME"));
    }

    @Override
    public Optional<Pane> paneWithId(String id) {
        Matcher parts = ID.matcher(id);
        if (!parts.matches()) {
            return Optional.empty();
        }
        String session = parts.group(2);
        return Optional.of(new ZellijPane(
                id, "terminal_" + parts.group(1), session, session.equals(environment.get("ZELLIJ_SESSION_NAME"))));
    }
}
