package bandmate.terminal.multiplexer.tmux;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A pane's id as tmux spells it ({@code %3}), with its server's process id to make it unique ({@code 812%3}). */
record PaneId(String server, String local) {
    private static final Pattern QUALIFIED = Pattern.compile("(\\d+)(%\\d+)");

    static Optional<PaneId> parse(String qualified) {
        Matcher parts = QUALIFIED.matcher(qualified);
        return parts.matches() ? Optional.of(new PaneId(parts.group(1), parts.group(2))) : Optional.empty();
    }

    /** Another pane of the same server. */
    PaneId sibling(String otherLocal) {
        return new PaneId(server, otherLocal);
    }

    String qualified() {
        return server + local;
    }
}
