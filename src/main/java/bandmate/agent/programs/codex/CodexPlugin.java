package bandmate.agent.programs.codex;

import bandmate.agent.connect.Connector;
import bandmate.agent.connect.PluginFiles;
import bandmate.agent.connect.Product;
import bandmate.agent.connect.Transcripts;
import bandmate.base.PlainText;
import bandmate.base.Problem;
import bandmate.base.files.SafeFile;
import bandmate.base.json.Json;
import bandmate.base.process.Programs;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Codex installs plugins from a marketplace, and records both in its own config. We write our marketplace into Codex's
 * folder, so that it remains valid if bandmate is moved or removed.
 */
record CodexPlugin(Path configFolder) implements Connector {
    private static final String MARKETPLACE = "bandmate";
    private static final String ID = "bandmate@" + MARKETPLACE;
    /** The longest timeout that Codex allows for a SessionEnd hook. */
    private static final int TIMEOUT_SECONDS = 3;

    private static final Map<String, String> KINDS = Map.ofEntries(
            Map.entry("SessionStart", "start"),
            Map.entry("UserPromptSubmit", "prompt"),
            Map.entry("PreToolUse", "working"),
            Map.entry("PermissionRequest", "waiting"),
            Map.entry("PostToolUse", "tool-end"),
            Map.entry("PreCompact", "compacting"),
            Map.entry("PostCompact", "compacted"),
            Map.entry("SubagentStart", "subagent-start"),
            Map.entry("SubagentStop", "subagent-stop"),
            Map.entry("Interrupt", "idle"),
            Map.entry("Stop", "done"),
            Map.entry("SessionEnd", "end"));

    private record Marketplace(String name, List<Plugin> plugins) {}

    private record Plugin(String name, Source source) {}

    private record Source(String source, String path) {}

    private record Hook(String type, String command, int timeout) {}

    private PluginFiles files() {
        String hooks = PluginFiles.hooksFile(
                KINDS,
                kind -> new Hook("command", PluginFiles.command("\"$PLUGIN_ROOT/report.sh\"", kind), TIMEOUT_SECONDS));
        return new PluginFiles(
                        configFolder.resolve("bandmate-marketplace"),
                        Map.of(
                                ".agents/plugins/marketplace.json",
                                Json.writeIndented(new Marketplace(
                                        MARKETPLACE, List.of(new Plugin("bandmate", new Source("local", "./plugin"))))),
                                "plugin/.codex-plugin/plugin.json",
                                PluginFiles.manifest("Codex"),
                                "plugin/hooks/hooks.json",
                                hooks,
                                "plugin/report.sh",
                                PluginFiles.packaged(CodexPlugin.class, "report.sh"),
                                "plugin/find-terminal.sh",
                                PluginFiles.packaged(CodexPlugin.class, "find-terminal.sh")))
                .withShared("plugin/");
    }

    @Override
    public Product product() {
        return new Product(
                CodexAdapter.NAME,
                "Codex",
                "0",
                List.of("0.177.3"),
                new Transcripts(configFolder.resolve("sessions"), "\"role\":\"assistant\""));
    }

    @Override
    public Instant connectedAt() {
        return files().writtenAt();
    }

    @Override
    public Status status() {
        Status fileStatus = files().status();
        if (fileStatus == Status.NOT_CONNECTED || !has("plugins", ID)) {
            return Status.NOT_CONNECTED;
        }
        boolean disabled = Pattern.compile(table("plugins", ID) + "[^\\[]*^\\s*enabled\\s*=\\s*false")
                .matcher(config())
                .find();
        return fileStatus == Status.CONNECTED && (disabled || !config().contains(ID + ":hooks/"))
                ? Status.NOT_TRUSTED
                : fileStatus;
    }

    private String config() {
        return SafeFile.read(configFolder.resolve("config.toml"));
    }

    private boolean has(String section, String name) {
        return Pattern.compile(table(section, name)).matcher(config()).find();
    }

    private static String table(String section, String name) {
        return "(?m)^\\s*\\[" + section + "\\.[\"']?" + name + "[\"']?]";
    }

    @Override
    public void connect() {
        requireProgram();
        boolean isFirstConnect = files().status() == Status.NOT_CONNECTED;
        files().write();
        try {
            plugin("marketplace", "add", files().folder().toString());
            plugin("add", ID);
        } catch (Problem refused) {
            if (isFirstConnect && !has("marketplaces", MARKETPLACE)) {
                files().remove();
            }
            throw refused;
        }
    }

    @Override
    public void disconnect() {
        if (files().status() == Status.NOT_CONNECTED) {
            return;
        }
        if (has("plugins", ID)) {
            requireProgram();
            plugin("remove", ID);
        }
        if (has("marketplaces", MARKETPLACE)) {
            requireProgram();
            plugin("marketplace", "remove", MARKETPLACE);
        }
        files().remove();
    }

    private static void requireProgram() {
        if (!Programs.isOnPath(CodexAdapter.NAME)) {
            throw new Problem("codex is not on PATH, and bandmate needs it to add or remove the plugin");
        }
    }

    private static void plugin(String... words) {
        Programs.Result result = Programs.run(List.of(CodexAdapter.NAME, "plugin"), List.of(words));
        if (!result.succeeded()) {
            throw new Problem(
                    "'codex plugin " + words[0] + "' failed: " + PlainText.fit(PlainText.of(result.output()), 300));
        }
    }

    @Override
    public String whatToExpect() {
        return "When Codex next starts it says \"Hooks need review\". Choose to trust them, and do so again after you upgrade bandmate. A session appears at its first prompt.";
    }

    @Override
    public String howToTrust() {
        return "Start codex, and trust the hooks when it asks, or enable them under /hooks and /plugins.";
    }
}
