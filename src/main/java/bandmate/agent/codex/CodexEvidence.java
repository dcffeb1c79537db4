package bandmate.agent.codex;

import bandmate.Problem;
import bandmate.agent.Evidence;
import bandmate.agent.Origin;
import bandmate.agent.TranscriptTail;
import bandmate.system.Processes;
import bandmate.system.SafeFile;
import bandmate.text.Json;
import java.io.File;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Codex sends no event for an API error, or when a tool is allowed. */
final class CodexEvidence implements Evidence {
    private static final String EVENT = "\"type\":\"event_msg\",\"payload\":{\"type\":\"";

    private record Server(long pid) {}

    private final TranscriptTail transcript = new TranscriptTail(CodexEvidence::meaningOf);
    private final Path usualFolder;

    CodexEvidence(Path usualFolder) {
        this.usualFolder = usualFolder;
    }

    @Override
    public Optional<Ending> silentEnding(Origin origin) {
        return transcript.endingIn(origin.transcript());
    }

    /** Inside a prompt or a tool's output these quotes would be escaped. */
    private static TranscriptTail.Meaning meaningOf(String line) {
        if (line.contains(EVENT + "turn_aborted\"")) {
            return TranscriptTail.Meaning.INTERRUPTED;
        } else if (line.contains(EVENT + "task_complete\"") && line.contains(",\"error\":{")) {
            return TranscriptTail.Meaning.FAILED;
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
