package bandmate.agent.connect;

/** Registers our hooks with an agent's program, in that program's own way. A change that fails throws a {@link Problem}. */
public interface Connector {
    enum Standing {
        NOT_CONNECTED,
        /** By another version of ours, or some of the files have gone. */
        OUTDATED,
        /** Its hooks are there, but will not run until the user allows them. */
        NOT_ALLOWED,
        CONNECTED
    }

    /** As its makers write it. */
    String title();

    Standing standing();

    /** It may be called again, and brings the hooks up to date. */
    void connect();

    /** Removes what {@link #connect} added, if anything. */
    void disconnect();

    /** What the user will meet once it is connected. */
    String whatToExpect();

    /** What to do about {@link Standing#NOT_ALLOWED}. */
    default String howToAllow() {
        return "";
    }
}
