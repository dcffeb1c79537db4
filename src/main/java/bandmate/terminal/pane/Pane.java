package bandmate.terminal.pane;

/** One terminal that a {@link Multiplexer} holds. */
public interface Pane {
    /** It is unique on this machine, and is what {@code name_pane} in hooks/inbox.sh reports. */
    String id();

    /** Gives it the focus, as far as its own multiplexer can. {@code occupant} is what the user is looking for in it. */
    Selection select(PaneProcess occupant);

    /** For a band that serves this pane: the pane beside the band that the user is in. It may run a program. */
    default Pane withUsersFocus() {
        return this;
    }

    /** A sentence that names what a jump to it needs and lacks, as far as that is known without trying; or empty. */
    default String advice() {
        return "";
    }
}
