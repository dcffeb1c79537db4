package bandmate.terminal.tty;

/** Where a pane's top left cell is on the screen of tmux's terminal. */
public record PaneOrigin(int row, int column) {}
