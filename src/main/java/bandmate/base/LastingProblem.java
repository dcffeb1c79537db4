package bandmate.base;

import java.util.function.Consumer;

/** Reports a failure once while it lasts, and again if it comes back after a success. */
public final class LastingProblem {
    private final Consumer<Problem> listener;
    private String reported = "";

    public LastingProblem(Consumer<Problem> listener) {
        this.listener = listener;
    }

    public void report(Problem problem) {
        String message = String.valueOf(problem.getMessage());
        if (!message.equals(reported)) {
            reported = message;
            listener.accept(problem);
        }
    }

    public void clear() {
        reported = "";
    }
}
