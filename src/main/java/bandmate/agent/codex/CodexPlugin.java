package bandmate.agent.codex;

import bandmate.Problem;
import bandmate.agent.connect.Connector;
import bandmate.agent.connect.PluginFiles;
import bandmate.system.Programs;
import bandmate.system.SafeFile;
import bandmate.text.Json;
import bandmate.text.PlainText;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Codex takes a plugin from a marketplace, and edits its own config for both. Ours is in its folder, so it outlives our install. */
record CodexPlugin(Path configFolder) implements Connector {
    private static final String MARKETPLACE = "bandmate";
    private static final String ID = "bandmate@" + MARKETPLACE;
    /** The most that it allows at a session's end. */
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

    private record Marketplace(String name, List<Offer> plugins) {}

    private record Offer(String name, Source source) {}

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
                                        MARKETPLACE, List.of(new Offer("bandmate", new Source("local", "./plugin"))))),
                        "plugin/.codex-plugin/plugin.json", PluginFiles.manifest("Codex"),
                        "plugin/hooks/hooks.json", hooks,
                        "plugin/inbox.sh", PluginFiles.shared("inbox.sh"),
                        "plugin/report.sh", PluginFiles.packaged(CodexPlugin.class, "report.sh"),
                        "plugin/find-terminal.sh", PluginFiles.packaged(CodexPlugin.class, "find-terminal.sh")));
    }

    @Override
    public String title() {
        return "Codex";
    }

    @Override
    public Standing standing() {
        Standing ofFiles = files().standing();
        if (ofFiles == Standing.NOT_CONNECTED || !has("plugins", ID)) {
            return Standing.NOT_CONNECTED;
        }
        boolean disabled = Pattern.compile(table("plugins", ID) + "[^\\[]*^\\s*enabled\\s*=\\s*false")
                .matcher(config())
                .find();
        return ofFiles == Standing.CONNECTED && (disabled || !config().contains(ID + ":hooks/"))
                ? Standing.NOT_ALLOWED
                : ofFiles;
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
        boolean isFirst = files().standing() == Standing.NOT_CONNECTED;
        files().write();
        try {
            plugin("marketplace", "add", files().folder().toString());
            plugin("add", ID);
        } catch (Problem refused) {
            if (isFirst && !has("marketplaces", MARKETPLACE)) {
                files().remove();
            }
            throw refused;
        }
    }

    @Override
    public void disconnect() {
        if (files().standing() == Standing.NOT_CONNECTED) {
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
            throw new Problem("codex is not on PATH, and only it can change its plugins");
        }
    }

    private static void plugin(String... words) {
        Programs.Result result = Programs.run(Stream.concat(Stream.of(CodexAdapter.NAME, "plugin"), Stream.of(words))
                .toList());
        if (!result.succeeded()) {
            throw new Problem(
                    "'codex plugin " + words[0] + "' failed: " + PlainText.fit(PlainText.of(result.output()), 300));
        }
    }

    @Override
    public String whatToExpect() {
        return "The next Codex says \"Hooks need review\": choose to trust them, as again after an upgrade of bandmate. A session appears at its first prompt.";
    }

    @Override
    public String howToAllow() {
        return "Start codex, and trust the hooks when it asks, or enable them under /hooks and /plugins.";
    }
}
