package bandmate.agent.opencode;

import bandmate.agent.connect.Connector;
import bandmate.agent.connect.PluginFiles;
import java.nio.file.Path;
import java.util.Map;

/** OpenCode loads each module in its {@code plugins}, so none of the user's files is edited. */
record OpenCodePlugin(Path folder) implements Connector {
    private PluginFiles files() {
        return new PluginFiles(
                folder,
                Map.of(
                        "../bandmate.ts", PluginFiles.packaged(OpenCodePlugin.class, "bandmate.ts"),
                        "inbox.sh", PluginFiles.shared("inbox.sh"),
                        "tell.sh", PluginFiles.shared("tell.sh")));
    }

    @Override
    public String title() {
        return "OpenCode";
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
        return "Restart any OpenCode that is open. With any plugin it first waits for an npm install of its own, so offline it stays blank for about 70 s, unless you set npm_config_offline=true.";
    }
}
