package bandmate.agent.programs.pi;

import bandmate.agent.connect.Connector;
import bandmate.agent.model.Need;
import bandmate.agent.model.Task;
import bandmate.agent.tracking.Adapter;
import bandmate.agent.tracking.Evidence;
import bandmate.base.files.Folders;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/** pi, of which our extension reports all that we know. {@code configFolder} is its PI_CODING_AGENT_DIR. */
public record PiAdapter(Path configFolder) implements Adapter {
    /** As its extension gives it. */
    public static final String NAME = "pi";

    /** pi expands a leading ~ in the variable. */
    public static PiAdapter of(Map<String, String> environment, Path home) {
        String folder = environment.getOrDefault("PI_CODING_AGENT_DIR", "");
        return new PiAdapter(folder.isEmpty() ? home.resolve(".pi/agent") : Folders.pathOf(folder, home));
    }

    @Override
    public Task taskOf(String tool) {
        return switch (tool) {
            case "read", "grep", "find", "ls" -> Task.READING;
            case "edit", "write" -> Task.EDITING;
            case "bash" -> Task.RUNNING;
            default -> Task.THINKING;
        };
    }

    /** Only other extensions open dialogs, and ours reports the kind of dialog in place of a tool. */
    @Override
    public Need needOf(String tool) {
        return tool.equals("confirm") ? Need.PERMISSION : Need.QUESTION;
    }

    @Override
    public Evidence newEvidence() {
        return Evidence.HOOKS_ONLY;
    }

    @Override
    public Optional<Connector> connector() {
        return Optional.of(PiExtension.connector(configFolder));
    }
}
