package bandmate.band.host.pane;

import bandmate.band.host.Hint;
import bandmate.band.host.Host;
import bandmate.band.host.HostCapabilities;
import bandmate.band.host.Message;
import bandmate.band.host.View;
import bandmate.band.host.terminal.PaneLink;
import bandmate.band.host.terminal.PaneTerminal;
import bandmate.base.concurrent.Mailbox;
import bandmate.base.concurrent.Wakeup;
import bandmate.settings.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The band in a pane of its own, beside the pane that it serves. */
public final class PaneHost implements Host {
    private final PaneTerminal terminal;
    private final PaneLink link;
    private final Mailbox<Message> clicks;
    private Settings settings = Settings.DEFAULTS;
    private Optional<Set<String>> followed = Optional.empty();
    private @Nullable HostCapabilities capabilities;

    public PaneHost(PaneTerminal terminal, PaneLink link, Wakeup wakeup) {
        this.terminal = terminal;
        this.link = link;
        this.clicks = new Mailbox<>(wakeup);
    }

    @Override
    public void open() {
        terminal.open();
    }

    @Override
    public List<Message> poll(Settings latest) {
        settings = latest;
        List<Message> messages = new ArrayList<>();
        for (Message message : terminal.poll()) {
            if (message instanceof Message.Pointer pointer && pointer.click()) {
                link.giveFocusBack(() -> clicks.post(pointer));
            } else {
                messages.add(message);
            }
        }
        if (terminal.takeStrayInput()) {
            link.giveFocusBack(() -> {});
        }
        messages.addAll(clicks.takeAll());
        Optional<Set<String>> before = followed;
        followed = link.followedPanes();
        if (link.isServedPaneGone()) {
            messages.add(new Message.Quit());
        } else if (!followed.equals(before)) {
            messages.add(new Message.Serving(followed.orElseThrow()));
        }
        HostCapabilities now = terminal.hostCapabilities(settings);
        if (!now.equals(capabilities)) {
            capabilities = now;
            messages.add(new Message.Resized(now));
            // The hint goes in the caption, where it must not take the only row.
            if (now.viewport().filter(band -> band.rows() > 1).isPresent()) {
                messages.add(new Message.Hinted(Hint.CHOOSE_PET));
            }
        }
        return messages;
    }

    @Override
    public void show(View view) {
        link.keepHeight(settings, view.hidden());
        terminal.show(view, settings);
    }

    @Override
    public void close() {
        terminal.close();
        link.close();
    }
}
