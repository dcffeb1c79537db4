package bandmate.agent;

import bandmate.Problem;
import bandmate.text.PlainText;
import bandmate.text.Words;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Works out which agent the user means. */
public final class AgentChoice {
    private AgentChoice() {}

    /** The agent with this label, in any letter case, or session id; else the only one whose label begins so. */
    public static Agent named(List<Agent> agents, String typed) {
        String wanted = Labels.plain(Words.unquoted(typed));
        List<Agent> beginning = agents.stream()
                .filter(agent -> agent.label().regionMatches(true, 0, wanted, 0, wanted.length()))
                .toList();
        return agents.stream()
                .filter(agent -> agent.label().equals(wanted) || agent.isKnownAs(typed))
                .findFirst()
                .or(() -> beginning.stream()
                        .filter(agent -> beginning.size() == 1 || agent.label().equalsIgnoreCase(wanted))
                        .findFirst())
                .orElseThrow(() -> new Problem("no agent is called '" + PlainText.fit(wanted, 40) + "'. "
                        + (agents.isEmpty() ? "None is running" : "Try " + listed(agents))));
    }

    private static String listed(List<Agent> agents) {
        return PlainText.fit(agents.stream().map(Agent::label).collect(Collectors.joining(", ")), 100);
    }

    /** The most urgent. Among those that need the user, or among those that do not, the one that is here comes last. */
    public static Optional<Agent> next(List<Agent> agents, Predicate<Agent> isHere) {
        return agents.stream()
                .min(Comparator.<Agent, Boolean>comparing(
                                agent -> !agent.state().needsUser())
                        .thenComparing(isHere::test)
                        .thenComparing(Agent.BY_URGENCY));
    }
}
