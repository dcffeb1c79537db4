package bandmate.agent.programs.gemini;

import bandmate.agent.connect.Connector;
import bandmate.agent.connect.FileConnector;
import bandmate.agent.connect.PluginFiles;
import bandmate.agent.connect.Product;
import bandmate.agent.connect.Transcripts;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Our extension for Gemini CLI, which loads every folder under {@code extensions}. */
final class GeminiExtension {
    private static final int TIMEOUT_MILLIS = 5_000;
    private static final Map<String, String> KINDS = Map.of(
            "SessionStart", "start",
            "BeforeAgent", "prompt",
            "BeforeTool", "working",
            "Notification", "waiting",
            "AfterTool", "tool-end",
            "AfterAgent", "done",
            "SessionEnd", "end");

    private record Hook(String name, String type, String command, int timeout) {}

    private GeminiExtension() {}

    static Connector connector(Path configFolder) {
        return new FileConnector(
                new Product(
                        GeminiAdapter.NAME,
                        "Gemini CLI",
                        "0",
                        List.of("0.72.0"),
                        new Transcripts(configFolder.resolve("tmp"), "\"type\":\"gemini\"")),
                () -> files(configFolder.resolve("extensions/bandmate")),
                "Restart any Gemini that is open. It shows \"Executing Hook: bandmate\" for a moment at each step.");
    }

    private static PluginFiles files(Path folder) {
        Path script = folder.resolve("report.sh");
        String hooks = PluginFiles.hooksFile(
                KINDS, kind -> new Hook("bandmate", "command", PluginFiles.command(script, kind), TIMEOUT_MILLIS));
        return new PluginFiles(
                        folder,
                        Map.of(
                                "gemini-extension.json",
                                PluginFiles.manifest("Gemini"),
                                "hooks/hooks.json",
                                hooks,
                                "report.sh",
                                PluginFiles.packaged(GeminiExtension.class, "report.sh")))
                .withShared("");
    }
}
