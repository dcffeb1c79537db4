package bandmate.terminal.multiplexer.x11;

import bandmate.base.process.Programs;
import bandmate.base.process.SystemProcesses;
import bandmate.terminal.pane.Pane;
import bandmate.terminal.pane.PaneProcess;
import bandmate.terminal.pane.Selection;

/** A terminal's window. It can be raised, but a tab in it cannot be chosen. */
public record X11Window(long number, String display) implements Pane {
    @Override
    public String id() {
        return "x11:" + number + ":" + display;
    }

    @Override
    public Selection select(PaneProcess occupant) {
        WindowManager manager = new WindowManager(display, occupant);
        if (!manager.activate(number)) {
            return new Selection.Failed("another window", advice());
        }
        return manager.ownerAmong(occupant.lineage()).filter(X11Window::hasTabs).isPresent()
                ? new Selection.Failed("a tab of the window that is now in front", "")
                : new Selection.Shown();
    }

    @Override
    public String advice() {
        return Programs.isOnPath("wmctrl") || Programs.isOnPath("xdotool")
                ? ""
                : "To jump there, install wmctrl or xdotool.";
    }

    /** A terminal has a child for each tab. */
    private static boolean hasTabs(WindowManager.Owner owner) {
        return new SystemProcesses().childrenOf(owner.pid()).size()
                > owner.windows().size();
    }
}
