package bandmate.doctor;

import bandmate.Problem;
import bandmate.catalog.Catalog;
import bandmate.catalog.SpriteCache;
import bandmate.session.Inbox;
import bandmate.session.InboxReader;
import bandmate.session.Kind;
import bandmate.settings.ConfigFile;
import bandmate.settings.SavedPets;
import bandmate.system.Programs;
import bandmate.text.Json;
import bandmate.text.Words;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Looks at Java, Claude Code and our own files. */
public record InstallChecks(ConfigFile config, SavedPets savedPets, Inbox inbox, Catalog catalog) {
    /** The first Claude Code whose mods can do all that ours asks. */
    private static final List<Integer> LEAST_FOR_BAND = List.of(2, 1, 337);

    private static final String PLUGIN = "bandmate@bandmate";

    public Finding java() {
        String found = Runtime.version() + " in " + System.getProperty("java.home");
        String trainedOn =
                System.getProperty("bandmate.archived", Runtime.version().toString());
        return Finding.unless(
                trainedOn.equals(Runtime.version().toString()),
                "java",
                found,
                "Java has changed since the install, so starting is slower. Run install.sh again.");
    }

    public List<Finding> claudeCode() {
        Optional<String> version = Programs.ask("claude", "--version");
        if (version.isEmpty()) {
            return List.of(
                    new Finding("claude code", "not on PATH", "Install Claude Code, then run install.sh again."),
                    Finding.fine("plugin", "unknown without Claude Code"));
        }
        return List.of(
                Finding.unless(
                        drawsBand(version.get()),
                        "claude code",
                        version.get(),
                        "This version cannot draw the band. Run 'claude update', or use 'bandmate tmux'."),
                plugin(Programs.ask("claude", "plugin", "list", "--json").orElse("")));
    }

    static boolean drawsBand(String version) {
        Matcher numbers =
                Pattern.compile("(\\d{1,6})\\.(\\d{1,6})\\.(\\d{1,6})").matcher(version);
        return numbers.find()
                && Arrays.compare(
                                IntStream.rangeClosed(1, 3)
                                        .map(part -> Integer.parseInt(numbers.group(part)))
                                        .toArray(),
                                LEAST_FOR_BAND.stream().mapToInt(part -> part).toArray())
                        >= 0;
    }

    static Finding plugin(String listed) {
        try {
            return Json.parse("{\"plugins\":" + listed + "}", "claude's list of plugins").list("plugins").stream()
                    .flatMap(item -> item instanceof Json plugin ? Stream.of(plugin) : Stream.empty())
                    .filter(plugin -> plugin.text("id").equals(Optional.of(PLUGIN)))
                    .findFirst()
                    .map(plugin -> plugin.flag("enabled", true)
                            ? Finding.fine(
                                    "plugin",
                                    "installed, " + plugin.text("version").orElse(""))
                            : new Finding("plugin", "disabled", "Run 'claude plugin enable " + PLUGIN + "'."))
                    .orElse(new Finding("plugin", "not installed", "Run install.sh again, without --no-plugin."));
        } catch (Problem problem) {
            return new Finding("plugin", "Claude Code would not list its plugins", "Try 'claude plugin list'.");
        }
    }

    public List<Finding> files() {
        return List.of(
                lastEvent(), configFile(), readable("saved pets", savedPets.path(), savedPets::all), cachedPets());
    }

    private Finding configFile() {
        Finding read = readable(
                "config", config.path(), () -> catalog.find(config.read().pet()));
        List<String> unknown = read.fix().isEmpty() ? config.unknownKeys() : List.of();
        return unknown.isEmpty()
                ? read
                : new Finding(
                        "config",
                        read.found() + "; unknown keys: " + String.join(", ", unknown),
                        "'bandmate config list' has their spellings.");
    }

    private Finding lastEvent() {
        AtomicReference<Kind> last = new AtomicReference<>();
        try (InboxReader reader = inbox.reader()) {
            reader.drain(event -> last.set(event.kind()));
        }
        Kind kind = last.get();
        return inbox.lastWritten()
                .map(time -> Finding.fine(
                        "last event",
                        (kind == null ? "unreadable" : Words.of(kind)) + ", "
                                + Duration.between(time, Instant.now()).toSeconds() + " s ago"))
                .orElse(new Finding(
                        "last event", "none heard", "Start a new Claude Code session, or try 'bandmate event poke'."));
    }

    private static Finding readable(String subject, Path file, Runnable reading) {
        try {
            reading.run();
            return Finding.fine(subject, file + (Files.exists(file) ? "" : " (not written yet)"));
        } catch (Problem problem) {
            return new Finding(subject, String.valueOf(problem.getMessage()), "Mend the file, or move it away.");
        }
    }

    private Finding cachedPets() {
        SpriteCache cache = catalog.cache();
        List<String> folders = cache.folders();
        List<String> damaged = folders.stream()
                .filter(folder -> cache.damageIn(folder).isPresent())
                .toList();
        String found = folders.size() + (folders.size() == 1 ? " pet in " : " pets in ") + cache.root();
        if (Files.exists(cache.root()) && !Files.isWritable(cache.root())) {
            return new Finding("cache", found + ", read-only", "Make the folder writable, or set XDG_CACHE_HOME.");
        }
        return Finding.unless(
                damaged.isEmpty(),
                "cache",
                found + (damaged.isEmpty() ? "" : "; damaged: " + String.join(", ", damaged)),
                "Run 'bandmate fetch --refresh'.");
    }
}
