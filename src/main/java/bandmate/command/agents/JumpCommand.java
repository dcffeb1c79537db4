package bandmate.command.agents;

import bandmate.agent.model.Agent;
import bandmate.agent.model.AgentChoice;
import bandmate.base.Problem;
import bandmate.command.Arguments;
import bandmate.command.Call;
import bandmate.command.Caller;
import bandmate.command.Command;
import bandmate.command.Services;
import bandmate.command.Usage;
import java.util.List;
import java.util.Optional;

public final class JumpCommand implements Command {
    private static final String BACK = "back";

    @Override
    public String name() {
        return "jump";
    }

    @Override
    public Usage usage() {
        return new Usage("Go to the agent that most needs you.", "jump", "jump web", "jump back")
                .details(
                        "That is one that waits, has failed or is done. Where it cannot go, it says where the agent is. To give it a key in tmux: bind j run-shell 'bandmate jump'")
                .words(
                        "[LABEL]",
                        Usage.Completer.firstOf(List.of(BACK)),
                        "Any agent, by its label, the start of that, or its session id. Or back, to where you last jumped from.");
    }

    @Override
    public Order order(Arguments typed) {
        return Order.NEVER_WAITS;
    }

    @Override
    public void run(Arguments typed, Call call) {
        Caller caller = call.caller();
        List<Agent> agents = caller.agents();
        agents.stream().filter(caller::isHostedBy).forEach(caller::markSeen);
        if (typed.text().equalsIgnoreCase(BACK)) {
            call.services().navigator().goBack().ifPresent(call::say);
        } else if (typed.text().isEmpty()) {
            goToNext(agents, call);
        } else {
            goTo(AgentChoice.named(agents, typed.text()), caller, call.services());
        }
    }

    public static void goTo(Agent agent, Caller caller, Services services) {
        Optional<String> directions = services.navigator().goTo(agent);
        if (directions.isEmpty()) {
            caller.markSeen(agent);
        } else {
            caller.output().say(directions.get());
            services.inbox().claims().claim(directionsTo(agent));
        }
    }

    private static void goToNext(List<Agent> agents, Call call) {
        List<Agent> others = agents.stream()
                .filter(agent -> !call.caller().isHostedBy(agent))
                .toList();
        String noAgent = others.size() < agents.size() ? "other agent" : "agent";
        if (others.stream().allMatch(Agent::isPlaceholder)) {
            throw new Problem("no " + noAgent + " is running, so there is nowhere to go");
        }
        Optional<String> here = call.services().navigator().currentPane();
        AgentChoice.next(
                        others,
                        other -> here.equals(Optional.of(other.location().pane()))
                                || call.services().inbox().claims().isClaimed(directionsTo(other)))
                .ifPresentOrElse(
                        agent -> goTo(agent, call.caller(), call.services()),
                        () -> call.say("No " + noAgent + " needs you. 'bandmate jump LABEL' goes to any of them."));
    }

    /** An agent that a jump cannot reach must not keep the next jump from the others. */
    private static String directionsTo(Agent agent) {
        return "directions " + agent.id() + " " + agent.episode();
    }
}
