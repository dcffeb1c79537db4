package bandmate.agent.programs.copilot;

import bandmate.agent.connect.Connector;
import bandmate.agent.connect.FileConnector;
import bandmate.agent.connect.PluginFiles;
import bandmate.agent.connect.Product;
import bandmate.agent.connect.Transcripts;
import bandmate.base.json.Json;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Our hooks for Copilot CLI, which loads every JSON file in {@code hooks}. */
final class CopilotHooks {
    private static final int TIMEOUT_SECONDS = 5;
    private static final Map<String, String> KINDS = Map.of(
            "sessionStart", "start",
            "userPromptSubmitted", "prompt",
            "preToolUse", "working",
            "notification", "waiting",
            "postToolUse", "tool-end",
            "postToolUseFailure", "failed",
            "subagentStart", "subagent-start",
            "subagentStop", "subagent-stop",
            "agentStop", "done",
            "sessionEnd", "end");

    private record HooksFile(int version, Map<String, List<Hook>> hooks) {}

    private record Hook(String type, String bash, int timeoutSec) {}

    private CopilotHooks() {}

    static Connector connector(Path configFolder) {
        Transcripts transcripts = new Transcripts(configFolder.resolve("session-state"), "\"assistant.message\"");
        return new FileConnector(
                new Product(CopilotAdapter.NAME, "Copilot CLI", "0", List.of("1.0.102"), transcripts),
                () -> files(configFolder.resolve("hooks/bandmate")),
                "Restart any Copilot that is open. A session appears at its first prompt.");
    }

    private static PluginFiles files(Path folder) {
        Map<String, List<Hook>> hooks = new TreeMap<>();
        KINDS.forEach((event, kind) -> hooks.put(
                event,
                List.of(new Hook("command", PluginFiles.command(folder.resolve("report.sh"), kind), TIMEOUT_SECONDS))));
        return new PluginFiles(
                        folder,
                        Map.of(
                                "../bandmate.json",
                                Json.writeIndented(new HooksFile(1, hooks)),
                                "report.sh",
                                PluginFiles.packaged(CopilotHooks.class, "report.sh")))
                .withShared("");
    }
}
