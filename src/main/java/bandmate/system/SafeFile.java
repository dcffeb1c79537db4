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
import java.time.Duration;
import java.util.Comparator;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Reads and changes files that several bandmate processes share, any of which may be killed at any moment. */
public final class SafeFile {
    private static final int MAX_BYTES = 1 << 20;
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
        try {
            if (!Files.exists(file)) {
                return "";
            } else if (Files.size(file) > MAX_BYTES) {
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
                Path real = linkTarget(file);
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
    private static Path linkTarget(Path file) throws IOException {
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

    /** Replaces the file atomically: a reader finds either the old text or the new. */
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

    /** A link is removed, and not followed. */
    public static void deleteTree(Path folder) throws IOException {
        try (Stream<Path> tree = Files.walk(folder)) {
            for (Path path : tree.sorted(Comparator.reverseOrder()).toList()) {
                Files.deleteIfExists(path);
            }
        }
    }
}
