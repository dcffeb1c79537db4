package bandmate.cli.setup;

import static java.util.Objects.requireNonNullElse;

import bandmate.agent.connect.Product;
import bandmate.base.Problem;
import bandmate.base.Versions;
import bandmate.base.files.SafeFile;
import bandmate.base.json.Json;
import bandmate.base.process.Programs;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Looks at Claude Code, and at our plugin in it. {@code settings} are the user's own, and {@code project} is the folder that we run in. */
public record ClaudeChecks(Product claude, Path settings, Path project, HookCheck hooks) {
    /** The first Claude Code whose mods can do all that ours asks. */
    private static final String LEAST_FOR_BAND = "2.1.337";

    private static final String PLUGIN = "bandmate@bandmate";

    private record HookSwitch(@Nullable Boolean disableAllHooks) {}

    private record ListedPlugin(
            @Nullable String id,
            @Nullable String version,
            @Nullable Boolean enabled,
            @Nullable String lastUpdated) {}

    public List<Finding> findings() {
        Optional<String> version = Programs.ask(claude.command(), "--version");
        if (version.isEmpty()) {
            return List.of(
                    Finding.fine("claude code", "not on PATH. If you install it, run install.sh again"),
                    Finding.fine("plugin", "unknown without Claude Code"));
        }
        return List.of(
                Finding.unless(
                        Versions.isAtLeast(version.get(), LEAST_FOR_BAND),
                        "claude code",
                        version.get(),
                        "This version cannot draw the band. Run 'claude update', or use 'bandmate pane'."),
                plugin(
                        Programs.ask(claude.command(), "plugin", "list", "--json")
                                .orElse(""),
                        version.get()));
    }

    private Finding plugin(String listed, String claudeVersion) {
        try {
            return Stream.of(Json.read(ListedPlugin[].class, listed, "claude's list of plugins"))
                    .filter(plugin -> plugin != null && PLUGIN.equals(plugin.id()))
                    .findFirst()
                    .map(plugin -> installed(plugin, claudeVersion))
                    .orElseGet(this::notInstalled);
        } catch (Problem problem) {
            return new Finding("plugin", "Claude Code would not list its plugins", "Try 'claude plugin list'.");
        }
    }

    /** Claude Code records its plugins in its settings, which some users keep read-only. */
    private Finding notInstalled() {
        if (Files.notExists(settings) || Files.isWritable(settings)) {
            return new Finding("plugin", "not installed", "Run install.sh again, without --no-plugin.");
        }
        return Finding.unless(
                hooks.lastHeard().from(claude.command()).isPresent(),
                "plugin",
                "not installed, because " + settings + " is read-only",
                "Start Claude Code with: claude --plugin-dir "
                        + Path.of(Programs.launcher().get(0))
                                .resolveSibling("../share/bandmate/plugin")
                                .normalize());
    }

    private Finding installed(ListedPlugin plugin, String claudeVersion) {
        if (!requireNonNullElse(plugin.enabled(), true)) {
            return new Finding("plugin", "disabled", "Run 'claude plugin enable " + PLUGIN + "'.");
        }
        Optional<Path> disabling = fileThatDisablesHooks();
        if (disabling.isPresent()) {
            return new Finding(
                    "plugin",
                    "installed, but \"disableAllHooks\" in " + disabling.get() + " keeps its hooks from running",
                    "Remove that key or set it to false, and restart Claude Code.");
        }
        Finding finding = hooks.of(claude, claudeVersion, installTime(plugin));
        return new Finding(
                "plugin",
                "installed, " + requireNonNullElse(plugin.version(), "") + "; Claude Code " + finding.found(),
                finding.fix());
    }

    /** If it is not known, no session can be said to have come after it. */
    private Instant installTime(ListedPlugin plugin) {
        try {
            return Instant.parse(requireNonNullElse(plugin.lastUpdated(), ""));
        } catch (DateTimeException unknown) {
            return hooks.now();
        }
    }

    /** The files are in Claude Code's order of precedence, and the first that has the key decides. */
    private Optional<Path> fileThatDisablesHooks() {
        return Stream.of(
                        Path.of("/etc/claude-code/managed-settings.json"),
                        Path.of("/Library/Application Support/ClaudeCode/managed-settings.json"),
                        project.resolve(".claude/settings.local.json"),
                        project.resolve(".claude/settings.json"),
                        settings)
                .filter(file -> disablesHooks(file).isPresent())
                .findFirst()
                .filter(file -> disablesHooks(file).orElse(false));
    }

    private static Optional<Boolean> disablesHooks(Path file) {
        try {
            return Optional.ofNullable(Json.read(HookSwitch.class, SafeFile.read(file), file.toString())
                    .disableAllHooks());
        } catch (Problem absentOrBroken) {
            return Optional.empty();
        }
    }
}
