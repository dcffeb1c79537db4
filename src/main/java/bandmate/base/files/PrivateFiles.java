package bandmate.base.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Keeps our files from other users, and theirs from us. */
public final class PrivateFiles {
    public static final FileAttribute<?> FILE_MODE = modeOf("rw-------");

    private static final FileAttribute<?> FOLDER_MODE = modeOf("rwx------");

    /** The user's number, once a file has been found to be theirs. Looking up an owner's name may ask a server. */
    private static volatile @Nullable Object ownId;

    private PrivateFiles() {}

    private static FileAttribute<?> modeOf(String letters) {
        return PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(letters));
    }

    /** A folder that exists already keeps its mode. */
    public static void createFolder(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder, FOLDER_MODE);
        }
    }

    /** Closes a file that an earlier release left open to other users. A link leads to a file of the user's own, which is left alone. */
    public static void restrict(Path file) {
        try {
            if (Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
                Set<PosixFilePermission> mode = Files.getPosixFilePermissions(file);
                if (mode.removeIf(permission -> !permission.name().startsWith("OWNER"))) {
                    Files.setPosixFilePermissions(file, mode);
                }
            }
        } catch (IOException readOnly) {
            // The file can still be read, and a write to it reports the cause.
        }
    }

    /** The name of the file's owner, if that is another user. */
    public static Optional<String> otherOwnerOf(Path file, LinkOption... links) throws IOException {
        Object id = Files.getAttribute(file, "unix:uid", links);
        if (id.equals(ownId)) {
            return Optional.empty();
        }
        // Java calls a user that the system does not know "?", and such an owner by its number.
        String user = System.getProperty("user.name");
        String owner = Files.getOwner(file, links).getName();
        if (owner.equals(user) || (ownId == null && user.equals("?") && owner.matches("\\d+"))) {
            ownId = id;
            return Optional.empty();
        }
        return Optional.of(owner);
    }
}
