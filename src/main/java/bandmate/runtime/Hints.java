package bandmate.runtime;

import bandmate.agent.inbox.Claims;
import bandmate.system.Worker;

/** Advice that the user gets once ever, from whichever band first has reason to give it. */
public record Hints(Claims given, Worker worker, Notices notices) {
    public void giveOnce(String name, String advice) {
        worker.submit(() -> given.claim(name), isFirst -> {
            if (isFirst) {
                notices.tell(advice);
            }
        });
    }

    /** Gives it now, and notes that it need not be given again. */
    public void give(String name, String advice) {
        notices.tell(advice);
        worker.execute(() -> given.claim(name));
    }
}
