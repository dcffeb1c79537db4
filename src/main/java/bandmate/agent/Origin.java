package bandmate.agent;

import bandmate.system.ProcessId;

/**
 * Which agent an event is about, and where it runs. A string that is not known is empty.
 *
 * @param program the name of its {@link Adapter}
 * @param pane the tmux server's process id and the agent's pane, such as {@code 812%3}
 * @param folder its project's folder
 */
public record Origin(String session, String program, ProcessId process, String pane, String folder, String transcript) {
    public static Origin of(String session, ProcessId process, String pane, String folder) {
        return new Origin(session, "", process, pane, folder, "");
    }

    /** Events with no session id are told apart by their pane. */
    String key() {
        return session.isEmpty() ? "\t" + pane : session;
    }

    /** The hooks of version 1 do not name the project. */
    Origin orInFolder(String reported) {
        return new Origin(session, program, process, pane, either(folder, reported), transcript);
    }

    Origin withSession(String successor) {
        return new Origin(successor, program, process, pane, folder, "");
    }

    /** Only a hook knows the agent's process, and it knows the rest better than a command that names the session. */
    Origin updatedBy(Event event) {
        Origin told = event.origin();
        if (!event.isFromHook()) {
            return new Origin(
                    session, program, process, either(pane, told.pane), either(folder, told.folder), transcript);
        }
        boolean addsNothing =
                !told.process.isKnown() || (told.process.isSameAs(process) && told.process.startTicks() == 0);
        return new Origin(
                session,
                told.program,
                addsNothing ? process : told.process,
                either(told.pane, pane),
                either(told.folder, folder),
                either(told.transcript, transcript));
    }

    private static String either(String preferred, String otherwise) {
        return preferred.isEmpty() ? otherwise : preferred;
    }
}
