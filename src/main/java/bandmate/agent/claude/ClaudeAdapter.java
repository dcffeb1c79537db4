package bandmate.agent.claude;

import bandmate.agent.Adapter;
import bandmate.agent.Evidence;
import bandmate.agent.Need;
import bandmate.agent.Origin;
import bandmate.agent.Role;
import bandmate.agent.TranscriptTail;
import bandmate.agent.connect.Product;
import bandmate.agent.connect.Transcripts;
import bandmate.behaviour.Task;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Claude Code. {@code configFolder} is where its records are looked for when its hooks do not tell. */
public record ClaudeAdapter(Path configFolder) implements Adapter {
    /** As hooks/report.sh gives it. */
    public static final String NAME = "claude";

    /** Inside a prompt or a tool's output these quotes would be escaped, so neither can pass for an interrupt. */
    private static final Pattern INTERRUPT = Pattern.compile("\"(text|content)\": ?\"\\[Request interrupted by user");

    private static final Pattern MESSAGE = Pattern.compile("\"type\": ?\"(user|assistant)\"");

    public static ClaudeAdapter of(Map<String, String> environment, Path home) {
        String folder = environment.getOrDefault("CLAUDE_CONFIG_DIR", "");
        return new ClaudeAdapter(folder.isEmpty() ? home.resolve(".claude") : Path.of(folder));
    }

    public Product product() {
        return new Product(
                NAME,
                "Claude Code",
                "0",
                List.of("2.1.358"),
                new Transcripts(configFolder.resolve("projects"), "\"type\":\"assistant\""));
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
        TranscriptTail transcript = new TranscriptTail(ClaudeAdapter::meaningOf);
        return new Evidence() {
            @Override
            public Optional<SelfReport> selfReport(Origin origin, Instant now) {
                return record.read(origin, now);
            }

            @Override
            public Role role(Origin origin) {
                return record.role();
            }

            @Override
            public Optional<Ending> silentEnding(Origin origin) {
                return transcript.endingIn(origin.transcript());
            }
        };
    }

    private static TranscriptTail.Meaning meaningOf(String line) {
        if (!MESSAGE.matcher(line).find()) {
            return TranscriptTail.Meaning.NOTHING;
        }
        return INTERRUPT.matcher(line).find() ? TranscriptTail.Meaning.INTERRUPTED : TranscriptTail.Meaning.GOES_ON;
    }
}
