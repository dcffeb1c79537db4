package bandmate.pet.sprite;

import bandmate.base.Problem;
import bandmate.pet.model.Repertoire;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Art in one of the formats that we read. Only this interface detects the format.
 */
public interface SpriteSource {

    Sprite load();

    SpriteFiles files();

    /**
     * The clips and their timing. A format may answer this without decoding its images.
     */
    default Repertoire repertoire() {
        return load().repertoire();
    }

    /** The pet's name, where the format holds one. */
    default Optional<String> name() {
        return Optional.empty();
    }

    /**
     * Opens a SpriteCollab folder or zip, a GIF, or a Codex pet's folder or lone sheet. A path to a folder's AnimData.xml or manifest opens that folder.
     */
    static SpriteSource at(Path path) {
        String name = String.valueOf(path.getFileName()).toLowerCase(Locale.ROOT);
        if (!Files.exists(path)) {
            throw new Problem("there is no file or folder " + path);
        } else if (Files.isDirectory(path)) {
            return in(SpriteFiles.folder(path));
        } else if (name.endsWith(".zip")) {
            return in(ZipContents.read(path));
        }
        SpriteFiles beside = SpriteFiles.folder(path.toAbsolutePath().resolveSibling(""));
        if (name.equalsIgnoreCase(AnimData.FILE) || CodexPet.MANIFESTS.contains(name)) {
            return in(beside);
        }
        return inOneImage(String.valueOf(path.getFileName()), beside)
                .orElseThrow(() -> new Problem(
                        path + " is not a pet: give a SpriteCollab folder or zip, a GIF, or a Codex pet's folder"));
    }

    /** Opens a copy of the files that were read from a path. */
    static SpriteSource copyOf(Path original, SpriteFiles files) {
        String name = String.valueOf(original.getFileName());
        return inOneImage(name, files)
                .filter(any -> files.find(name).isPresent())
                .orElseGet(() -> in(files));
    }

    private static Optional<SpriteSource> inOneImage(String file, SpriteFiles beside) {
        String name = file.toLowerCase(Locale.ROOT);
        if (name.endsWith(".gif")) {
            return Optional.of(new GifLoop(beside, file));
        }
        return name.matches(".*\\.(webp|png)") && !name.matches(".*-(anim|shadow|offsets)\\.png")
                ? Optional.of(new CodexPet(beside, Optional.of(file)))
                : Optional.empty();
    }

    static SpriteSource in(SpriteFiles files) {
        if (files.find(AnimData.FILE).isPresent()) {
            return new CollabSheets(files);
        } else if (Stream.concat(CodexPet.MANIFESTS.stream(), CodexPet.SHEETS.stream())
                .anyMatch(name -> files.find(name).isPresent())) {
            return new CodexPet(files, Optional.empty());
        } else if (files.find(GifLoop.FILE).isPresent()) {
            return new GifLoop(files, GifLoop.FILE);
        }
        throw new Problem(files.where() + " is not a pet: it has no " + AnimData.FILE + " or " + CodexPet.MANIFEST);
    }

    /**
     * Whether a file with this name identifies its folder as a pet.
     */
    static boolean identifiesPet(String file) {
        return Stream.of(List.of(AnimData.FILE, GifLoop.FILE), CodexPet.MANIFESTS, CodexPet.SHEETS)
                .flatMap(List::stream)
                .anyMatch(file::equalsIgnoreCase);
    }
}
