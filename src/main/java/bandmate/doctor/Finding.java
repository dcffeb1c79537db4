package bandmate.doctor;

import bandmate.text.PlainText;
import org.jspecify.annotations.Nullable;

/** One thing that the doctor looked at. {@code fix} is empty when all is well. */
public record Finding(String subject, String found, String fix) {
    static Finding fine(String subject, String found) {
        return new Finding(subject, found, "");
    }

    static Finding unless(boolean fine, String subject, String found, String fix) {
        return new Finding(subject, found, fine ? "" : fix);
    }

    public String line() {
        return (fix.isEmpty() ? "  " : "! ")
                + PlainText.pad(subject, 13)
                + PlainText.of(found)
                + (fix.isEmpty() ? "" : "\n" + " ".repeat(15) + "Fix: " + fix);
    }

    /** As {@code doctor --json} prints it. */
    public record Check(
            String name, boolean ok, String value, @Nullable String fix) {}

    public Check toCheck() {
        return new Check(subject, fix.isEmpty(), PlainText.of(found), fix.isEmpty() ? null : fix);
    }
}
