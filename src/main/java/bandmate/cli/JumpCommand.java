package bandmate.cli;

import bandmate.Problem;
import bandmate.agent.Agent;
import bandmate.agent.AgentChoice;
import bandmate.multiplexer.Pane;
import java.util.List;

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
                                other -> !here.isEmpty()
                                        && here.equals(other.location().pane()))
                        .orElseThrow(() -> new Problem("no agent is running, so there is nowhere to go"))
                : AgentChoice.named(agents, String.join(" ", call.words()));
        call.navigator().goTo(agent).ifPresentOrElse(call::say, () -> call.markSeen(agent));
    }
}
