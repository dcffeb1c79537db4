package bandmate.terminal.multiplexer.tmux;

import bandmate.base.process.ProcFiles;
import java.util.HashSet;
import java.util.Set;

/**
 * Notices that tmux may have opened a popup, which older versions do with no hook. A popup's program is a child of the
 * server with a terminal of its own. It reads one small file and runs no program, so it can be asked before each frame.
 */
final class PopupDetector {
    private final long server;
    private Set<Long> known = Set.of();

    PopupDetector(long server) {
        this.server = server;
    }

    /** Whether the server has started a program in a terminal since the last call. That may also be a new pane. */
    boolean mayHaveOpened() {
        Set<Long> before = known;
        known = new HashSet<>();
        for (long child : ProcFiles.childrenOfMainThread(server)) {
            if (before.contains(child) || ProcFiles.hasTerminal(child)) {
                known.add(child);
            }
        }
        return !before.containsAll(known);
    }
}
