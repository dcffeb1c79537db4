package bandmate.base.files;

import bandmate.base.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes a file for the user or for another program, with the mode that their umask gives. */
public final class OutputFile {
    private OutputFile() {}

    /** A write that fails leaves the file as it was. A device or a pipe is written to directly. */
    public static void write(Path file, byte[] bytes) {
        try {
            if (Files.exists(file) && !(Files.isRegularFile(file) && Files.isWritable(file))) {
                Files.write(file, bytes);
            } else {
                SafeFile.replace(SafeFile.linkTarget(file), bytes);
            }
        } catch (IOException e) {
            throw new Problem("cannot write " + file, e);
        }
    }
}
