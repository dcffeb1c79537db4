package bandmate.command;

/** Shows notifications where a band's host cannot. {@link #show} and {@link #awaitTurn} may wait. */
public interface Notifier {
    String TRIAL = "This is how an alert will look";

    /** Returns whether it could. */
    boolean show(String text);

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
