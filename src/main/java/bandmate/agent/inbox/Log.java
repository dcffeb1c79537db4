package bandmate.agent.inbox;

import bandmate.base.files.SafeFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The files of one session's log, at one moment. A log is a series of numbered segments, {@code NAME.100000} and so on. A
 * full one is never moved, and a writer that finds it full uses the next, so writers need no lock. hooks/cleanup.sh
 * replaces the oldest segments by a summary, which has the number of the last one that it covers.
 *
 * @param summarized that number, or 0 if there is no summary
 * @param segments the numbers of those that the summary does not cover, in order
 */
record Log(Path folder, String name, int summarized, List<Integer> segments) {
    static final int FIRST_SEGMENT = 100_000;

    private static final String SUMMARY = ".summary";
    private static final Pattern FILE_NAME = Pattern.compile("([\\w-]+)\\.([1-9]\\d{5})(\\.summary)?");

    /** By name. */
    static Map<String, Log> allIn(Path folder) {
        Map<String, Log> logs = new LinkedHashMap<>();
        for (String file : SafeFile.list(folder)) {
            Matcher parts = FILE_NAME.matcher(file);
            if (parts.matches()) {
                String name = parts.group(1);
                int number = Integer.parseInt(parts.group(2));
                if (parts.group(3) != null) {
                    logs.put(name, new Log(folder, name, number, new ArrayList<>()));
                } else {
                    logs.computeIfAbsent(name, any -> empty(folder, name))
                            .segments
                            .add(number);
                }
            }
        }
        return logs;
    }

    static Log empty(Path folder, String name) {
        return new Log(folder, name, 0, new ArrayList<>());
    }

    /** Sessions whose ids cannot be a file's name share one log. */
    static String nameFor(String session) {
        return session.matches("[\\w-]{1,100}") ? session : "_";
    }

    Path segment(int number) {
        return folder.resolve(name + "." + number);
    }

    Path summary() {
        return folder.resolve(name + "." + summarized + SUMMARY);
    }

    int lastSegment() {
        return segments.isEmpty() ? Math.max(FIRST_SEGMENT, summarized + 1) : segments.get(segments.size() - 1);
    }
}
