package bandmate.agent.programs.codex;

import bandmate.agent.connect.Connector;
import bandmate.agent.model.Need;
import bandmate.agent.model.Task;
import bandmate.agent.tracking.Adapter;
import bandmate.agent.tracking.Evidence;
import bandmate.base.files.Folders;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Codex CLI. {@code configFolder} is its CODEX_HOME. */
public record CodexAdapter(Path configFolder) implements Adapter {
    /** As its report.sh gives it. */
    public static final String NAME = "codex";

    /** A hook joins a tool's namespace to its name, with nothing between them. */
    private static final Pattern SUBAGENT_TOOL = Pattern.compile("spawn_agent|(multi_agent_v\\d+|collaboration).+");

    public static CodexAdapter of(Map<String, String> environment, Path home) {
        return new CodexAdapter(Folders.absolute(environment, "CODEX_HOME").orElse(home.resolve(".codex")));
    }

    @Override
    public Task taskOf(String tool) {
        return switch (tool) {
            case "read_file", "list_dir", "grep_files", "view_image", "read_mcp_resource" -> Task.READING;
            case "apply_patch" -> Task.EDITING;
            case "Bash", "shell", "exec_command", "write_stdin" -> Task.RUNNING;
            case "web_search", "webrun" -> Task.BROWSING;
            case "wait_agent", "send_input" -> Task.DELEGATING;
            default -> SUBAGENT_TOOL.matcher(tool).matches() ? Task.DELEGATING : Task.THINKING;
        };
    }

    @Override
    public Need needOf(String tool) {
        return tool.equals("request_user_input") ? Need.QUESTION : Need.PERMISSION;
    }

    /** A hook of the user's may allow the tool, and the only sign of that is the tool's process. */
    @Override
    public Duration permissionDelay() {
        return Duration.ofMillis(1_200);
    }

    @Override
    public Duration outcomeDelay() {
        return Duration.ofSeconds(1);
    }

    @Override
    public Evidence newEvidence() {
        return new CodexEvidence(configFolder);
    }

    @Override
    public Optional<Connector> connector() {
        return Optional.of(new CodexPlugin(configFolder));
    }
}
