package bandmate.pet.sprite;

import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;

/** Lists the files of a set. The folder may be any that a user names, so the search is bounded, and no link leads out of it. */
final class FolderListing {
    private static final int MAX_DEPTH = 5;
    private static final int MAX_ENTRIES = 20_000;

    private FolderListing() {}

    /** The nearest files come first. {@code isListed} is asked about the name of each folder that is directly in this one. */
    static List<String> of(Path root, Predicate<String> isListed) {
        List<String> files = new ArrayList<>();
        Deque<String> folders = new ArrayDeque<>(List.of(""));
        for (int entries = 0; !folders.isEmpty() && entries < MAX_ENTRIES; ) {
            String folder = folders.remove();
            for (String name : requireNonNullElse(new File(root.toFile(), folder).list(), new String[0])) {
                File file = new File(root.toFile(), folder + name);
                entries++;
                if (name.startsWith(".") || leadsOut(file, root)) {
                    continue;
                }
                if (!file.isDirectory()) {
                    files.add(folder + name);
                } else if (folder.isEmpty() ? isListed.test(name) : folder.split("/", -1).length < MAX_DEPTH) {
                    folders.add(folder + name + "/");
                }
            }
        }
        return files;
    }

    private static boolean leadsOut(File file, Path root) {
        try {
            return Files.isSymbolicLink(file.toPath())
                    && !file.toPath().toRealPath().startsWith(root.toRealPath());
        } catch (IOException | InvalidPathException unreadable) {
            return true;
        }
    }
}
