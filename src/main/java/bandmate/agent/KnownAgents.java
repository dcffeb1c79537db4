package bandmate.agent;

import bandmate.agent.connect.Connector;
import bandmate.agent.programs.claude.ClaudeAdapter;
import bandmate.agent.programs.codex.CodexAdapter;
import bandmate.agent.programs.copilot.CopilotAdapter;
import bandmate.agent.programs.gemini.GeminiAdapter;
import bandmate.agent.programs.opencode.OpenCodeAdapter;
import bandmate.agent.programs.pi.PiAdapter;
import bandmate.agent.programs.run.RunAdapter;
import bandmate.agent.tracking.Adapter;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The table of the programs that we can follow. */
public final class KnownAgents {
    private KnownAgents() {}

    /** By the name that their hooks give, which is also that of the command. */
    public static Map<String, Adapter> adapters(Map<String, String> environment, Path home) {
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
    public static Map<String, Connector> connectors(Map<String, String> environment, Path home) {
        Map<String, Connector> connectors = new LinkedHashMap<>();
        adapters(environment, home)
                .forEach(
                        (name, adapter) -> adapter.connector().ifPresent(connector -> connectors.put(name, connector)));
        return connectors;
    }

    public static List<String> connectable() {
        return List.copyOf(connectors(Map.of(), Path.of("/")).keySet());
    }
}
