package bandmate.band.layout;

import bandmate.base.PlainText;
import java.util.List;
import java.util.Optional;

/** Room for a few lines of text. */
public record TextBox(int columns, int rows) {
    public static final TextBox NONE = new TextBox(0, 0);

    /** Empty unless all of the text fits. */
    public Optional<List<String>> wrap(String text) {
        List<String> lines = PlainText.wrap(List.of(text.split(" +", 0)), " ", columns, rows);
        return rows > 0 && String.join(" ", lines).equals(text.replaceAll(" +", " "))
                ? Optional.of(lines)
                : Optional.empty();
    }

    public boolean holds(String text) {
        return wrap(text).isPresent();
    }
}
