package bandmate.agent.model;

import bandmate.base.files.Checkout;
import bandmate.base.process.ProcessId;

/**
 * Where an agent runs. Any of it may change while the agent stays the same one.
 *
 * @param machine the name of another machine, {@code container}, or empty for this machine
 * @param folder its project's folder, or empty if that is not known or is on a remote machine
 * @param checkout the git checkout around that folder
 */
public record Location(String machine, ProcessId process, Terminal terminal, String folder, Checkout checkout) {
    public static Location remote(String machine, String folder, String repository) {
        return new Location(machine, ProcessId.NONE, new Terminal.Remote(folder, repository), "", Checkout.NONE);
    }

    public boolean isRemote() {
        return terminal instanceof Terminal.Remote;
    }

    /** Whether it is on a remote machine or in a container, where no band of ours runs beside it. */
    public boolean isElsewhere() {
        return !machine.isEmpty();
    }

    public String shownFolder() {
        return terminal instanceof Terminal.Remote remote ? remote.folder() : folder;
    }

    public String shownRepository() {
        return terminal instanceof Terminal.Remote remote ? remote.repository() : checkout.repository();
    }

    /** The pane in which the user can see it, or empty. */
    public String pane() {
        if (terminal instanceof Terminal.Detached detached) {
            return detached.pane();
        }
        return terminal instanceof Terminal.Pane pane ? pane.id() : "";
    }
}
