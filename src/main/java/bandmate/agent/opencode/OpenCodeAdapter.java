package bandmate.agent.opencode;

import bandmate.agent.Adapter;
import bandmate.agent.Evidence;
import bandmate.agent.Need;
import bandmate.agent.Origin;
import bandmate.agent.connect.Connector;
import bandmate.behaviour.Task;
import bandmate.system.Folders;
import bandmate.system.Processes;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;

/** OpenCode, whose events leave nothing out. {@code configFolder} is its own. */
public record OpenCodeAdapter(Path configFolder) implements Adapter {
    /** As its plugin gives it. */
    public static final String NAME = "opencode";

    public static OpenCodeAdapter of(Map<String, String> environment, Path home) {
        return new OpenCodeAdapter(Folders.absolute(environment, "XDG_CONFIG_HOME")
                .orElse(home.resolve(".config"))
                .resolve("opencode"));
    }

    @Override
    public Task taskOf(String tool) {
        return switch (tool) {
            case "read", "grep", "glob", "list", "lsp", "codesearch" -> Task.READING;
            case "edit", "multiedit", "write", "patch", "apply_patch" -> Task.EDITING;
            case "bash" -> Task.RUNNING;
            case "webfetch", "websearch" -> Task.BROWSING;
            case "task" -> Task.DELEGATING;
            default -> Task.THINKING;
        };
    }

    @Override
    public Need needOf(String tool) {
        return tool.equals("question") ? Need.QUESTION : Need.PERMISSION;
    }

    /** OpenCode reports each answer, so a process that it starts during a dialog does not mean one. */
    @Override
    public Evidence newEvidence() {
        return new Evidence() {
            @Override
            public Map<Long, Instant> toolProcesses(Origin origin, Processes processes) {
                return Map.of();
            }
        };
    }

    @Override
    public Optional<Connector> connector() {
        return Optional.of(OpenCodePlugin.connector(configFolder.resolve("plugins/bandmate")));
    }
}
