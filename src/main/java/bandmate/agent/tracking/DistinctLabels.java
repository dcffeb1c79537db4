package bandmate.agent.tracking;

import bandmate.agent.model.Agent;
import bandmate.agent.model.Labels;
import bandmate.base.files.Checkout;
import java.io.File;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** Tells apart the agents that share a label. The result depends only on the agents and their order. */
final class DistinctLabels {
    private static final int MOST_PARENTS = 8;

    private DistinctLabels() {}

    /** Gives each agent a label and an alias that no other has. The agents come oldest first. */
    static List<Agent> assign(List<Agent> agents) {
        if (clashes(agents).isEmpty()) {
            return agents;
        }
        List<String> labels = numbered(qualified(agents));
        List<String> aliases = numbered(withParents(agents));
        List<Agent> distinct = new ArrayList<>();
        for (int i = 0; i < agents.size(); i++) {
            distinct.add(agents.get(i).withLabels(labels.get(i), aliases.get(i)));
        }
        return distinct;
    }

    /** Adds what differs: the project, a worktree's branch, a folder above the project, and then the program. */
    private static List<Agent> qualified(List<Agent> agents) {
        List<Agent> qualified = new ArrayList<>(agents);
        qualify(qualified, agent -> isNamedByFolder(agent) ? agent.label() : withFolder(agent, 0));
        qualify(qualified, DistinctLabels::withBranch);
        for (int parents = 1; parents <= MOST_PARENTS; parents++) {
            int levelsUp = parents;
            qualify(qualified, agent -> withFolder(agent, levelsUp));
        }
        qualify(qualified, agent -> joined(agent.label(), ":", agent.program()));
        return qualified;
    }

    /** Gives longer labels to each group that clashes, unless they would all be the same again. */
    private static void qualify(List<Agent> agents, Function<Agent, String> longerLabel) {
        for (List<Integer> group : clashes(agents)) {
            List<String> longer =
                    group.stream().map(agents::get).map(longerLabel).toList();
            if (Set.copyOf(longer).size() > 1) {
                for (int i = 0; i < group.size(); i++) {
                    Agent agent = agents.get(group.get(i));
                    agents.set(group.get(i), agent.withLabels(longer.get(i), agent.alias()));
                }
            }
        }
    }

    /** The positions of the agents that share a label, for each label that is shared. */
    private static List<List<Integer>> clashes(List<Agent> agents) {
        Map<String, List<Integer>> byLabel = new HashMap<>();
        for (int i = 0; i < agents.size(); i++) {
            byLabel.computeIfAbsent(agents.get(i).label(), label -> new ArrayList<>())
                    .add(i);
        }
        return byLabel.values().stream().filter(group -> group.size() > 1).toList();
    }

    /** For aliases: projects that share a name gain their parents' names, and nothing else is added. */
    private static List<Agent> withParents(List<Agent> agents) {
        Map<String, Set<String>> foldersByLabel = new HashMap<>();
        for (Agent agent : agents) {
            if (isNamedByFolder(agent)) {
                foldersByLabel
                        .computeIfAbsent(agent.label(), label -> new HashSet<>())
                        .add(agent.location().folder());
            }
        }
        return agents.stream()
                .map(agent -> isNamedByFolder(agent)
                                && foldersByLabel
                                                .getOrDefault(agent.label(), Set.of())
                                                .size()
                                        > 1
                        ? agent.withLabels(withFolder(agent, 1), agent.alias())
                        : agent)
                .toList();
    }

    /** The first to have a label keeps it. The rest get the lowest numbers that make labels which no agent has. */
    private static List<String> numbered(List<Agent> agents) {
        Set<String> reserved = new HashSet<>(agents.stream().map(Agent::label).toList());
        Map<String, Integer> lastNumbers = new HashMap<>();
        List<String> labels = new ArrayList<>();
        for (Agent agent : agents) {
            String base = agent.label();
            int number = lastNumbers.getOrDefault(base, 0) + 1;
            while (number > 1 && !reserved.add(base + " " + number)) {
                number++;
            }
            lastNumbers.put(base, number);
            labels.add(number == 1 ? base : base + " " + number);
        }
        return labels;
    }

    private static boolean isNamedByFolder(Agent agent) {
        return agent.label().equals(Labels.ofFolder(agent.location().folder()));
    }

    private static String withFolder(Agent agent, int levelsUp) {
        File folder = new File(agent.location().folder());
        for (int level = 0; level < levelsUp && folder != null; level++) {
            folder = folder.getParentFile();
        }
        return joined(folder == null ? "" : folder.getName(), "/", agent.label());
    }

    private static String withBranch(Agent agent) {
        Checkout checkout = agent.location().checkout();
        return joined(agent.label(), "@", checkout.isWorktree() ? checkout.branch() : "");
    }

    /** An empty part is left out, with the separator. */
    private static String joined(String first, String separator, String second) {
        String start = Labels.plain(first);
        String end = Labels.plain(second);
        return Labels.plain(start.isEmpty() || end.isEmpty() ? start + end : start + separator + end);
    }
}
