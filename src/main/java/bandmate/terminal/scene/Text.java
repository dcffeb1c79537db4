package bandmate.terminal.scene;

import bandmate.base.PlainText;

/**
 * Plain text that starts at a cell of the band. {@code subject} is the id of the agent that it describes, or empty.
 */
public record Text(int row, int column, String content, Style style, String subject) {
    public enum Style {
        QUIET,
        PLAIN,
        GOOD,
        WARNING,
        BAD,
        URGENT
    }

    public int endColumn() {
        return column + PlainText.width(content);
    }

    public boolean covers(int atRow, double atColumn) {
        return atRow == row && atColumn >= column && atColumn < endColumn();
    }
}
