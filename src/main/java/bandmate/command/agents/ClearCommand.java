package bandmate.command.agents;

import bandmate.agent.model.Agent;
import bandmate.agent.model.AgentChoice;
import bandmate.base.PlainText;
import bandmate.command.Arguments;
import bandmate.command.Call;
import bandmate.command.Command;
import bandmate.command.Usage;
import java.util.List;
import java.util.stream.Collectors;

public final class ClearCommand implements Command {
    @Override
    public String name() {
        return "clear";
    }

    @Override
    public Usage usage() {
        return new Usage("Mark 'done' and 'failed' as seen.", "clear", "clear make")
                .words(
                        "[LABEL]",
                        Usage.Completer.NOTHING,
                        "One agent, by its label, the start of that, or its session id.");
    }

    @Override
    public Order order(Arguments typed) {
        return Order.NEVER_WAITS;
    }

    @Override
    public void run(Arguments typed, Call call) {
        List<Agent> all = call.caller().agents();
        List<Agent> meant = typed.text().isEmpty() ? all : List.of(AgentChoice.named(all, typed.text()));
        List<Agent> outcomes =
                meant.stream().filter(agent -> agent.state().isClearable()).toList();
        outcomes.forEach(call.caller()::markSeen);
        if (outcomes.isEmpty()) {
            call.say("Nothing to clear: "
                    + (typed.text().isEmpty()
                            ? "no agent is done or has failed"
                            : meant.get(0).label() + " " + meant.get(0).news())
                    + ".");
        } else {
            call.say("Cleared "
                    + PlainText.fit(outcomes.stream().map(Agent::label).collect(Collectors.joining(", ")), 200) + ".");
        }
    }
}
