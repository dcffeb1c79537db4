package bandmate.command.pets;

import bandmate.agent.model.AgentChoice;
import bandmate.base.Words;
import bandmate.command.Arguments;
import bandmate.command.Call;
import bandmate.command.Command;
import bandmate.command.Usage;
import bandmate.pet.model.Cue;
import java.util.Optional;

/** {@code poke}, {@code stroke} and {@code feed}. The pet's reaction is the answer. */
public record TouchCommand(Cue touch, String summary) implements Command {
    @Override
    public String name() {
        return Words.of(touch);
    }

    @Override
    public Usage usage() {
        return new Usage(summary, name(), name() + " web")
                .words("[LABEL]", Usage.Completer.NOTHING, "The agent whose pet you mean. Default: every pet.");
    }

    @Override
    public Order order(Arguments typed) {
        return Order.NEVER_WAITS;
    }

    @Override
    public void run(Arguments typed, Call call) {
        call.caller()
                .touch(
                        touch,
                        Optional.of(typed.text())
                                .filter(label -> !label.isEmpty())
                                .map(label -> AgentChoice.named(call.caller().agents(), label)));
    }
}
