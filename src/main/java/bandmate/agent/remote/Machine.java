package bandmate.agent.remote;

import org.jspecify.annotations.Nullable;

/**
 * How the link to a machine stands, as {@code status --json} prints it.
 *
 * @param problem why it is not connected
 */
public record Machine(
        String name, boolean connected, @Nullable String problem) {
    public String describe() {
        return connected ? "connected" : "not connected: " + problem;
    }
}
