package bandmate.agent;

import bandmate.system.ProcessId;

/**
 * Where an agent runs. Any of it may change while the agent stays the same one.
 *
 * @param machine the name of another machine, or empty for this one
 * @param folder its project's folder, or empty if that is not known
 */
public record Location(String machine, ProcessId process, Terminal terminal, String folder) {
    static Location local(ProcessId process, Terminal terminal, String folder) {
        return new Location("", process, terminal, folder);
    }

    /** Empty unless its terminal is a pane. */
    public String pane() {
        return terminal instanceof Terminal.Pane pane ? pane.id() : "";
    }
}
