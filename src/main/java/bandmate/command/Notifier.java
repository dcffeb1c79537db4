package bandmate.command;

/** Shows notifications where a band's host cannot. Its methods may wait, apart from those that give words. */
public interface Notifier {
    String TRIAL = "This is how an alert will look";

    /** Returns whether it could. */
    boolean show(String text);

    /** For a notification that the host's terminal was sent, which it may show nothing for. Returns false if no other way could make up for that. */
    default boolean backUp(String text) {
        return true;
    }

    /** Waits until a notification would not be dropped for following another too closely. */
    default void awaitTurn() {}

    /** A sentence that says what to allow if no notification appears. */
    default String advice() {
        return "";
    }

    default String describeTrial() {
        return ("A trial notification has been sent. If none appeared: " + advice()).strip();
    }
}
