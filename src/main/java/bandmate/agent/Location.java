package bandmate.agent;

import bandmate.system.Checkout;
import bandmate.system.ProcessId;

/**
 * Where an agent runs. Any of it may change while the agent stays the same one.
 *
 * @param machine the name of another machine, or empty for this one
 * @param folder its project's folder, or empty if that is not known
 * @param checkout the git checkout around that folder
 */
public record Location(String machine, ProcessId process, Terminal terminal, String folder, Checkout checkout) {
    static Location local(ProcessId process, Terminal terminal, String folder, Checkout checkout) {
        return new Location("", process, terminal, folder, checkout);
    }

    /** The pane in which the user can see it, or empty. */
    public String pane() {
        if (terminal instanceof Terminal.Detached detached) {
            return detached.pane();
        }
        return terminal instanceof Terminal.Pane pane ? pane.id() : "";
    }
}
