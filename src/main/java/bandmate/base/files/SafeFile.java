package bandmate.base.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import bandmate.base.Problem;
import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileAttribute;
import java.time.Duration;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Reads and changes files that several bandmate processes share, any of which may be killed at any moment. */
public final class SafeFile {
    private static final int USUAL_LIMIT_MB = 1;
    private static final int MAX_LINKS = 40;
    private static final Duration LOCK_TIMEOUT = Duration.ofSeconds(5);
    private static final Duration LOCK_RETRY_INTERVAL = Duration.ofMillis(10);
    private static final Set<Path> LOCKED_HERE = ConcurrentHashMap.newKeySet();

    /** Work done while a lock is held. */
    public interface Work {
        void run() throws IOException;
    }

    /** Another thread or program has held a lock for longer than we wait. */
    public static final class Locked extends Problem {
        Locked(Path lock) {
            super(lock + " is locked by another program. Try again, or end a bandmate that has been stopped");
        }
    }

    private SafeFile() {}

    public static void locked(Path lock, Work work) throws IOException {
        locked(lock, LOCK_TIMEOUT, work);
    }

    /** Throws {@link Locked} if the lock is not free within the timeout. */
    public static void locked(Path lock, Duration timeout, Work work) throws IOException {
        long deadline = System.nanoTime() + timeout.toNanos();
        // A file lock keeps out only other processes, and is lost if another thread closes the same file.
        Path key = lock.toAbsolutePath().normalize();
        while (!LOCKED_HERE.add(key)) {
            pauseOrTimeOut(deadline, lock);
        }
        try (FileChannel channel = FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            while (channel.tryLock() == null) {
                pauseOrTimeOut(deadline, lock);
            }
            work.run();
        } finally {
            LOCKED_HERE.remove(key);
        }
    }

    private static void pauseOrTimeOut(long deadline, Path lock) {
        if (System.nanoTime() - deadline >= 0) {
            throw new Locked(lock);
        }
        LockSupport.parkNanos(LOCK_RETRY_INTERVAL.toNanos());
    }

    /** Empty if there is no such file. */
    public static String read(Path file) {
        return read(file, USUAL_LIMIT_MB);
    }

    public static String read(Path file, int limitMegabytes) {
        try {
            if (!exists(file)) {
                return "";
            } else if (Files.size(file) > (long) limitMegabytes << 20) {
                throw new Problem(file + " is over the limit of " + limitMegabytes + " MB");
            }
            return Files.readString(file);
        } catch (NoSuchFileException justRemoved) {
            return "";
        } catch (IOException e) {
            throw new Problem("cannot read " + file, e);
        }
    }

    /** Unlike {@link Files#exists}, it fails if a folder on the way cannot be entered, since the file may be in it. */
    public static boolean exists(Path file) {
        File nearest = file.toAbsolutePath().toFile();
        if (nearest.exists()) {
            return true;
        }
        while (!nearest.exists() && nearest.getParentFile() != null) {
            nearest = nearest.getParentFile();
        }
        if (nearest.isDirectory() && !nearest.canExecute()) {
            throw new Problem("cannot enter the folder " + nearest + ": permission denied");
        }
        return false;
    }

    /** The names in a folder, in order. Empty if there is no such folder. */
    public static List<String> list(Path folder) {
        String[] names = folder.toFile().list();
        if (names != null) {
            Arrays.sort(names);
            return List.of(names);
        } else if (exists(folder) && Files.isDirectory(folder) && !Files.isReadable(folder)) {
            throw new Problem("cannot read the folder " + folder + ": permission denied");
        }
        return List.of();
    }

    /** Reads, changes and replaces a text file as one step. A link stays a link, as dotfile managers need. */
    public static void update(Path file, UnaryOperator<String> change) {
        update(file, USUAL_LIMIT_MB, change);
    }

    /** A change that would take the file over the limit is refused, since the file could not be read again. */
    public static void update(Path file, int limitMegabytes, UnaryOperator<String> change) {
        try {
            PrivateFiles.createFolder(file.toAbsolutePath().resolveSibling(""));
            locked(hiddenBeside(file, ".lock"), () -> {
                Path real = linkTarget(file);
                String before = read(real, limitMegabytes);
                String after = change.apply(before);
                if (after.getBytes(UTF_8).length > (long) limitMegabytes << 20) {
                    throw new Problem("this change would take " + file + " over the limit of " + limitMegabytes
                            + " MB, so it was not made");
                } else if (!after.equals(before)) {
                    replace(real, after);
                }
            });
        } catch (IOException e) {
            throw new Problem("cannot write " + file, e);
        }
    }

    /** Where a link leads, even if nothing is there yet. */
    static Path linkTarget(Path file) throws IOException {
        Path target = file;
        for (int links = 0; Files.isSymbolicLink(target); links++) {
            target = target.resolveSibling(Files.readSymbolicLink(target));
            if (links == MAX_LINKS || !Files.isDirectory(target.toAbsolutePath().resolveSibling(""))) {
                throw new Problem(
                        file + " is a link to " + target + ", which cannot be reached. Mend the link, or remove it");
            }
        }
        return target;
    }

    /** Differs whenever the file has been written. It is cheap enough to ask every second. */
    public static String stamp(Path path) {
        if (!path.toFile().exists()) {
            // A folder that could not be entered may turn out to be empty.
            return path.resolveSibling("").toFile().canExecute() ? "" : "no folder";
        }
        try {
            BasicFileAttributes file = Files.readAttributes(path, BasicFileAttributes.class);
            return file.fileKey() + " " + file.size() + " "
                    + file.lastModifiedTime().to(TimeUnit.NANOSECONDS);
        } catch (IOException vanished) {
            return "";
        }
    }

    /** Replaces the file atomically: a reader finds either the old text or the new. A new file is private, and any other keeps its mode. */
    public static void replace(Path file, String text) throws IOException {
        replace(file, text.getBytes(UTF_8), PrivateFiles.FILE_MODE);
    }

    public static void replace(Path file, byte[] bytes, FileAttribute<?>... modeIfNew) throws IOException {
        Path fresh = hiddenBeside(file, ".bandmate-new");
        try {
            Files.deleteIfExists(fresh);
            Files.write(Files.createFile(fresh, modeIfNew), bytes, StandardOpenOption.WRITE, StandardOpenOption.SYNC);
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

    /** A link is removed, and not followed. */
    public static void deleteTree(Path folder) throws IOException {
        try (Stream<Path> tree = Files.walk(folder)) {
            for (Path path : tree.sorted(Comparator.reverseOrder()).toList()) {
                Files.deleteIfExists(path);
            }
        }
    }
}
