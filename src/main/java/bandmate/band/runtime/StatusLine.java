package bandmate.band.runtime;

import bandmate.agent.inbox.Inbox;
import bandmate.agent.model.Agent;
import bandmate.band.layout.CaptionLayout;
import bandmate.base.Problem;
import bandmate.pet.store.OffSwitch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/**
 * What {@code status --line} prints. Once it has been asked for, running bands keep it in a file, from which the launcher
 * answers with no JVM. The file's first line has the band's process id and the epoch second at which the text expires.
 */
public final class StatusLine {
    /** How often a band must call {@link #publish} for the file never to expire. */
    static final Duration REFRESH_INTERVAL = Duration.ofSeconds(3);

    private static final Duration LIFETIME = Duration.ofSeconds(5);
    private static final int COLUMNS = 60;

    private final Path file;
    private final OffSwitch offSwitch;
    private String published = "";

    public StatusLine(Inbox inbox, OffSwitch offSwitch) {
        this.file = inbox.folder().resolve("line");
        this.offSwitch = offSwitch;
    }

    /** Empty if no agent needs the user, or bandmate is off. */
    public String textFor(List<Agent> agents, Instant now) {
        // Tmux would take a # for the start of a format, and only tmux would read ## as one.
        return offSwitch.read().isOffAt(now)
                ? ""
                : CaptionLayout.lineOf(new Captions(now).ofNews(agents), COLUMNS)
                        .replace('#', '♯');
    }

    /** Asks the bands to keep the file from now on. */
    public void request() {
        try {
            file.toFile().createNewFile();
        } catch (IOException noInbox) {
            // No band runs, so the next call starts a JVM too.
        }
    }

    boolean isRequested() {
        return file.toFile().exists();
    }

    void publish(List<Agent> agents, Instant now) {
        long pid = ProcessHandle.current().pid();
        try {
            String contents = pid + " " + now.plus(LIFETIME).getEpochSecond() + "\n" + textFor(agents, now) + "\n";
            if (!contents.equals(published)) {
                // Each band has a temporary file of its own, so they need no lock.
                Files.move(
                        Files.writeString(file.resolveSibling(".line." + pid), contents),
                        file,
                        StandardCopyOption.ATOMIC_MOVE);
                published = contents;
            }
        } catch (IOException | Problem unavailable) {
            // The launcher finds the text expired, and starts a JVM, which names the cause.
        }
    }
}
