package bandmate.agent.gemini;

import bandmate.agent.Connector;
import bandmate.agent.PluginFiles;
import bandmate.text.Json;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Gemini CLI loads each folder in its {@code extensions}, so none of the user's files is edited. */
record GeminiExtension(Path folder) implements Connector {
    private static final int TIMEOUT_MILLIS = 5_000;
    private static final Map<String, String> KINDS = Map.of(
            "SessionStart",
            "start",
            "BeforeAgent",
            "prompt",
            "BeforeTool",
            "working",
            "Notification",
            "waiting",
            "AfterTool",
            "tool-end",
            "AfterAgent",
            "done",
            "SessionEnd",
            "end");

    private record Manifest(String name, String version, String description) {}

    private record Hook(String name, String type, String command, int timeout) {}

    private PluginFiles files() {
        String script = "'" + folder.resolve("report.sh").toString().replace("'", "'\\''") + "'";
        Map<String, Object> hooks = new TreeMap<>();
        KINDS.forEach((event, kind) -> hooks.put(
                event,
                List.of(Map.of(
                        "hooks",
                        List.of(new Hook("bandmate", "command", PluginFiles.command(script, kind), TIMEOUT_MILLIS))))));
        return new PluginFiles(
                folder,
                Map.of(
                        "gemini-extension.json",
                                Json.writeIndented(new Manifest(
                                        "bandmate", "1.0.0", "Tells bandmate's pets what Gemini is doing")),
                        "hooks/hooks.json", Json.writeIndented(Map.of("hooks", hooks)),
                        "inbox.sh", PluginFiles.shared("inbox.sh"),
                        "report.sh", PluginFiles.packaged(GeminiExtension.class, "report.sh")));
    }

    @Override
    public String title() {
        return "Gemini CLI";
    }

    @Override
    public Standing standing() {
        return files().standing();
    }

    @Override
    public void connect() {
        files().write();
    }

    @Override
    public void disconnect() {
        files().remove();
    }

    @Override
    public String whatToExpect() {
        return "Restart any Gemini that is open. It shows \"Executing Hook: bandmate\" for a moment at each step.";
    }
}
