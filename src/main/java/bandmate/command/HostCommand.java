package bandmate.command;

import bandmate.base.Words;
import java.util.Optional;

/** A command that is nothing but an action of the host. */
public record HostCommand(HostAction action, String summary) implements Command {
    @Override
    public String name() {
        return Words.of(action);
    }

    @Override
    public Usage usage() {
        return new Usage(summary, name()).onlyAt(Prompt.HOST);
    }

    @Override
    public void run(Arguments typed, Call call) {
        throw new IllegalStateException("only a host carries out " + name());
    }

    @Override
    public Optional<HostAction> hostAction(Arguments typed) {
        return Optional.of(action);
    }
}
