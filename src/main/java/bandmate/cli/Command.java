package bandmate.cli;

import bandmate.Problem;

/** One thing that {@code bandmate} can be told to do. It fails by throwing a {@link Problem}. */
interface Command {
    Usage usage();

    void run(Invocation call);
}
