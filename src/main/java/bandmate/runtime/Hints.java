package bandmate.runtime;

import bandmate.agent.inbox.Claims;
import bandmate.system.Worker;
import java.util.LinkedHashMap;
import java.util.Map;

/** Advice that the user gets once ever, from whichever band first has reason to give it. */
public final class Hints {

    private final Claims given;

    private final Worker worker;
    private final Notices notices;
    private final Map<String, String> pending = new LinkedHashMap<>();

    Hints(Claims given, Worker worker, Notices notices) {
        this.given = given;
        this.worker = worker;
        this.notices = notices;
    }

    /** The advice waits for {@link #givePending}, so that a band that is off does not use it up. */
    public void giveOnce(String name, String advice) {
        pending.put(name, advice);
    }

    void givePending() {
        pending.forEach((name, advice) -> ifFirst(name, () -> notices.tell(advice)));
        pending.clear();
    }

    /** Runs this on the loop, unless any band has given the hint before. */
    void ifFirst(String name, Runnable giving) {
        worker.submit(() -> given.claim(name), isFirst -> {
            if (isFirst) {
                giving.run();
            }
        });
    }

    /** Gives it now, and notes that it need not be given again. */
    public void give(String name, String advice) {
        notices.tell(advice);
        worker.execute(() -> given.claim(name));
    }
}
