package bandmate.terminal.multiplexer.ghostty;

import bandmate.base.process.ProcessTree;
import bandmate.base.process.Programs;
import bandmate.terminal.pane.Multiplexer;
import bandmate.terminal.pane.Pane;
import bandmate.terminal.pane.PaneProcess;
import bandmate.terminal.tty.OtherTty;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Ghostty 1.3 or later, on a Mac. It sets no variable for a pane, so a pane's id is {@code ghostty:TTY}. */
public record GhosttyMultiplexer() implements Multiplexer {
    private static final String PREFIX = "ghostty:";

    @Override
    public Optional<Pane> paneNamedBy(Map<String, String> variables) {
        return Optional.empty();
    }

    @Override
    public Optional<Pane> unnamedPaneOf(Map<String, String> variables, Supplier<PaneProcess> occupant) {
        boolean isInGhostty = variables.isEmpty()
                ? occupant.get().lineage().stream().map(ProcessTree::programOf).anyMatch("ghostty"::equals)
                : "ghostty".equals(variables.get("TERM_PROGRAM"));
        return isInGhostty && Programs.isOnPath("osascript")
                ? occupant.get()
                        .firstOnItsTerminal()
                        .flatMap(first -> OtherTty.of(first.pid()))
                        .flatMap(tty -> paneWithId(PREFIX + tty.name()))
                : Optional.empty();
    }

    @Override
    public Optional<Pane> paneWithId(String id) {
        return id.matches(PREFIX + "/dev/(tty|pts/)\\w+")
                ? Optional.of(new GhosttyPane(id, new OtherTty(Path.of(id.substring(PREFIX.length())))))
                : Optional.empty();
    }
}
