package bandmate.agent.claude;

import bandmate.agent.Adapter;
import bandmate.agent.Evidence;
import bandmate.agent.Need;
import bandmate.agent.Origin;
import bandmate.agent.Task;
import java.io.File;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;

/** Claude Code. {@code configFolder} is where its records are looked for when its hooks do not tell. */
public record ClaudeAdapter(Path configFolder) implements Adapter {
    /** As hooks/report.sh gives it. */
    public static final String NAME = "claude";

    public static ClaudeAdapter of(Map<String, String> environment, Path home) {
        String folder = environment.getOrDefault("CLAUDE_CONFIG_DIR", "");
        return new ClaudeAdapter(folder.isEmpty() ? home.resolve(".claude") : Path.of(folder));
    }

    @Override
    public Task taskOf(String tool) {
        return switch (tool) {
            case "Read", "Grep", "Glob", "LS", "LSP", "NotebookRead" -> Task.READING;
            case "Edit", "MultiEdit", "Write", "NotebookEdit" -> Task.EDITING;
            case "Bash", "BashOutput", "PowerShell", "Monitor" -> Task.RUNNING;
            case "WebFetch", "WebSearch" -> Task.BROWSING;
            case "Agent", "Task", "TaskOutput", "SendMessage" -> Task.DELEGATING;
            default -> Task.THINKING;
        };
    }

    @Override
    public Need needOf(String tool) {
        return switch (tool) {
            case "AskUserQuestion" -> Need.QUESTION;
            case "ExitPlanMode" -> Need.PLAN;
            default -> Need.PERMISSION;
        };
    }

    @Override
    public Evidence newEvidence() {
        SessionRecord record = new SessionRecord(configFolder);
        Transcript transcript = new Transcript();
        return new Evidence() {
            @Override
            public Optional<SelfReport> selfReport(Origin origin, Instant now) {
                return record.read(origin, now);
            }

            @Override
            public Optional<Instant> interruptedAt(Origin origin) {
                return transcript.interruptedAt(new File(origin.transcript()));
            }
        };
    }
}
