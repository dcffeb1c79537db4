package bandmate.agent.connect;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import bandmate.Problem;
import bandmate.system.SafeFile;
import bandmate.text.Json;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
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
 * @param folder one of our own, which holds all of them but any that the agent wants beside it
 * @param texts each file's, by its path from that folder
 */
public record PluginFiles(Path folder, Map<String, String> texts) {
    /** Shows that the folder is ours, and says how many of the folders around it were made for it. */
    private static final String RECEIPT = ".made-by-bandmate";

    private record Manifest(String name, String version, String description) {}

    /** A file that is packaged beside this class. */
    public static String packaged(Class<?> beside, String name) {
        try (InputStream in = requireNonNull(beside.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** One of the scripts in hooks/ that all agents share. */
    public static String shared(String name) {
        return packaged(PluginFiles.class, "/hooks/" + name);
    }

    /**
     * A hook's command, for any shell. An agent that is running keeps it after the script has gone, and must not be blocked then.
     *
     * @param script a shell word
     */
    public static String command(String script, String kind) {
        return "exec /bin/sh -c '[ ! -r \"$0\" ] || . \"$0\"' " + script + " " + kind;
    }

    /** A hooks.json, as Codex and Gemini CLI both read it, from our kind for each of their events. */
    public static String hooksFile(Map<String, String> kinds, Function<String, Object> hookFor) {
        Map<String, Object> hooks = new TreeMap<>();
        kinds.forEach((event, kind) -> hooks.put(event, List.of(Map.of("hooks", List.of(hookFor.apply(kind))))));
        return Json.writeIndented(Map.of("hooks", hooks));
    }

    public static String manifest(String agent) {
        return Json.writeIndented(
                new Manifest("bandmate", "1.0.0", "Tells bandmate's pets what " + agent + " is doing"));
    }

    public Connector.Standing standing() {
        if (!isOurs()) {
            return Connector.Standing.NOT_CONNECTED;
        }
        return texts.keySet().stream()
                        .allMatch(name -> SafeFile.read(pathOf(name)).equals(texts.get(name)))
                ? Connector.Standing.CONNECTED
                : Connector.Standing.OUTDATED;
    }

    private boolean isOurs() {
        return Files.exists(folder.resolve(RECEIPT));
    }

    private Path pathOf(String name) {
        return folder.resolve(name).normalize();
    }

    /** In the order of their names from the last, so that what a hook runs is there before the hook is. */
    public void write() {
        try {
            if (!isOurs()) {
                claimFolder();
            }
            for (String name : new TreeSet<>(texts.keySet()).descendingSet()) {
                Files.createDirectories(requireNonNull(pathOf(name).getParent()));
                SafeFile.replace(pathOf(name), requireNonNull(texts.get(name)));
            }
        } catch (IOException e) {
            throw new Problem("cannot write to " + folder, e);
        }
    }

    private void claimFolder() throws IOException {
        for (Path needed : Stream.concat(
                        Stream.of(folder), texts.keySet().stream().map(this::pathOf))
                .toList()) {
            if (Files.exists(needed, LinkOption.NOFOLLOW_LINKS)) {
                throw new Problem(needed + " is in the way, and is not ours. Move it, and try again");
            }
        }
        long missing = foldersAround().filter(Files::notExists).count();
        Files.writeString(Files.createDirectories(folder).resolve(RECEIPT), String.valueOf(missing));
    }

    /** The innermost first. */
    private Stream<Path> foldersAround() {
        return Stream.iterate(folder.getParent(), Objects::nonNull, Path::getParent);
    }

    /** The folders that were made for them go too, unless they have been put to other use. */
    public void remove() {
        if (!isOurs()) {
            return;
        }
        String made = SafeFile.read(folder.resolve(RECEIPT)).strip();
        try {
            for (String name : new TreeSet<>(texts.keySet())) {
                Files.deleteIfExists(pathOf(name));
            }
            SafeFile.deleteTree(folder);
        } catch (IOException e) {
            throw new Problem("cannot remove " + folder, e);
        }
        foldersAround()
                .limit(made.matches("\\d{1,2}") ? Integer.parseInt(made) : 0)
                .forEach(around -> around.toFile().delete());
    }
}
