package bandmate.agent.programs.gemini;

import bandmate.agent.connect.Connector;
import bandmate.agent.model.Need;
import bandmate.agent.model.Origin;
import bandmate.agent.model.Task;
import bandmate.agent.tracking.Adapter;
import bandmate.agent.tracking.Evidence;
import bandmate.agent.tracking.TranscriptTail;
import bandmate.base.files.Folders;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;

/** Gemini CLI. {@code configFolder} is its {@code .gemini}. */
public record GeminiAdapter(Path configFolder) implements Adapter {
    /** As its report.sh gives it. */
    public static final String NAME = "gemini";

    public static GeminiAdapter of(Map<String, String> environment, Path home) {
        return new GeminiAdapter(
                Folders.absolute(environment, "GEMINI_CLI_HOME").orElse(home).resolve(".gemini"));
    }

    @Override
    public Task taskOf(String tool) {
        return switch (tool) {
            case "read_file", "read_many_files", "list_directory", "glob", "grep_search", "search_file_content" ->
                Task.READING;
            case "write_file", "replace" -> Task.EDITING;
            case "run_shell_command" -> Task.RUNNING;
            case "web_fetch", "google_web_search" -> Task.BROWSING;
            case "invoke_agent" -> Task.DELEGATING;
            default -> Task.THINKING;
        };
    }

    @Override
    public Need needOf(String tool) {
        return switch (tool) {
            case "ask_user" -> Need.QUESTION;
            case "exit_plan_mode" -> Need.PLAN;
            default -> Need.PERMISSION;
        };
    }

    @Override
    public Duration outcomeDelay() {
        return Duration.ofSeconds(1);
    }

    /** Neither Esc nor a refusal sends an event. */
    @Override
    public Evidence newEvidence() {
        TranscriptTail transcript = new TranscriptTail(GeminiAdapter::meaningOf);
        return new Evidence() {
            @Override
            public Optional<Ending> silentEnding(Origin origin) {
                return transcript.endingIn(origin.transcript());
            }
        };
    }

    /** Inside a prompt or a tool's output these quotes would be escaped. The results of cancelled tools come last, and say nothing. */
    private static TranscriptTail.Meaning meaningOf(String line) {
        if (line.contains("\"type\":\"info\",\"content\":\"Request cancelled.\"")) {
            return TranscriptTail.Meaning.INTERRUPTED;
        } else if (line.contains("\"type\":\"error\",\"content\":\"[API Error")) {
            return TranscriptTail.Meaning.FAILED;
        }
        return line.contains("\"type\":\"user\",\"content\":[{\"text\"") && !line.startsWith("{\"$")
                ? TranscriptTail.Meaning.GOES_ON
                : TranscriptTail.Meaning.NOTHING;
    }

    @Override
    public Optional<Connector> connector() {
        return Optional.of(GeminiExtension.connector(configFolder));
    }
}
