package bandmate.system;

import static java.nio.charset.StandardCharsets.UTF_8;

import bandmate.Problem;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Comparator;
import java.util.concurrent.TimeUnit;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Changes to files that many bandmates share, any of which may be killed at any moment. */
public final class SafeFile {
    private static final int MOST_BYTES = 1 << 20;
    private static final int MOST_LINKS = 40;

    /** Work done while a lock is held. */
    public interface Work {
        void run() throws IOException;
    }

    private SafeFile() {}

    /** A file lock keeps out other processes, but throws at another thread of this one, hence the monitor. */
    public static synchronized void locked(Path lock, Work work) throws IOException {
        try (FileChannel channel = FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            channel.lock();
            work.run();
        }
    }

    /** Empty if there is no such file. */
    public static String read(Path file) {
        try {
            if (!Files.exists(file)) {
                return "";
            } else if (Files.size(file) > MOST_BYTES) {
                throw new Problem(file + " is over the limit of 1 MB");
            }
            return Files.readString(file);
        } catch (IOException e) {
            throw new Problem("cannot read " + file, e);
        }
    }

    /** Reads, changes and replaces a text file as one step. A link stays a link, as dotfile managers need. */
    public static void update(Path file, UnaryOperator<String> change) {
        try {
            Files.createDirectories(file.toAbsolutePath().getParent());
            locked(hiddenBeside(file, ".lock"), () -> {
                Path real = followed(file);
                String before = read(real);
                String after = change.apply(before);
                if (!after.equals(before)) {
                    replace(real, after);
                }
            });
        } catch (IOException e) {
            throw new Problem("cannot write " + file, e);
        }
    }

    /** Where a link leads, even if nothing is there yet. */
    private static Path followed(Path file) throws IOException {
        Path target = file;
        for (int links = 0; Files.isSymbolicLink(target); links++) {
            target = target.resolveSibling(Files.readSymbolicLink(target));
            if (links == MOST_LINKS
                    || !Files.isDirectory(target.toAbsolutePath().resolveSibling(""))) {
                throw new Problem(
                        file + " is a link to " + target + ", which cannot be reached. Mend the link, or remove it");
            }
        }
        return target;
    }

    /** Differs whenever the file has been written. It is cheap enough to ask every second. */
    public static String stamp(Path path) {
        if (!path.toFile().exists()) {
            return "";
        }
        try {
            BasicFileAttributes file = Files.readAttributes(path, BasicFileAttributes.class);
            return file.fileKey() + " " + file.size() + " "
                    + file.lastModifiedTime().to(TimeUnit.NANOSECONDS);
        } catch (IOException vanished) {
            return "";
        }
    }

    /** Whoever reads it finds the old text or the new. */
    public static void replace(Path file, String text) throws IOException {
        Path fresh = hiddenBeside(file, ".new");
        try {
            Files.deleteIfExists(fresh);
            Files.write(fresh, text.getBytes(UTF_8), StandardOpenOption.CREATE_NEW, StandardOpenOption.SYNC);
            if (Files.exists(file)) {
                Files.setPosixFilePermissions(fresh, Files.getPosixFilePermissions(file));
            }
            Files.move(fresh, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(fresh);
        }
    }

    private static Path hiddenBeside(Path file, String suffix) {
        return file.resolveSibling("." + file.getFileName() + suffix);
    }

    /** Links are removed, not followed. */
    public static void deleteTree(Path folder) throws IOException {
        try (Stream<Path> tree = Files.walk(folder)) {
            for (Path path : tree.sorted(Comparator.reverseOrder()).toList()) {
                Files.deleteIfExists(path);
            }
        }
    }
}
