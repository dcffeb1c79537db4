package bandmate.agent.tracking;

import bandmate.agent.model.Agent;
import bandmate.base.files.Checkout;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The checkouts of the agents' folders, so that they are not read at every poll. */
final class CheckoutCache {
    /** Periods are counted from the epoch, so that all bands notice a change of branch together. */
    private static final int PERIOD_SECONDS = 10;

    private final Map<String, Checkout> byFolder = new HashMap<>();
    private long period;

    Checkout around(String folder) {
        return byFolder.computeIfAbsent(folder, Checkout::around);
    }

    /** Once in each period, reads these agents' checkouts again and forgets the rest. Returns whether any has changed. */
    boolean refresh(List<Agent> agents, Instant now) {
        long current = now.getEpochSecond() / PERIOD_SECONDS;
        if (current == period) {
            return false;
        }
        period = current;
        byFolder.clear();
        boolean changed = false;
        for (Agent agent : agents) {
            changed |=
                    !around(agent.location().folder()).equals(agent.location().checkout());
        }
        return changed;
    }
}
