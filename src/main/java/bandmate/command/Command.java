package bandmate.command;

import bandmate.base.PlainText;
import bandmate.base.Problem;
import java.nio.file.InvalidPathException;
import java.util.List;
import java.util.Optional;

/**
 * One thing that a user can ask for, in a shell or at a band's prompt. Help, completion and parsing all come from its
 * {@link #usage}. Every start constructs all the commands, so their fields must be cheap to set up.
 */
public interface Command {
    /** How a command is queued at a band's prompt. */
    enum Order {
        IN_TURN,
        /** It goes ahead of a command that is slow. */
        NEVER_WAITS,
        /** It cancels the download of an earlier command of this order, whose pet it would replace. */
        REPLACES_PET
    }

    String name();

    default List<String> aliases() {
        return List.of();
    }

    Usage usage();

    /** It may block. It fails by throwing a {@link Problem}. */
    void run(Arguments typed, Call call);

    default Order order(Arguments typed) {
        return Order.IN_TURN;
    }

    /** What a host such as Claude Code must do itself, in place of {@link #run}. */
    default Optional<HostAction> hostAction(Arguments typed) {
        return Optional.empty();
    }

    /** Runs the command, and reports a name that cannot be a path as wrong usage. */
    static void carryOut(Command command, Call call) {
        try {
            command.run(call.typed(), call);
        } catch (InvalidPathException wrong) {
            throw new Problem.Usage(
                    "'" + PlainText.fit(wrong.getInput(), 200) + "' is not a path: " + wrong.getReason());
        }
    }
}
