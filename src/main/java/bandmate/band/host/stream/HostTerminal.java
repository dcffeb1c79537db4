package bandmate.band.host.stream;

import bandmate.terminal.multiplexer.Multiplexers;
import bandmate.terminal.pane.Pane;
import bandmate.terminal.pane.SplitPane;
import bandmate.terminal.scene.CellSize;
import bandmate.terminal.tty.Ansi;
import bandmate.terminal.tty.NotificationStyle;
import bandmate.terminal.tty.OtherTty;
import java.util.Optional;
import java.util.function.Supplier;

/** The terminal that the host runs in. We read its cell size, and write bells and notifications to its tty. */
public final class HostTerminal {
    private static final CellSize USUAL_CELL = new CellSize(9, 18);

    private final Multiplexers multiplexers;
    private final Optional<Pane> pane;
    private final NotificationStyle notifications;
    private final Supplier<Optional<OtherTty>> findTty;
    private boolean searched;
    private Optional<OtherTty> tty = Optional.empty();

    /** {@code findTty} runs a program, so it is called at most once, when the tty is first needed. */
    public HostTerminal(
            Multiplexers multiplexers, NotificationStyle notifications, Supplier<Optional<OtherTty>> findTty) {
        this.multiplexers = multiplexers;
        this.pane = multiplexers.ownPane();
        this.notifications = notifications;
        this.findTty = findTty;
    }

    private Optional<OtherTty> tty() {
        if (!searched) {
            searched = true;
            tty = findTty.get();
        }
        return tty;
    }

    /** The host's pane, or empty outside a multiplexer. */
    String pane() {
        return pane.map(Pane::id).orElse("");
    }

    /** Whether a multiplexer is in the way, which would drop a notification from a hidden pane. */
    boolean dropsNotifications() {
        return pane.isPresent() && multiplexers.around().isPresent();
    }

    /** Whether a pet's pane beside the host would have real pixels. It runs a program. */
    boolean paneWouldShowPixels() {
        return pane.filter(own -> own instanceof SplitPane split && split.showsPixels())
                .isPresent();
    }

    /** The host stretches a picture to its box, so only the true size of a cell keeps it crisp. */
    CellSize cell() {
        return tty().flatMap(OtherTty::cell).orElse(USUAL_CELL);
    }

    boolean canRing() {
        return tty().isPresent();
    }

    void ring() {
        tty().ifPresent(device -> device.write(Ansi.BELL));
    }

    boolean supportsNotifications() {
        return notifications != NotificationStyle.NONE;
    }

    /** Returns whether it could. */
    boolean showNotification(String text) {
        Optional<OtherTty> device = supportsNotifications() ? tty() : Optional.empty();
        device.ifPresent(found -> found.write(notifications.sequence(text)));
        return device.isPresent();
    }
}
