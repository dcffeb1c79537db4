package bandmate.band.host.prompt;

import bandmate.band.host.Hint;
import bandmate.band.host.Host;
import bandmate.band.host.HostCapabilities;
import bandmate.band.host.Message;
import bandmate.band.host.View;
import bandmate.band.host.terminal.PromptTerminal;
import bandmate.base.concurrent.Mailbox;
import bandmate.base.concurrent.Wakeup;
import bandmate.command.CommandTable;
import bandmate.command.Prompt;
import bandmate.settings.Settings;
import bandmate.terminal.multiplexer.tmux.Tmux;
import bandmate.terminal.tty.Probe;
import bandmate.terminal.tty.Tty;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The band above a prompt of its own, in the terminal that started it. */
public final class PromptHost implements Host {
    /** Work that the editor's thread or a signal handler leaves to the event loop. */
    private enum Request {
        CLEAR_SCREEN,
        CHECK_SCROLL,
        SUSPEND
    }

    private final Tty tty;
    private final CommandTable commands;
    private final KeyQueue keys = new KeyQueue();
    private final PromptTerminal terminal;
    private final Mailbox<Request> requests;
    private final Mailbox<Message> typed;
    private @Nullable LineEditor editor;
    private @Nullable HostCapabilities capabilities;
    private Settings settings = Settings.DEFAULTS;

    public PromptHost(Tty tty, Probe probe, Optional<Tmux> tmux, CommandTable commands, Wakeup wakeup) {
        this.commands = commands;
        this.tty = tty;
        this.terminal = new PromptTerminal(tty, probe, tmux, keys, wakeup);
        this.requests = new Mailbox<>(wakeup);
        this.typed = new Mailbox<>(wakeup);
    }

    @Override
    public void open() {
        tty.onSignal("TSTP", () -> requests.postOnce(Request.SUSPEND));
        terminal.open();
    }

    @Override
    public List<Message> poll(Settings latest) {
        settings = latest;
        for (Request request : requests.takeAll()) {
            switch (request) {
                case CLEAR_SCREEN -> terminal.clearScreen();
                case CHECK_SCROLL -> terminal.mayHaveScrolled();
                case SUSPEND -> terminal.suspend();
            }
        }
        List<Message> messages = terminal.poll();
        if (capabilities == null
                || terminal.mayHaveChanged(settings)
                || capabilities.has(HostCapabilities.Feature.NOTICES) != terminal.printsNotices()) {
            HostCapabilities now = terminal.hostCapabilities(settings);
            if (!now.equals(capabilities)) {
                capabilities = now;
                messages.add(new Message.Resized(now));
                terminal.pixelHint(settings).ifPresent(hint -> messages.add(new Message.Hinted(hint)));
                if (now.viewport().isPresent()) {
                    messages.add(new Message.Hinted(Hint.CHOOSE_PET));
                }
            }
        }
        messages.addAll(typed.takeAll());
        return messages;
    }

    @Override
    public void show(View view) {
        terminal.show(view, settings);
        if (view.scene().isPresent() || view.hidden()) {
            // The editor is slow to load, so the first picture does not wait for it.
            editor = editor == null ? LineEditor.start(keys, tty::write, new EditorListener()) : editor;
            terminal.attach(editor);
        }
    }

    @Override
    public void close() {
        terminal.close();
    }

    private final class EditorListener implements LineEditor.Listener {
        @Override
        public void entered(String line) {
            typed.post(new Message.Typed(line));
        }

        @Override
        public List<String> completionsOf(String line) {
            return commands.completionsOf(line, Prompt.OWN);
        }

        @Override
        public void clearScreen() {
            requests.postOnce(Request.CLEAR_SCREEN);
        }

        @Override
        public void grew() {
            requests.postOnce(Request.CHECK_SCROLL);
        }

        @Override
        public void ended() {
            typed.post(new Message.Quit());
        }
    }
}
