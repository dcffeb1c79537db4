package bandmate.agent.programs.claude;

import bandmate.agent.connect.Product;
import bandmate.agent.connect.Transcripts;
import bandmate.agent.model.Need;
import bandmate.agent.model.Task;
import bandmate.agent.tracking.Adapter;
import bandmate.agent.tracking.Evidence;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Claude Code. {@code configFolder} is where its records are looked for when its hooks do not tell. */
public record ClaudeAdapter(Path configFolder) implements Adapter {
    /** As hooks/report.sh gives it. */
    public static final String NAME = "claude";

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
        return new ClaudeEvidence(configFolder);
    }
}
