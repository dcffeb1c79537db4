package bandmate.pet.store;

import bandmate.base.Problem;
import bandmate.base.files.Folders;
import bandmate.base.files.PrivateFiles;
import bandmate.base.files.SafeFile;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The file that says whether bandmate is off. It is one line: "off" or "on", then the period's start and any end, in epoch milliseconds. */
public record OffSwitch(Path file) {

    /** A damaged file counts as off, since a pet must not appear in a screen share. Switching on replaces it. */
    private static final OffPeriod DAMAGED = new OffPeriod(Instant.EPOCH, Optional.empty(), false);

    public static OffSwitch in(Folders folders) {
        return new OffSwitch(folders.state().resolve("off"));
    }

    /** Fails if the folder cannot be entered, since nothing is then known and nothing can be changed. */
    public OffPeriod read() {
        if (!SafeFile.exists(file)) {
            return OffPeriod.NONE;
        }
        try {
            String text = SafeFile.read(file).strip();
            return text.isEmpty() ? OffPeriod.NONE : parse(text);
        } catch (Problem unreadable) {
            return DAMAGED;
        }
    }

    private static OffPeriod parse(String text) {
        Matcher line = Pattern.compile("(on|off) (\\d{1,14})(?: (\\d{1,14}))?").matcher(text);
        if (!line.matches()) {
            return DAMAGED;
        }
        return new OffPeriod(
                instantOf(line.group(2)),
                Optional.ofNullable(line.group(3)).map(OffSwitch::instantOf),
                line.group(1).equals("on"));
    }

    private static Instant instantOf(String millis) {
        return Instant.ofEpochMilli(Long.parseLong(millis));
    }

    /** With no length, it stays off until {@link #turnOn}. */
    public OffPeriod turnOff(Instant now, Optional<Duration> length) {
        OffPeriod before = read();
        // A period that is extended keeps its start, so that its outcomes so far stay silent.
        Instant since = before.isOffAt(now) && before.since().isBefore(now) ? before.since() : now;
        return write(new OffPeriod(since, length.map(now::plus), false));
    }

    public OffPeriod turnOn(Instant now) {
        OffPeriod before = read();
        return before.isOffAt(now) ? write(new OffPeriod(before.since(), Optional.of(now), true)) : before;
    }

    private OffPeriod write(OffPeriod period) {
        String line = (period.ended() ? "on " : "off ")
                + period.since().toEpochMilli()
                + period.until().map(end -> " " + end.toEpochMilli()).orElse("");
        try {
            PrivateFiles.createFolder(file.resolveSibling(""));
            SafeFile.locked(file.resolveSibling(".off.lock"), () -> SafeFile.replace(file, line + "\n"));
        } catch (IOException e) {
            throw new Problem("cannot write " + file, e);
        }
        return period;
    }
}
