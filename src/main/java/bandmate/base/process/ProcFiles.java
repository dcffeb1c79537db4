package bandmate.base.process;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Linux's /proc. Every method gives an empty answer for a process that has ended, and on a system with no /proc. */
public final class ProcFiles {
    /** Tests name a folder that is not there, to run what macOS runs. */
    private static final String ROOT = requireNonNullElse(System.getenv("BANDMATE_PROC"), "/proc");

    private static final int PARENT_FIELD = 1;
    private static final int TERMINAL_FIELD = 4;
    private static final int START_TICKS_FIELD = 19;

    private static final Pattern NAMESPACE_IDS = Pattern.compile("(?m)^NSpid:.*\\s(\\d+)$");

    private ProcFiles() {}

    public static boolean isPresent() {
        return new File(ROOT, "self/stat").exists();
    }

    public static Path pathOf(long pid, String name) {
        return Path.of(ROOT, String.valueOf(pid), name);
    }

    public static List<Long> processIds() {
        List<Long> ids = new ArrayList<>();
        for (String entry : requireNonNullElse(new File(ROOT).list(), new String[0])) {
            if (Character.isDigit(entry.charAt(0))) {
                ids.add(Long.parseLong(entry));
            }
        }
        return ids;
    }

    static long parentOf(long pid) {
        return statField(pid, PARENT_FIELD);
    }

    public static long startTicksOf(long pid) {
        return statField(pid, START_TICKS_FIELD);
    }

    public static boolean hasTerminal(long pid) {
        return statField(pid, TERMINAL_FIELD) != 0;
    }

    public static List<Long> childrenOfMainThread(long pid) {
        List<Long> children = new ArrayList<>();
        for (String child : read(pid + "/task/" + pid + "/children", 8_192).split(" ", 0)) {
            if (!child.isBlank()) {
                children.add(Long.parseLong(child));
            }
        }
        return children;
    }

    private static long statField(long pid, int field) {
        try {
            String stat = read(pid + "/stat", 1_024);
            String[] fields = stat.substring(stat.lastIndexOf(')') + 2).split(" ", field + 2);
            return fields[0].equals("Z") ? 0 : Long.parseLong(fields[field]);
        } catch (IndexOutOfBoundsException | NumberFormatException unavailable) {
            return 0;
        }
    }

    /** The id that a process has in its own namespace, or 0. */
    public static long innermostIdOf(long pid) {
        Matcher ids = NAMESPACE_IDS.matcher(read(pid + "/status", 8_192));
        return ids.find() ? Long.parseLong(ids.group(1)) : 0;
    }

    /** The first part of an id that is new at each boot. */
    public static String bootId() {
        return read("sys/kernel/random/boot_id", 8);
    }

    /** Whether every process of this kernel can be seen from here. The kernel gives that namespace a fixed number. */
    public static boolean isInRootNamespace() {
        try {
            return Files.readSymbolicLink(Path.of(ROOT, "self/ns/pid"))
                    .toString()
                    .equals("pid:[4026531836]");
        } catch (IOException unavailable) {
            return false;
        }
    }

    /** Each entry is {@code NAME=value}. */
    static List<String> environmentOf(long pid) {
        return List.of(read(pid + "/environ", Integer.MAX_VALUE).split("\0", -1));
    }

    private static String read(String name, int mostBytes) {
        try (InputStream in = new FileInputStream(ROOT + "/" + name)) {
            return new String(in.readNBytes(mostBytes), UTF_8);
        } catch (IOException unavailable) {
            return "";
        }
    }
}
