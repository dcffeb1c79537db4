package bandmate.agent.programs.claude;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import bandmate.agent.model.Activity;
import bandmate.agent.model.Need;
import bandmate.agent.model.Origin;
import bandmate.agent.tracking.Evidence;
import bandmate.agent.tracking.Report;
import bandmate.agent.tracking.Role;
import bandmate.base.Ages;
import bandmate.base.Problem;
import bandmate.base.json.Json;
import bandmate.base.process.ProcessId;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The file in which a Claude Code process keeps its own state, {@code sessions/PID.json}. It is not documented, so one
 * that is absent or has another shape gives no report.
 */
final class SessionRecord {
    private static final int MOST_BYTES = 64 << 10;

    /** A file that does not parse may be half written, for this long. */
    private static final Duration WRITING_TIME = Duration.ofSeconds(1);

    private static final Duration CLOCK_ERROR = Duration.ofMinutes(1);

    private record Fields(
            @Nullable String sessionId,
            @Nullable Object procStart,
            @Nullable String cwd,
            @Nullable String name,
            @Nullable String nameSource,
            @Nullable String status,
            @Nullable String waitingFor,
            long statusUpdatedAt,
            @Nullable Object kind,
            @Nullable Object spare,
            @Nullable Object unwatched,
            @Nullable Object jobId,
            @Nullable Object parkedJobId) {
        boolean isInBackground() {
            return "bg".equals(kind);
        }
    }

    private final Path usualFolder;
    private Optional<Evidence.SelfReport> report = Optional.empty();
    private Role role = Role.ORDINARY;
    private String reported = "";
    private @Nullable File file;

    SessionRecord(Path usualFolder) {
        this.usualFolder = usualFolder;
    }

    /** The file is small, and a rewrite may keep its size and its time, so its text is what is compared. */
    Optional<Evidence.SelfReport> read(Origin origin, Instant now) {
        File found = file != null && file.isFile() ? file : locate(origin);
        file = found;
        if (!found.isFile()) {
            return Optional.empty();
        }
        try (InputStream in = new FileInputStream(found)) {
            String text = new String(in.readNBytes(MOST_BYTES), UTF_8);
            if (!text.equals(reported)) {
                Fields fields = Json.read(Fields.class, text, found.getName());
                report = reportOf(fields, origin.process(), modified(found));
                role = report.isPresent() ? roleOf(fields) : Role.ORDINARY;
                reported = text;
            }
            return report;
        } catch (IOException | Problem unreadable) {
            return Ages.isUnder(WRITING_TIME, modified(found), now) ? report : Optional.empty();
        }
    }

    /** As of the last record that was read, so that it still holds while the process exits. */
    Role role() {
        return role;
    }

    private static Role roleOf(Fields fields) {
        if (fields.spare() instanceof Boolean spare && spare) {
            return new Role.Spare();
        } else if (fields.parkedJobId() instanceof String job) {
            return new Role.MovedToBackground(job);
        } else if (!fields.isInBackground()) {
            return Role.ORDINARY;
        }
        String job = fields.jobId() instanceof String id && id.matches("\\w[\\w-]{0,63}") ? id : "";
        return new Role.Background(
                job,
                job.isEmpty() ? "claude agents" : "claude attach " + job,
                !(fields.unwatched() instanceof Boolean unwatched && unwatched));
    }

    /** A transcript is FOLDER/projects/PROJECT/ID.jsonl, so it tells each session's own CLAUDE_CONFIG_DIR. */
    private File locate(Origin origin) {
        String name = "/sessions/" + origin.process().pid() + ".json";
        int projects = origin.transcript().lastIndexOf("/projects/");
        File beside = new File(origin.transcript().substring(0, Math.max(0, projects)) + name);
        return projects > 0 && beside.isFile() ? beside : new File(usualFolder + name);
    }

    private static Instant modified(File file) {
        return Instant.ofEpochMilli(file.lastModified());
    }

    private static Optional<Evidence.SelfReport> reportOf(Fields fields, ProcessId process, Instant modified) {
        if (fields.sessionId() == null || fields.sessionId().isEmpty() || isOfAnEarlierProcess(fields, process)) {
            return Optional.empty();
        }
        long updated = fields.statusUpdatedAt();
        // No status can have begun after the file was written.
        Instant since = updated > 0 && updated <= modified.plus(CLOCK_ERROR).toEpochMilli()
                ? Instant.ofEpochMilli(updated)
                : modified;
        return Optional.of(new Evidence.SelfReport(
                fields.sessionId(),
                givenName(fields),
                requireNonNullElse(fields.cwd(), ""),
                activityOf(fields).map(activity -> new Report(activity, since)),
                needOf(fields)));
    }

    /** A process that is killed leaves its record behind. */
    private static boolean isOfAnEarlierProcess(Fields fields, ProcessId process) {
        String start = String.valueOf(fields.procStart());
        return start.matches("\\d{1,18}") && !process.isSameAs(new ProcessId(process.pid(), Long.parseLong(start)));
    }

    /** A name with no source is the user's in older versions. In the background it is taken from the conversation. */
    private static String givenName(Fields fields) {
        return "user".equals(fields.nameSource()) || (fields.nameSource() == null && !fields.isInBackground())
                ? requireNonNullElse(fields.name(), "")
                : "";
    }

    private static Need needOf(Fields fields) {
        return switch (requireNonNullElse(fields.waitingFor(), "")) {
            case "permission prompt", "sandbox request", "worker request" -> Need.PERMISSION;
            case "input needed" -> Need.QUESTION;
            case "goal proposal" -> Need.PLAN;
            default -> Need.UNKNOWN;
        };
    }

    /** A background command is not the agent's work. A dialog that the user opened, such as /config, says nothing of it. */
    private static Optional<Activity> activityOf(Fields fields) {
        return switch (requireNonNullElse(fields.status(), "")) {
            case "busy" -> Optional.of(Activity.WORKING);
            case "waiting" ->
                "dialog open".equals(fields.waitingFor()) ? Optional.empty() : Optional.of(Activity.WAITING);
            case "idle", "shell" -> Optional.of(Activity.IDLE);
            default -> Optional.empty();
        };
    }
}
