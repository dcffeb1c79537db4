package bandmate.cli;

import bandmate.agent.Agent;
import bandmate.runtime.command.Clearing;
import java.util.List;

final class ClearCommand implements Command {
    @Override
    public String name() {
        return "clear";
    }

    @Override
    public Usage usage() {
        return new Usage(
                        "Mark 'done' and 'failed' as seen, so that no band shows them.",
                        "bandmate clear",
                        "bandmate clear make")
                .words("LABEL", "0..*", List.of(), "One agent, by its label, the start of that, or its session id.");
    }

    @Override
    public void run(Invocation call) {
        Clearing clearing = Clearing.of(call.agentsSoFar(), String.join(" ", call.words()));
        for (Agent agent : clearing.outcomes()) {
            call.markSeen(agent);
        }
        call.say(clearing.answer());
    }
}
