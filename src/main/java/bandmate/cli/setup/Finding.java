package bandmate.cli.setup;

import bandmate.base.PlainText;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One thing that the doctor looked at. {@code fix} is empty when all is well. */
public record Finding(String subject, String found, String fix) {
    private static final int INDENT = 15;

    static Finding fine(String subject, String found) {
        return new Finding(subject, found, "");
    }

    static Finding unless(boolean fine, String subject, String found, String fix) {
        return new Finding(subject, found, fine ? "" : fix);
    }

    /** The subject in a column of its own, beside text that is wrapped to this width. */
    public String format(int columns) {
        return (fix.isEmpty() ? "  " : "! ")
                + PlainText.pad(subject, INDENT - 2)
                + Stream.of(PlainText.of(found), fix.isEmpty() ? "" : "Fix: " + fix)
                        .filter(text -> !text.isEmpty())
                        .flatMap(text -> PlainText.breakAtSpaces(text, columns - INDENT).stream())
                        .collect(Collectors.joining("\n" + " ".repeat(INDENT)));
    }

    /** As {@code doctor --json} prints it. */
    public record Check(
            String name, boolean ok, String value, @Nullable String fix) {}

    public Check toCheck() {
        return new Check(subject, fix.isEmpty(), PlainText.of(found), fix.isEmpty() ? null : fix);
    }
}
