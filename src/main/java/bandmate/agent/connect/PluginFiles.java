package bandmate.agent.connect;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import bandmate.base.Problem;
import bandmate.base.files.OutputFile;
import bandmate.base.files.SafeFile;
import bandmate.base.json.Json;
import bandmate.base.process.ShellWords;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The files that we add to an agent's config folder.
 *
 * @param folder a folder that we own; it holds every file except those that the agent requires in its parent
 * @param texts the content of each file, by its path relative to that folder
 */
public record PluginFiles(Path folder, Map<String, String> texts) {
    /** Marks the folder as ours, and holds the number of parent folders that we created for it. */
    private static final String MARKER = ".made-by-bandmate";

    private record Manifest(String name, String version, String description) {}

    /** Reads a resource from the package of {@code owner}. */
    public static String packaged(Class<?> owner, String name) {
        try (InputStream in = requireNonNull(owner.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns these files, with the scripts that every hook needs and the other named files of hooks/ added in {@code subfolder}. */
    public PluginFiles withShared(String subfolder, String... names) {
        Map<String, String> all = new TreeMap<>(texts);
        Stream.concat(Stream.of("inbox.sh", "cleanup.sh", "summarize.awk"), Stream.of(names))
                .forEach(name -> all.put(subfolder + name, packaged(PluginFiles.class, "/hooks/" + name)));
        return new PluginFiles(folder, all);
    }

    /** Returns these files with tell.ts and the scripts that it runs. */
    public PluginFiles withTypeScriptReporter() {
        Map<String, String> all = new TreeMap<>(texts);
        all.put("tell.ts", packaged(PluginFiles.class, "tell.ts"));
        return new PluginFiles(folder, all).withShared("", "tell.sh");
    }

    /**
     * Builds a hook command that works in any shell. It is silent and succeeds even if the script is missing or damaged:
     * a running agent keeps calling its hooks after a disconnect, and a failure would block its prompt or deny its tool.
     *
     * @param script the script's path, already quoted for the shell
     */
    public static String command(String script, String kind) {
        return "exec /bin/sh -c 'exec >/dev/null 2>&1; trap \"exit 0\" EXIT; [ -r \"$0\" ] || exec cat; . \"$0\"' "
                + script + " " + kind;
    }

    public static String command(Path script, String kind) {
        return command(ShellWords.quoted(script.toString()), kind);
    }

    /** Builds a hooks.json for Codex or Gemini CLI. {@code kinds} maps each of their event names to our event kind. */
    public static String hooksFile(Map<String, String> kinds, Function<String, Object> hookFor) {
        Map<String, Object> hooks = new TreeMap<>();
        kinds.forEach((event, kind) -> hooks.put(event, List.of(Map.of("hooks", List.of(hookFor.apply(kind))))));
        return Json.writeIndented(Map.of("hooks", hooks));
    }

    public static String manifest(String agent) {
        return Json.writeIndented(
                new Manifest("bandmate", "1.0.0", "Tells bandmate's pets what " + agent + " is doing"));
    }

    public Connector.Status status() {
        if (!isOurs()) {
            return Connector.Status.NOT_CONNECTED;
        }
        return texts.keySet().stream().allMatch(this::isCurrent)
                ? Connector.Status.CONNECTED
                : Connector.Status.OUTDATED;
    }

    private boolean isCurrent(String name) {
        return SafeFile.read(pathOf(name)).equals(texts.get(name));
    }

    /** When the last of the files was written. */
    public Instant writtenAt() {
        return Instant.ofEpochMilli(texts.keySet().stream()
                .mapToLong(name -> pathOf(name).toFile().lastModified())
                .max()
                .orElse(0));
    }

    private boolean isOurs() {
        return Files.exists(folder.resolve(MARKER));
    }

    private Path pathOf(String name) {
        return folder.resolve(name).normalize();
    }

    /** Writes the files that differ, in reverse order of name, so that each script exists before the hook that runs it. */
    public void write() {
        try {
            if (!isOurs()) {
                claimFolder();
            }
            for (String name : new TreeSet<>(texts.keySet()).descendingSet()) {
                if (!isCurrent(name)) {
                    Files.createDirectories(requireNonNull(pathOf(name).getParent()));
                    OutputFile.write(
                            pathOf(name), requireNonNull(texts.get(name)).getBytes(UTF_8));
                }
            }
        } catch (IOException e) {
            throw new Problem("cannot write to " + folder, e);
        }
    }

    private void claimFolder() throws IOException {
        for (Path needed : texts.keySet().stream().map(this::pathOf).toList()) {
            if (Files.exists(needed, LinkOption.NOFOLLOW_LINKS)) {
                throw new Problem(needed + " is in the way, and is not ours. Move it, and try again");
            }
        }
        long missing = parentsOf(folder).filter(Files::notExists).count();
        Files.writeString(Files.createDirectories(folder).resolve(MARKER), String.valueOf(missing));
    }

    /** Nearest first. */
    private static Stream<Path> parentsOf(Path path) {
        return Stream.iterate(path.getParent(), Objects::nonNull, Path::getParent);
    }

    /** Removes our files, and the folders that we created if that leaves them empty. */
    public void remove() {
        if (!isOurs()) {
            return;
        }
        String createdParents = SafeFile.read(folder.resolve(MARKER)).strip();
        try {
            for (String name : new TreeSet<>(texts.keySet())) {
                Files.deleteIfExists(pathOf(name));
                parentsOf(pathOf(name))
                        .takeWhile(parent -> parent.startsWith(folder))
                        .forEach(PluginFiles::removeIfEmpty);
            }
            Files.delete(folder.resolve(MARKER));
        } catch (IOException e) {
            throw new Problem("cannot remove " + folder, e);
        }
        removeIfEmpty(folder);
        parentsOf(folder)
                .limit(createdParents.matches("\\d{1,2}") ? Integer.parseInt(createdParents) : 0)
                .forEach(PluginFiles::removeIfEmpty);
    }

    /** The user may have put a link in a folder's place, and that stays. */
    private static void removeIfEmpty(Path folder) {
        if (Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS)) {
            folder.toFile().delete();
        }
    }
}
