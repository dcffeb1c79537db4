package bandmate.agent.inbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import bandmate.base.files.Folders;
import bandmate.base.files.PrivateFiles;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.zip.CRC32;

/**
 * Lets one band of many count a turn or raise an alert. A claim is an empty file, which only one process can create, so
 * a band that is stopped or killed holds no other up.
 */
public record Claims(Path folder) {
    /** What is older than this must not be claimed, since an earlier claim to it may have been removed. */
    public static final Duration LIFETIME = Duration.ofDays(1);

    /** Whether we are the first to ask. If the folder cannot be written, the answer is yes. */
    public boolean claim(String what) {
        try {
            PrivateFiles.createFolder(folder);
            return fileOf(what).createNewFile();
        } catch (IOException unwritable) {
            return true;
        }
    }

    public boolean isClaimed(String what) {
        return fileOf(what).exists();
    }

    private File fileOf(String what) {
        CRC32 checksum = new CRC32();
        checksum.update(what.getBytes(UTF_8));
        return new File(
                folder.toFile(), Long.toHexString(checksum.getValue()) + "-" + Integer.toHexString(what.hashCode()));
    }

    void expire(Instant now) {
        for (File claim : requireNonNullElse(folder.toFile().listFiles(), new File[0])) {
            if (claim.lastModified() < now.minus(LIFETIME).toEpochMilli()) {
                claim.delete();
            }
        }
    }

    /** The hints that the user has been given. */
    public static Claims ofHints(Folders folders) {
        return new Claims(folders.state().resolve("hints"));
    }
}
