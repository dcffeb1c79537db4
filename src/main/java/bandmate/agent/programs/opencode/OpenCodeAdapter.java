package bandmate.agent.programs.opencode;

import bandmate.agent.connect.Connector;
import bandmate.agent.model.Need;
import bandmate.agent.model.Task;
import bandmate.agent.tracking.Adapter;
import bandmate.agent.tracking.Evidence;
import bandmate.base.files.Folders;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/** OpenCode, of which our plugin reports all that we know. Both folders are its own. */
public record OpenCodeAdapter(Path configFolder, Path stateFolder) implements Adapter {
    /** As its plugin gives it. */
    public static final String NAME = "opencode";

    public static OpenCodeAdapter of(Map<String, String> environment, Path home) {
        return new OpenCodeAdapter(
                Folders.absolute(environment, "XDG_CONFIG_HOME")
                        .orElse(home.resolve(".config"))
                        .resolve(NAME),
                Folders.absolute(environment, "XDG_STATE_HOME")
                        .orElse(home.resolve(".local/state"))
                        .resolve(NAME));
    }

    @Override
    public Task taskOf(String tool) {
        return switch (tool) {
            case "read", "grep", "glob", "list", "lsp", "codesearch" -> Task.READING;
            case "edit", "multiedit", "write", "patch", "apply_patch" -> Task.EDITING;
            case "bash", "shell", "execute" -> Task.RUNNING;
            case "webfetch", "websearch" -> Task.BROWSING;
            case "task", "subagent" -> Task.DELEGATING;
            default -> Task.THINKING;
        };
    }

    @Override
    public Need needOf(String tool) {
        return tool.equals("question") ? Need.QUESTION : Need.PERMISSION;
    }

    @Override
    public Evidence newEvidence() {
        return Evidence.HOOKS_ONLY;
    }

    @Override
    public boolean sharesSessions() {
        return true;
    }

    @Override
    public Optional<Connector> connector() {
        return Optional.of(OpenCodePlugin.connector(configFolder, stateFolder));
    }
}
