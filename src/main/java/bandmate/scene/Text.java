package bandmate.scene;

import bandmate.text.PlainText;

/** Plain text that begins at a cell of the band. */
public record Text(int row, int column, String content, Style style) {
    public enum Style {
        QUIET,
        URGENT
    }

    public int endColumn() {
        return column + PlainText.width(content);
    }
}
