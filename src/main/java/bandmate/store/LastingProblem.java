package bandmate.store;

import bandmate.Problem;
import java.util.function.Consumer;

/** Reports a failure once while it lasts, and again if it comes back after a success. */
final class LastingProblem {
    private final Consumer<Problem> listener;
    private String reported = "";

    LastingProblem(Consumer<Problem> listener) {
        this.listener = listener;
    }

    void report(Problem problem) {
        String message = String.valueOf(problem.getMessage());
        if (!message.equals(reported)) {
            reported = message;
            listener.accept(problem);
        }
    }

    void clear() {
        reported = "";
    }
}
