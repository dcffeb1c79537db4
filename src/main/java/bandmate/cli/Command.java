package bandmate.cli;

import bandmate.Problem;
import picocli.CommandLine.Model.CommandSpec;

/**
 * One thing that {@code bandmate} can be told to do. It fails by throwing a {@link Problem}. Every start constructs all
 * the commands, so their fields must be cheap to set up.
 */
interface Command {
    String name();

    Usage usage();

    /** The help lists the lab's commands apart. */
    default boolean isForLab() {
        return false;
    }

    default CommandSpec spec() {
        return usage().spec().name(name());
    }

    void run(Invocation call);
}
