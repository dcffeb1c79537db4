package bandmate.agent.opencode;

import bandmate.agent.connect.Connector;
import bandmate.agent.connect.FileConnector;
import bandmate.agent.connect.PluginFiles;
import java.nio.file.Path;
import java.util.Map;

/** Our plugin for OpenCode, which loads every module under {@code plugins}. */
final class OpenCodePlugin {
    private OpenCodePlugin() {}

    static Connector connector(Path folder) {
        return new FileConnector(
                "OpenCode",
                () -> files(folder),
                "Restart any OpenCode that is open. When it has any plugin, OpenCode first runs its own npm install, so offline it stays blank for about 70 s, unless you set npm_config_offline=true.");
    }

    private static PluginFiles files(Path folder) {
        return new PluginFiles(
                folder,
                Map.of(
                        "../bandmate.ts",
                        PluginFiles.packaged(OpenCodePlugin.class, "bandmate.ts"),
                        "inbox.sh",
                        PluginFiles.shared("inbox.sh"),
                        "cleanup.sh",
                        PluginFiles.shared("cleanup.sh"),
                        "tell.sh",
                        PluginFiles.shared("tell.sh")));
    }
}
