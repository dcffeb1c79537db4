package bandmate.pet.sprite;

import bandmate.pet.model.Repertoire;
import java.nio.file.Path;
import java.util.Optional;

/** Art in one of the formats that we read. {@link Formats} tells which. */
public interface SpriteSource {
    Sprite load();

    SpriteFiles files();

    /** The clips and their timing. A format may answer this without decoding its images. */
    default Repertoire repertoire() {
        return load().repertoire();
    }

    /** The pet's name, where the format holds one. */
    default Optional<String> name() {
        return Optional.empty();
    }

    /** Opens a folder, a zip, a picture, or any file of a set. A name after a set's path chooses one of its characters. */
    static SpriteSource at(Path path) {
        return Formats.at(path);
    }

    static SpriteSource in(SpriteFiles files) {
        return Formats.in(files, "");
    }
}
