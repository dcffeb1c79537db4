package bandmate.multiplexer.x11;

import bandmate.multiplexer.Occupant;
import bandmate.multiplexer.Pane;
import bandmate.multiplexer.Selection;
import bandmate.system.Programs;
import bandmate.system.SystemProcesses;

/** A terminal's window. It can be raised, but a tab in it cannot be chosen. */
public record X11Window(long number, String display) implements Pane {
    @Override
    public String id() {
        return "x11:" + number + ":" + display;
    }

    @Override
    public Selection select(Occupant occupant) {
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
