package bandmate.agent;

import static java.util.Objects.requireNonNullElse;

import bandmate.text.PlainText;
import java.io.File;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What agents are called. */
public final class Labels {
    private static final String UNNAMED = "agent";
    private static final int MOST_COLUMNS = 60;

    private Labels() {}

    /** {@code name} is the one that the user gave the session, or empty. */
    static String of(String name, String folder) {
        String given = plain(name);
        return given.isEmpty() ? ofFolder(folder) : given;
    }

    public static String ofFolder(String folder) {
        String name = plain(new File(folder).getName());
        return name.isEmpty() ? UNNAMED : name;
    }

    /** False for the label of an agent that has neither a name nor a folder. */
    public static boolean isTelling(String label) {
        return !label.equals(UNNAMED);
    }

    /** Terminals disagree on how wide a character is once it is marked as an emoji, so the mark goes. */
    static String plain(String text) {
        String plain = PlainText.abridge(PlainText.of(text).replace("\uFE0F", ""), MOST_COLUMNS);
        return PlainText.width(plain) == 0 ? "" : plain;
    }

    /** Projects that share a name gain their parents' names. Agents that still share one are numbered, in order. */
    static List<Agent> distinct(List<Agent> agents) {
        Map<String, String> firstFolders = new HashMap<>();
        Set<String> inSeveralFolders = new HashSet<>();
        for (Agent agent : agents) {
            String folder = agent.location().folder();
            if (isNamedByFolder(agent) && !folder.equals(firstFolders.computeIfAbsent(agent.label(), any -> folder))) {
                inSeveralFolders.add(agent.label());
            }
        }
        List<String> wanted = new ArrayList<>();
        for (Agent agent : agents) {
            boolean needsParent = inSeveralFolders.contains(agent.label()) && isNamedByFolder(agent);
            wanted.add(needsParent ? withParent(agent) : agent.label());
        }
        Set<String> reserved = new HashSet<>(wanted);
        Map<String, Integer> lastNumbers = new HashMap<>();
        List<Agent> labelled = new ArrayList<>();
        for (int i = 0; i < agents.size(); i++) {
            String base = wanted.get(i);
            int number = lastNumbers.getOrDefault(base, 0) + 1;
            while (number > 1 && !reserved.add(base + " " + number)) {
                number++;
            }
            lastNumbers.put(base, number);
            labelled.add(agents.get(i).withLabel(number == 1 ? base : base + " " + number));
        }
        return labelled;
    }

    private static boolean isNamedByFolder(Agent agent) {
        return agent.label().equals(ofFolder(agent.location().folder()));
    }

    private static String withParent(Agent agent) {
        String parent =
                plain(new File(requireNonNullElse(new File(agent.location().folder()).getParent(), "")).getName());
        return parent.isEmpty() ? agent.label() : plain(parent + "/" + agent.label());
    }
}
