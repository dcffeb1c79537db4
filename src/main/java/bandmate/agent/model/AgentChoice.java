package bandmate.agent.model;

import bandmate.base.PlainText;
import bandmate.base.Problem;
import bandmate.base.Words;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Works out which agent the user means. */
public final class AgentChoice {
    private AgentChoice() {}

    /** A whole label or session id comes before a label's start, and in each case a label comes before an alias. */
    public static Agent named(List<Agent> agents, String typed) {
        String wanted = Labels.plain(Words.unquoted(typed));
        return first(agents, agent -> agent.label().equals(wanted) || agent.isKnownAs(typed))
                .or(() -> first(agents, agent -> agent.alias().equals(wanted)))
                .or(() -> first(agents, agent -> agent.label().equalsIgnoreCase(wanted)))
                .or(() -> first(agents, agent -> agent.alias().equalsIgnoreCase(wanted)))
                .or(() -> only(agents, agent -> startsWith(agent.label(), wanted)))
                .or(() -> only(agents, agent -> startsWith(agent.alias(), wanted)))
                .orElseThrow(() -> new Problem("no agent is called '" + PlainText.fit(wanted, 40) + "'. "
                        + (agents.isEmpty() ? "None is running" : "Try " + listed(agents))));
    }

    private static Optional<Agent> first(List<Agent> agents, Predicate<Agent> matches) {
        return agents.stream().filter(matches).findFirst();
    }

    private static Optional<Agent> only(List<Agent> agents, Predicate<Agent> matches) {
        return agents.stream().filter(matches).count() == 1 ? first(agents, matches) : Optional.empty();
    }

    private static boolean startsWith(String label, String start) {
        return label.regionMatches(true, 0, start, 0, start.length());
    }

    private static String listed(List<Agent> agents) {
        return PlainText.fit(agents.stream().map(Agent::label).collect(Collectors.joining(", ")), 100);
    }

    /** The most urgent of those that need the user. Those that have been visited come last. */
    public static Optional<Agent> next(List<Agent> agents, Predicate<Agent> isVisited) {
        return agents.stream()
                .filter(agent -> agent.state().needsUser())
                .min(Comparator.comparing(isVisited::test).thenComparing(Agent.BY_URGENCY));
    }
}
