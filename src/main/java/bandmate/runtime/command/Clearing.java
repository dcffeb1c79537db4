package bandmate.runtime.command;

import static java.util.stream.Collectors.joining;

import bandmate.agent.Agent;
import bandmate.agent.AgentChoice;
import bandmate.text.PlainText;
import java.util.List;

/** What {@code clear} does, in the shell and at a prompt: the agents whose outcomes it marks as seen, and its answer. */
public record Clearing(List<Agent> outcomes, String answer) {
    /** An empty label means every agent. Fails if no agent has the label. */
    public static Clearing of(List<Agent> agents, String label) {
        List<Agent> meant = label.isEmpty() ? agents : List.of(AgentChoice.named(agents, label));
        List<Agent> outcomes =
                meant.stream().filter(agent -> agent.state().isClearable()).toList();
        if (outcomes.isEmpty()) {
            String reason = label.isEmpty()
                    ? "no agent is done or has failed"
                    : meant.get(0).label() + " " + meant.get(0).news();
            return new Clearing(outcomes, "Nothing to clear: " + reason + ".");
        }
        String labels = outcomes.stream().map(Agent::label).collect(joining(", "));
        return new Clearing(outcomes, "Cleared " + PlainText.fit(labels, 200) + ".");
    }
}
