package bandmate.cli.lab;

import bandmate.base.PlainText;
import java.util.Locale;

/**
 * Formats bars and numbers as text.
 */
public final class Chart {
    private static final String EIGHTHS = " ▏▎▍▌▋▊▉";

    private Chart() {}

    /**
     * A bar exactly this many columns wide, filled to a fraction from 0 to 1.
     */
    public static String bar(double fraction, int columns) {
        int eighths = (int) Math.round(Math.max(0, Math.min(1, fraction)) * columns * 8);
        return PlainText.pad("█".repeat(eighths / 8) + (eighths % 8 == 0 ? "" : EIGHTHS.charAt(eighths % 8)), columns);
    }

    public static String format(String format, Object... values) {
        return String.format(Locale.ROOT, format, values);
    }

    static double rounded(double value, int decimals) {
        double scale = Math.pow(10, decimals);
        return Math.round(value * scale) / scale;
    }
}
