package bandmate.multiplexer.tmux;

import java.util.Optional;
import java.util.stream.Stream;

/** Before 3.4, tmux does not find out whether an xterm has Sixel, which it has only when it is started as a VT340. */
final class XtermSixel {
    private XtermSixel() {}

    /** Whether the tmux client's xterm was started without the VT340 option, or is on the other side of ssh. */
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
