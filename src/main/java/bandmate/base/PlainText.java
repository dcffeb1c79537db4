package bandmate.base;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jline.utils.WCWidth;

/**
 * Strips control characters from text that comes from users and downloads, and measures text in terminal columns.
 */
public final class PlainText {
    private static final int ZERO_WIDTH_JOINER = 0x200D;
    private static final int ZERO_WIDTH_NON_JOINER = 0x200C;
    private static final int KITTY_PLACEHOLDER = 0x10EEEE;

    /**
     * Combining marks have no width, so a limit on columns alone would not limit a text's length.
     */
    private static final int MAX_CHARS_PER_COLUMN = 4;

    private PlainText() {}

    /**
     * Returns one line that is safe to print: white space becomes spaces, and control characters are dropped.
     */
    public static String of(String text) {
        StringBuilder plain = new StringBuilder();
        for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
            int character = text.codePointAt(i);
            if (Character.isWhitespace(character)) {
                plain.append(' ');
            } else if (isPrintable(character)) {
                plain.appendCodePoint(character);
            }
        }
        return plain.toString().strip();
    }

    private static boolean isPrintable(int character) {
        return switch (Character.getType(character)) {
            case Character.CONTROL, Character.SURROGATE -> false;
            // Some languages need the joiners. Other format characters can reorder the line.
            case Character.FORMAT -> character == ZERO_WIDTH_JOINER || character == ZERO_WIDTH_NON_JOINER;
            default -> character != KITTY_PLACEHOLDER;
        };
    }

    public static int width(String text) {
        int width = 0;
        for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
            width += Math.max(0, WCWidth.wcwidth(text.codePointAt(i)));
        }
        return width;
    }

    /**
     * Truncates the text with an ellipsis if it is wider than {@code columns}.
     */
    public static String fit(String text, int columns) {
        if (fits(text, columns)) {
            return text;
        }
        return columns < 1 ? "" : head(text, columns - 1) + "…";
    }

    /**
     * Like {@link #fit}, but cuts the middle, since names often differ only at their ends.
     */
    public static String abridge(String text, int columns) {
        if (fits(text, columns)) {
            return text;
        }
        int start = text.length();
        while (start > 0 && fits(text.substring(text.offsetByCodePoints(start, -1)), (columns - 1) / 2)) {
            start = text.offsetByCodePoints(start, -1);
        }
        String tail = text.substring(start);
        return columns < 1 ? "" : head(text, columns - 1 - width(tail)) + "…" + tail;
    }

    private static String head(String text, int columns) {
        int end = 0;
        for (int width = 0; end < text.length(); end = text.offsetByCodePoints(end, 1)) {
            width += Math.max(0, WCWidth.wcwidth(text.codePointAt(end)));
            if (width > columns || text.offsetByCodePoints(end, 1) > MAX_CHARS_PER_COLUMN * columns) {
                break;
            }
        }
        return text.substring(0, end);
    }

    private static boolean fits(String text, int columns) {
        return text.length() <= (long) MAX_CHARS_PER_COLUMN * columns && width(text) <= columns;
    }

    /**
     * Joins as many parts on each line as fit. The last line takes all remaining parts, and any line may be truncated.
     */
    public static List<String> wrap(List<String> parts, String separator, int columns, int maxLines) {
        List<String> lines = new ArrayList<>();
        for (String part : parts) {
            int last = lines.size() - 1;
            if (last >= 0 && (lines.size() >= maxLines || width(lines.get(last) + separator + part) <= columns)) {
                lines.set(last, lines.get(last) + separator + part);
            } else {
                lines.add(part);
            }
        }
        return lines.stream().map(line -> fit(line, columns)).toList();
    }

    /** Breaks a line at spaces, and loses no text: a word that is wider than a line, such as a path, stays whole. */
    public static List<String> breakAtSpaces(String line, int columns) {
        List<String> lines = new ArrayList<>();
        String current = "";
        for (String word : line.split("(?<=\\S)(?= )", -1)) {
            if (current.isEmpty() || width(current + word) <= columns) {
                current += word;
            } else {
                lines.add(current);
                current = word.stripLeading();
            }
        }
        lines.add(current);
        return lines;
    }

    /**
     * Aligns the rows in columns, two spaces apart. A column that is empty in every row is omitted.
     */
    public static String table(List<List<String>> rows) {
        int[] widths = new int[rows.isEmpty() ? 0 : rows.get(0).size()];
        rows.forEach(row -> Arrays.setAll(widths, i -> Math.max(widths[i], width(row.get(i)))));
        List<String> lines = new ArrayList<>();
        for (List<String> row : rows) {
            StringBuilder line = new StringBuilder();
            for (int i = 0; i < widths.length; i++) {
                line.append(widths[i] == 0 ? "" : pad(row.get(i), widths[i] + 2));
            }
            lines.add(line.toString().stripTrailing());
        }
        return String.join("\n", lines);
    }

    /**
     * Pads or truncates the text to exactly this many columns.
     */
    public static String pad(String text, int columns) {
        String fitted = fit(text, columns);
        return fitted + " ".repeat(Math.max(0, columns - width(fitted)));
    }
}
