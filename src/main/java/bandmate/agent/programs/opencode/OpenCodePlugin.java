package bandmate.agent.programs.opencode;

import bandmate.agent.connect.Connector;
import bandmate.agent.connect.FileConnector;
import bandmate.agent.connect.PluginFiles;
import bandmate.agent.connect.Product;
import bandmate.agent.connect.Transcripts;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * Our plugin for OpenCode. The same files serve both of its versions, so an upgrade needs nothing from us: version 1
 * runs {@code plugins/bandmate.ts}, and each terminal of version 2 runs {@code plugins/bandmate/tui.ts}.
 */
final class OpenCodePlugin {
    /** OpenCode 2 wants a plugin to export an object. Before this version, OpenCode 1 took only functions. */
    private static final String LEAST_VERSION = "1.3.4";

    private OpenCodePlugin() {}

    static Connector connector(Path configFolder, Path stateFolder) {
        // Its sessions are in a database, but its list of prompts shows when it was last used.
        Transcripts prompts = new Transcripts(stateFolder, "");
        return new FileConnector(
                new Product(OpenCodeAdapter.NAME, "OpenCode", LEAST_VERSION, List.of("1.19.5", "2.2.5"), prompts),
                () -> files(configFolder.resolve("plugins/bandmate")),
                "Restart any OpenCode that is open. When it has any plugin, OpenCode 1 first runs its own npm install, so offline it stays blank for about 70 s, unless you set npm_config_offline=true.");
    }

    private static PluginFiles files(Path folder) {
        return new PluginFiles(
                        folder,
                        Map.of(
                                "../bandmate.ts",
                                PluginFiles.packaged(OpenCodePlugin.class, "bandmate.ts"),
                                "dialogs.ts",
                                PluginFiles.packaged(OpenCodePlugin.class, "dialogs.ts"),
                                "sessions.ts",
                                PluginFiles.packaged(OpenCodePlugin.class, "sessions.ts"),
                                "tui.ts",
                                PluginFiles.packaged(OpenCodePlugin.class, "tui.ts")))
                .withTypeScriptReporter();
    }
}
