package bandmate.agent.connect;

import java.time.Instant;

/** Registers our hooks with an agent, through the agent's own plugin system. A failure throws a {@code Problem}. */
public interface Connector {
    enum Status {
        NOT_CONNECTED,
        /** Another version of bandmate wrote the files, or some of them are missing. */
        OUTDATED,
        /** The hooks are installed, but will not run until the user trusts or enables them. */
        NOT_TRUSTED,
        CONNECTED
    }

    Product product();

    default String title() {
        return product().title();
    }

    Status status();

    /** When the hooks were installed or last changed. */
    Instant connectedAt();

    /** Installs the hooks, or updates them if they are already installed. */
    void connect();

    /** Removes what {@link #connect} added, if anything. */
    void disconnect();

    /** Tells the user what to do and expect after connecting. */
    String whatToExpect();

    /** Tells the user how to resolve {@link Status#NOT_TRUSTED}. */
    default String howToTrust() {
        return "";
    }
}
