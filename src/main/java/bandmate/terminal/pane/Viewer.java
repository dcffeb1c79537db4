package bandmate.terminal.pane;

import java.time.Instant;

/**
 * A terminal through which the user looks at panes.
 *
 * @param pane the one that has the focus, or empty while the terminal itself does not have it
 * @param lastInput when the user last typed or clicked there
 */
public record Viewer(String id, String pane, Instant lastInput) {}
