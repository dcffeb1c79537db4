package bandmate.agent.programs.copilot;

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

/** GitHub's Copilot CLI. {@code configFolder} is its COPILOT_HOME. */
public record CopilotAdapter(Path configFolder) implements Adapter {
    /** As its report.sh gives it. */
    public static final String NAME = "copilot";

    public static CopilotAdapter of(Map<String, String> environment, Path home) {
        return new CopilotAdapter(Folders.absolute(environment, "COPILOT_HOME").orElse(home.resolve(".copilot")));
    }

    @Override
    public Task taskOf(String tool) {
        return switch (tool) {
            case "view", "glob", "grep", "rg" -> Task.READING;
            case "create", "edit", "apply_patch" -> Task.EDITING;
            case "bash", "read_bash", "write_bash", "stop_bash" -> Task.RUNNING;
            case "web_fetch", "web_search" -> Task.BROWSING;
            case "task", "read_agent", "write_agent" -> Task.DELEGATING;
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

    @Override
    public Evidence newEvidence() {
        return new CopilotEvidence();
    }

    @Override
    public Optional<Connector> connector() {
        return Optional.of(CopilotHooks.connector(configFolder));
    }
}
