package bandmate.terminal.pane;

import bandmate.base.process.ProcessTree;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** A pane under which a band can have a pane of its own. Every method may run a program. */
public interface SplitPane extends Pane {
    /** The option by which a band is told the id of the pane that it serves. */
    String SERVE_OPTION = "--serve-pane";

    String PROVIDERS = "tmux, kitty, zellij, WezTerm, iTerm2, or Ghostty on a Mac";

    /** Whether a band's pane here would be drawn in real pixels. */
    boolean showsPixels();

    /** Runs a band in a new pane under this one, and leaves the focus where it was. The new pane closes when the band exits. */
    void openBand(BandLaunch launch);

    /** Asks for the band's pane to grow by this many rows, or to shrink. It may get only some of them. */
    default void resizeBand(Pane band, int moreRows) {}

    /** The band calls it as it exits, for a multiplexer that would keep the band's pane open. */
    default void removeBandPane(Pane band) {}

    default boolean hasBand() {
        return bandProcesses().findAny().isPresent();
    }

    /** Whether a band's pane here can follow the user from window to window. */
    default boolean canBeFollowed() {
        return false;
    }

    default boolean hasFollowingBand() {
        return false;
    }

    default void closeBand() {
        bandProcesses().forEach(ProcessHandle::destroy);
    }

    private Stream<ProcessHandle> bandProcesses() {
        List<String> serving = List.of(SERVE_OPTION, id());
        return ProcessTree.all().stream()
                .filter(process -> Collections.indexOfSubList(ProcessTree.argumentsOf(process), serving) >= 0);
    }
}
