package bandmate.pet.sprite;

import java.io.File;

/** One character of a set that may have several. */
interface SetMember extends SpriteSource {
    /** Whether the path, within the set, is one of its files or folders, or is a word for it. */
    boolean isMeantBy(String path);

    /** The name of a folder within the set, where the empty path is the set's own. */
    static String nameOfFolder(String folder, SpriteFiles files) {
        return new File(folder.isEmpty() ? files.where() : folder).getName().replaceFirst("(?i)\\.(zip|mascot)$", "");
    }

    /** The folder of a path within the set, with a slash at its end unless it is empty. */
    static String folderOf(String path) {
        return path.substring(0, path.lastIndexOf('/') + 1);
    }
}
