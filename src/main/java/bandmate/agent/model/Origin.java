package bandmate.agent.model;

import bandmate.base.process.ProcessId;

/**
 * What an event says of its session: the id, and where it runs. A string that is not known is empty.
 *
 * @param program the name of its {@link Adapter}
 * @param machine {@code container} if it runs in one; a hook's process namespace until the inbox has translated that
 * @param pane the id of its pane, tab or window, such as tmux's {@code 812%3}
 * @param folder its project's folder
 */
public record Origin(
        String session,
        String program,
        String machine,
        ProcessId process,
        String pane,
        String folder,
        String transcript) {
    public static Origin of(String session, ProcessId process, String pane, String folder) {
        return new Origin(session, "", "", process, pane, folder, "");
    }

    /** Events with no session id are told apart by their pane, if that is one of tmux's. */
    public String key() {
        return session.isEmpty() ? "\t" + (isInTmux(pane) ? pane : "") : session;
    }

    /** Every other multiplexer's ids begin with its name. */
    static boolean isInTmux(String pane) {
        return !pane.isEmpty() && Character.isDigit(pane.charAt(0));
    }

    /** Only a hook gives the agent's process. A hook's other fields outrank those of a command or a host. */
    public Origin updatedBy(Event event) {
        Origin told = event.origin();
        if (!event.isFromHook()) {
            return new Origin(
                    session,
                    program,
                    machine,
                    process,
                    either(pane, told.pane),
                    either(folder, told.folder),
                    transcript);
        }
        boolean addsNothing =
                !told.process.isKnown() || (told.process.isSameAs(process) && told.process.startTicks() == 0);
        return new Origin(
                session,
                told.program,
                told.machine,
                addsNothing ? process : told.process,
                either(told.pane, pane),
                either(told.folder, folder),
                either(told.transcript, transcript));
    }

    private static String either(String preferred, String otherwise) {
        return preferred.isEmpty() ? otherwise : preferred;
    }
}
