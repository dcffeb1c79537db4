package bandmate.terminal.pane;

import java.util.Map;

/** Reads the variables by which a multiplexer tells a process its pane. */
public record PaneVariables(Map<String, String> all) {
    /** Empty if it is not set. */
    public String get(String name) {
        return all.getOrDefault(name, "");
    }

    /**
     * A terminal that is started from another inherits that one's variables, but most set {@code TERM_PROGRAM} to their
     * own name. Returns whether it is unset or has this value.
     */
    public boolean allowsProgram(String name) {
        return get("TERM_PROGRAM").isEmpty() || get("TERM_PROGRAM").equals(name);
    }
}
