package bandmate.host.pane;

import bandmate.config.Settings;
import bandmate.host.PaneLink;
import bandmate.host.PaneTerminal;
import bandmate.runtime.Host;
import bandmate.runtime.HostCapabilities;
import bandmate.runtime.Mailbox;
import bandmate.runtime.Message;
import bandmate.runtime.PetHint;
import bandmate.runtime.View;
import bandmate.runtime.Wakeup;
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
                messages.add(new Message.PetHinted(PetHint.PANE));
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
    }
}
