package bandmate.agent.programs.codex;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import bandmate.agent.model.ContextUsage;
import bandmate.agent.model.Origin;
import bandmate.agent.tracking.Evidence;
import bandmate.agent.tracking.Role;
import bandmate.agent.tracking.TranscriptTail;
import bandmate.base.Problem;
import bandmate.base.files.SafeFile;
import bandmate.base.json.Json;
import bandmate.base.process.Processes;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Codex sends no event for an API error, for the offer of a plan, or when a tool is allowed. */
final class CodexEvidence implements Evidence {
    private static final String EVENT = "\"type\":\"event_msg\",\"payload\":{\"type\":\"";

    private static final Pattern PARENT = Pattern.compile("\"forked_from_id\":\"([\\w-]+)\"");
    private static final Pattern EDITOR =
            Pattern.compile("\"originator\":\"(?!codex-tui\"|codex_cli_rs\"|codex_exec\")");
    private static final int HEAD_BYTES = 2_048;

    private record Server(long pid) {}

    private final TranscriptTail transcript = new TranscriptTail(CodexEvidence::meaningOf, this::readUsage);
    private final Path usualFolder;
    private Optional<Role> role = Optional.empty();
    private Optional<ContextUsage> usage = Optional.empty();

    CodexEvidence(Path usualFolder) {
        this.usualFolder = usualFolder;
    }

    /** A conversation opened with /side says so in its transcript's first line, or has no transcript. */
    @Override
    public Role role(Origin origin, Processes processes) {
        if (origin.transcript().isEmpty()) {
            return new Role.Side("");
        }
        role = role.or(() -> headOf(origin.transcript()).map(CodexEvidence::roleIn));
        return role.orElse(Role.ORDINARY);
    }

    private static Optional<String> headOf(String transcript) {
        File file = new File(transcript);
        if (!file.isFile() || file.length() == 0) {
            return Optional.empty();
        }
        try (InputStream in = new FileInputStream(file)) {
            return Optional.of(new String(in.readNBytes(HEAD_BYTES), ISO_8859_1));
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }

    private static Role roleIn(String head) {
        Matcher parent = PARENT.matcher(head);
        if (head.contains("\"attached_thread\":true") && parent.find()) {
            return new Role.Side(parent.group(1));
        }
        return EDITOR.matcher(head).find() ? new Role.InEditor() : Role.ORDINARY;
    }

    @Override
    public Optional<Ending> silentEnding(Origin origin) {
        return transcript.endingIn(origin.transcript());
    }

    @Override
    public Optional<ContextUsage> usage() {
        return usage;
    }

    private void readUsage(String line) {
        if (line.contains(EVENT + "token_count\"")) {
            usage = TokenCount.usageIn(line).or(this::usage);
        }
    }

    /** Inside a prompt or a tool's output these quotes would be escaped. */
    private static TranscriptTail.Meaning meaningOf(String line) {
        if (line.contains(EVENT + "turn_aborted\"")) {
            return TranscriptTail.Meaning.INTERRUPTED;
        } else if (line.contains(EVENT + "task_complete\"") && line.contains(",\"error\":{")) {
            return TranscriptTail.Meaning.FAILED;
        } else if (line.contains(EVENT + "item_completed\"") && line.contains("\"item\":{\"type\":\"Plan\"")) {
            return TranscriptTail.Meaning.PROPOSES_PLAN;
        }
        return line.contains(EVENT + "task_started\"")
                ? TranscriptTail.Meaning.GOES_ON
                : TranscriptTail.Meaning.NOTHING;
    }

    /** One server runs the tools of all sessions, and tells each tool whose it is. */
    @Override
    public Map<Long, Instant> toolProcesses(Origin origin, Processes processes) {
        Map<Long, Instant> tools =
                new HashMap<>(processes.childrenOf(origin.process().pid()));
        serverOf(origin).ifPresent(server -> tools.putAll(processes.childrenOf(server.pid())));
        tools.keySet()
                .removeIf(tool -> !processes.variableOf(tool, "CODEX_THREAD_ID").equals(origin.session()));
        return tools;
    }

    /** A transcript is FOLDER/sessions/…, so it tells each session's own CODEX_HOME. */
    private Optional<Server> serverOf(Origin origin) {
        int sessions = origin.transcript().lastIndexOf("/sessions/");
        File record = new File((sessions > 0 ? origin.transcript().substring(0, sessions) : usualFolder)
                + "/app-server-daemon/daemon.pid");
        try {
            return record.isFile()
                    ? Optional.of(Json.read(Server.class, SafeFile.read(record.toPath()), record.getName()))
                    : Optional.empty();
        } catch (Problem unreadable) {
            return Optional.empty();
        }
    }
}
