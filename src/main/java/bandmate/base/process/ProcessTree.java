package bandmate.base.process;

import java.io.File;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Looks up the user's processes and their variables. Without /proc, reading variables runs {@code ps}. */
public final class ProcessTree {
    private static final int MOST_ANCESTORS = 64;

    private static final Pattern VARIABLE = Pattern.compile("([A-Za-z_]\\w*)=(.*)", Pattern.DOTALL);

    private ProcessTree() {}

    /** The process itself, and then its ancestors from the nearest. Empty if it has exited. */
    public static List<ProcessHandle> lineage(long pid) {
        return orNone(() -> Stream.iterate(
                        ProcessHandle.of(pid), Optional::isPresent, found -> found.flatMap(ProcessHandle::parent))
                .limit(MOST_ANCESTORS)
                .map(Optional::orElseThrow));
    }

    /** The user's processes, the oldest first. */
    public static List<ProcessHandle> all() {
        record Started(ProcessHandle process, Instant at) {}
        Optional<String> user = userOf(ProcessHandle.current());
        return orNone(ProcessHandle::allProcesses).stream()
                .filter(process -> userOf(process).equals(user))
                .map(process -> new Started(process, startOf(process)))
                .sorted(Comparator.comparing(Started::at))
                .map(Started::process)
                .toList();
    }

    private static Optional<String> userOf(ProcessHandle process) {
        return orElse(() -> process.info().user(), Optional.empty());
    }

    public static List<ProcessHandle> descendantsOf(ProcessHandle process) {
        return orNone(process::descendants);
    }

    static List<ProcessHandle> orNone(Supplier<Stream<ProcessHandle>> lookup) {
        return orElse(() -> lookup.get().toList(), List.of());
    }

    /** On macOS, a look at the process table can throw while the table changes. The next look will do. */
    static <T> T orElse(Supplier<T> lookup, T otherwise) {
        try {
            return lookup.get();
        } catch (RuntimeException tableChanged) {
            return otherwise;
        }
    }

    /** The epoch if it is not known. */
    public static Instant startOf(ProcessHandle process) {
        return orElse(() -> process.info().startInstant().orElse(Instant.EPOCH), Instant.EPOCH);
    }

    /** Differs for every process that has had this id, even before a restart. Linux's start times move with the wall clock, so there it counts ticks. */
    public static String startMarkOf(long pid) {
        return ProcFiles.isPresent()
                ? ProcFiles.bootId() + "-" + ProcFiles.startTicksOf(pid)
                : String.valueOf(ProcessHandle.of(pid)
                        .map(ProcessTree::startOf)
                        .orElse(Instant.EPOCH)
                        .toEpochMilli());
    }

    /** The file name of the process's program, or empty. */
    public static String programOf(ProcessHandle process) {
        return orElse(() -> new File(process.info().command().orElse("")).getName(), "");
    }

    public static List<String> argumentsOf(ProcessHandle process) {
        return orElse(() -> List.of(process.info().arguments().orElse(new String[0])), List.of());
    }

    /**
     * The variables that each process was started with, in the same order. Those that cannot be read are empty. Without
     * /proc, a value is known only up to its first space.
     */
    public static List<Map<String, String>> variablesOf(List<ProcessHandle> processes) {
        if (ProcFiles.isPresent() || processes.isEmpty()) {
            return processes.stream()
                    .map(process -> parse(ProcFiles.environmentOf(process.pid())))
                    .toList();
        }
        String ids = processes.stream().map(process -> "" + process.pid()).collect(Collectors.joining(","));
        // ps prints the variables after the command, whose own words can look like variables.
        Map<String, String> commands = listed("ww", ids);
        Map<String, String> withVariables = listed("eww", ids);
        return processes.stream()
                .map(process -> "" + process.pid())
                .map(id -> withVariables
                        .getOrDefault(id, "")
                        .replaceFirst(Pattern.quote(commands.getOrDefault(id, "")), ""))
                .map(text -> parse(List.of(text.split(" ", -1))))
                .toList();
    }

    /** What ps prints as each process's command, by its id. */
    private static Map<String, String> listed(String options, String ids) {
        Map<String, String> byId = new HashMap<>();
        Programs.run(List.of("ps", options, "-o", "pid=", "-o", "command=", "-p", ids))
                .output()
                .lines()
                .map(line -> line.strip().split(" +", 2))
                .filter(fields -> fields.length == 2)
                .forEach(fields -> byId.putIfAbsent(fields[0], fields[1]));
        return byId;
    }

    private static Map<String, String> parse(List<String> entries) {
        Map<String, String> variables = new HashMap<>();
        for (String entry : entries) {
            Matcher parts = VARIABLE.matcher(entry);
            if (parts.matches()) {
                variables.put(parts.group(1), parts.group(2));
            }
        }
        return variables;
    }
}
