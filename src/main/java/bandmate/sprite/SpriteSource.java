package bandmate.sprite;

import bandmate.Problem;
import bandmate.behaviour.Repertoire;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Art in one of the formats that we read. This is the only place that tells them apart. */
public interface SpriteSource {

    Sprite load();

    SpriteFiles files();

    /** Reads no more than behaviour needs. */
    default Repertoire repertoire() {
        return load().repertoire();
    }

    /** The pet's name, where the format holds one. */
    default Optional<String> name() {
        return Optional.empty();
    }

    /** A SpriteCollab folder or zip, a GIF, or a Codex pet's folder or bare sheet. A folder's index file stands for the folder. */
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
        if (name.endsWith(".gif")) {
            return new GifLoop(beside, String.valueOf(path.getFileName()));
        } else if (name.equalsIgnoreCase(AnimData.FILE) || CodexPet.MANIFESTS.contains(name)) {
            return in(beside);
        } else if (name.matches(".*\\.(webp|png)") && !name.matches(".*-(anim|shadow|offsets)\\.png")) {
            return new CodexPet(beside, Optional.of(String.valueOf(path.getFileName())));
        }
        throw new Problem(path + " is not a pet: give a SpriteCollab folder or zip, a GIF, or a Codex pet's folder");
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

    /** Whether a folder with a file of this name is a pet. */
    static boolean marksAPet(String file) {
        return Stream.of(List.of(AnimData.FILE, GifLoop.FILE), CodexPet.MANIFESTS, CodexPet.SHEETS)
                .flatMap(List::stream)
                .anyMatch(file::equalsIgnoreCase);
    }
}
