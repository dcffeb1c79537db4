package bandmate.cli;

import bandmate.Problem;
import bandmate.agent.Agent;
import bandmate.agent.AgentChoice;
import bandmate.multiplexer.Pane;
import java.util.List;
import java.util.Optional;

final class JumpCommand implements Command {
    @Override
    public String name() {
        return "jump";
    }

    @Override
    public Usage usage() {
        return new Usage(
                        "Go to the terminal of the agent that most needs you, or say where it is.",
                        "bandmate jump",
                        "tmux bind-key j run-shell 'bandmate jump'")
                .words(
                        "LABEL",
                        "0..*",
                        List.of(),
                        "Another agent, by its label, the start of that, or its session id.");
    }

    @Override
    public void run(Invocation call) {
        List<Agent> agents = call.agentsSoFar();
        String here = call.multiplexers().currentPane().map(Pane::id).orElse("");
        Agent agent = call.words().isEmpty()
                ? AgentChoice.next(
                                agents,
                                other -> (!here.isEmpty()
                                                && here.equals(other.location().pane()))
                                        || call.inbox().claims().isClaimed(directionsTo(other)))
                        .orElseThrow(() -> new Problem("no agent is running, so there is nowhere to go"))
                : AgentChoice.named(agents, String.join(" ", call.words()));
        Optional<String> directions = call.navigator().goTo(agent);
        if (directions.isEmpty()) {
            call.markSeen(agent);
        } else {
            call.say(directions.get());
            call.inbox().claims().claim(directionsTo(agent));
        }
    }

    /** An agent that a jump cannot reach must not keep the next jump from the others. */
    private static String directionsTo(Agent agent) {
        return "directions " + agent.id() + " " + agent.episode();
    }
}
