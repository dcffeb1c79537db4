package bandmate.terminal.tmux;

import java.util.Optional;
import java.util.stream.Stream;

/** Before 3.4, tmux does not find out whether an xterm has Sixel, which it has only when it is started as a VT340. */
final class XtermSixel {
    private XtermSixel() {}

    /** Whether the tmux client runs in an xterm whose command line does not ask for it, or in one beyond ssh. */
    static boolean isInDoubt(long client) {
        return Stream.iterate(
                        ProcessHandle.of(client),
                        Optional::isPresent,
                        process -> process.get().parent())
                .map(process -> process.get().info())
                .filter(info -> info.command().orElse("").matches(".*/(xterm|sshd|sshd-session)"))
                .findFirst()
                .filter(info -> Stream.of(info.arguments().orElse(new String[0]))
                        .noneMatch(word -> word.matches("(?i)(.*ID: *)?(vt)?340")))
                .isPresent();
    }
}
