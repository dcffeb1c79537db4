package bandmate.cli;

import bandmate.agent.Adapter;
import bandmate.agent.claude.ClaudeAdapter;
import bandmate.agent.codex.CodexAdapter;
import bandmate.agent.connect.Connector;
import bandmate.agent.copilot.CopilotAdapter;
import bandmate.agent.gemini.GeminiAdapter;
import bandmate.agent.opencode.OpenCodeAdapter;
import bandmate.agent.pi.PiAdapter;
import bandmate.agent.run.RunAdapter;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The table of the programs that we can follow. */
final class KnownAgents {
    private KnownAgents() {}

    /** By the name that their hooks give, which is also that of the command. */
    static Map<String, Adapter> adapters(Map<String, String> environment, Path home) {
        Map<String, Adapter> table = new LinkedHashMap<>();
        table.put(ClaudeAdapter.NAME, ClaudeAdapter.of(environment, home));
        table.put(CodexAdapter.NAME, CodexAdapter.of(environment, home));
        table.put(GeminiAdapter.NAME, GeminiAdapter.of(environment, home));
        table.put(OpenCodeAdapter.NAME, OpenCodeAdapter.of(environment, home));
        table.put(CopilotAdapter.NAME, CopilotAdapter.of(environment, home));
        table.put(PiAdapter.NAME, PiAdapter.of(environment, home));
        table.put(RunAdapter.NAME, new RunAdapter());
        return table;
    }

    /** The agents that {@code connect} takes. */
    static Map<String, Connector> connectors(Map<String, String> environment, Path home) {
        Map<String, Connector> connectors = new LinkedHashMap<>();
        adapters(environment, home)
                .forEach(
                        (name, adapter) -> adapter.connector().ifPresent(connector -> connectors.put(name, connector)));
        return connectors;
    }

    static List<String> connectable() {
        return List.copyOf(connectors(Map.of(), Path.of("/")).keySet());
    }
}
