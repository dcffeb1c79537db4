package bandmate.terminal.multiplexer.tmux;

import bandmate.base.process.ProcessTree;

/** Before 3.4, tmux does not find out whether an xterm has Sixel, which it has only when it is started as a VT340. */
final class XtermSixel {
    private XtermSixel() {}

    /** Whether the tmux client's xterm was started without the VT340 option, or is on the other side of ssh. */
    static boolean isInDoubt(long client) {
        return ProcessTree.lineage(client).stream()
                .filter(process -> ProcessTree.programOf(process).matches("xterm|sshd|sshd-session"))
                .findFirst()
                .filter(process -> ProcessTree.argumentsOf(process).stream()
                        .noneMatch(word -> word.matches("(?i)(.*ID: *)?(vt)?340")))
                .isPresent();
    }
}
