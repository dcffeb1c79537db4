package bandmate.pet.catalog;

import static java.util.Objects.requireNonNull;

import bandmate.base.Problem;
import bandmate.base.files.PrivateFiles;
import bandmate.base.files.SafeFile;
import bandmate.base.process.Programs;
import bandmate.pet.sprite.SpriteFiles;
import bandmate.pet.sprite.SpriteSource;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Downloaded pets, one folder each. A pet is installed by an atomic rename, so it is never partly present.
 */
public record SpriteCache(Path root) {
    private static final String WORK_PREFIX = ".work-";

    SpriteFiles files(ArtKey artKey) {
        return SpriteFiles.folder(root.resolve(artKey.folder()));
    }

    public boolean has(ArtKey artKey) {
        return Files.isDirectory(root.resolve(artKey.folder()));
    }

    /** The names of the cached pets' folders, each of which begins with a dex number. */
    public List<String> folders() {
        return children().stream()
                .filter(name -> ArtKey.inFolder(name).isPresent())
                .toList();
    }

    /**
     * Returns empty if the form names have not been downloaded, or are damaged.
     */
    Optional<Forms> formsOf(Species species) {
        try {
            return Optional.of(Forms.parse(species, SafeFile.read(formsFile(species))));
        } catch (Problem none) {
            return Optional.empty();
        }
    }

    void saveForms(Species species, String answer) {
        SafeFile.update(formsFile(species), before -> answer);
    }

    private Path formsFile(Species species) {
        return root.resolve("forms/" + Species.fourDigits(species.dex()) + ".json");
    }

    /**
     * Loads a cached pet, and returns the error if that fails.
     */
    public Optional<String> damageIn(String folder) {
        try {
            SpriteSource.at(root.resolve(folder)).load();
            return Optional.empty();
        } catch (Problem problem) {
            return Optional.ofNullable(problem.getMessage());
        }
    }

    private List<String> children() {
        return SafeFile.list(root);
    }

    /**
     * Installs a pet atomically. {@code fetchFiles} is given a temporary folder, and returns the pet's files by name.
     */
    void install(ArtKey artKey, Function<Path, Map<String, byte[]>> fetchFiles) {
        try {
            PrivateFiles.createFolder(root);
            deleteAbandonedDownloads();
            Path work = Files.createTempDirectory(
                    root, WORK_PREFIX + ProcessHandle.current().pid() + "-");
            try {
                Path fresh = work.resolve("fresh");
                for (Map.Entry<String, byte[]> file : fetchFiles.apply(work).entrySet()) {
                    Path target = fresh.resolve(file.getKey());
                    Files.createDirectories(target.getParent());
                    Files.write(target, file.getValue());
                }
                replace(root.resolve(artKey.folder()), fresh, work.resolve("old"));
            } finally {
                SafeFile.deleteTree(work);
            }
        } catch (IOException e) {
            throw new Problem("cannot write to the cache in " + root, e);
        } catch (UncheckedIOException e) {
            throw new Problem("cannot write to the cache in " + root, requireNonNull(e.getCause()));
        }
    }

    private void replace(Path target, Path fresh, Path replaced) throws IOException {
        SafeFile.locked(root.resolve(".lock"), () -> {
            if (Files.exists(target)) {
                copyUsersFiles(target, fresh);
                Files.move(target, replaced, StandardCopyOption.ATOMIC_MOVE);
            }
            Files.move(fresh, target, StandardCopyOption.ATOMIC_MOVE);
        });
    }

    /** A new download replaces the old one, but not what the user has put beside it. */
    private static void copyUsersFiles(Path from, Path to) throws IOException {
        try (Stream<Path> tree = Files.find(from, Integer.MAX_VALUE, (path, file) -> !file.isDirectory())) {
            for (Path file : tree.map(from::relativize).toList()) {
                if (!file.toString().isEmpty() && !Download.writes(file.toString())) {
                    Files.createDirectories(to.resolve(file).resolveSibling(""));
                    Files.copy(
                            from.resolve(file),
                            to.resolve(file),
                            LinkOption.NOFOLLOW_LINKS,
                            StandardCopyOption.COPY_ATTRIBUTES);
                }
            }
        }
    }

    /**
     * Deletes the temporary folders of downloads whose process was killed.
     */
    private void deleteAbandonedDownloads() throws IOException {
        SafeFile.locked(root.resolve(".lock"), () -> {
            for (String name : children()) {
                Matcher work = Pattern.compile(Pattern.quote(WORK_PREFIX) + "(\\d{1,10})-.*")
                        .matcher(name);
                if (work.matches() && !Programs.isAlive(Long.parseLong(work.group(1)))) {
                    SafeFile.deleteTree(root.resolve(name));
                }
            }
        });
    }
}
