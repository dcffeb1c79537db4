package bandmate.doctor;

import bandmate.text.Json;
import bandmate.text.PlainText;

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

    public Json toJson() {
        return new Json()
                .with("name", subject)
                .with("ok", fix.isEmpty())
                .with("value", found)
                .with("fix", fix.isEmpty() ? null : fix);
    }
}
