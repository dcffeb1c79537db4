package bandmate.band;

import static java.util.Objects.requireNonNull;

import bandmate.picture.CellSize;
import bandmate.picture.Scene;
import bandmate.picture.Viewport;
import bandmate.settings.Setting;
import bandmate.terminal.Ansi;
import bandmate.terminal.Graphics;
import bandmate.terminal.Input;
import bandmate.terminal.KnownTerminal;
import bandmate.terminal.Probe;
import bandmate.terminal.Protocol;
import bandmate.terminal.Tmux;
import bandmate.terminal.Tty;
import bandmate.terminal.WindowSize;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The band in a terminal that we paint ourselves: above a prompt where there is room for one, or in a tmux pane. */
public final class TerminalHost implements Host {
    private static final Duration PROBE_PATIENCE = Duration.ofMillis(400);
    private static final Duration LAST_ANSWER_PATIENCE = Duration.ofMillis(700);

    private final Tty tty;
    private final Probe probe;
    private final Optional<TmuxLink> tmux;
    private final boolean ownsPane;
    private final Questions questions = new Questions();
    private final KeyQueue keys = new KeyQueue();
    private final Strip strip;
    private final Surface surface;
    private @Nullable Band band;
    private @Nullable Prompt prompt;
    private WindowSize window;
    private boolean entered;
    private boolean mouseOn;

    /** {@code servedPane} makes this the pet's own pane, opened beside that one. */
    public TerminalHost(Tty tty, Map<String, String> environment, Optional<String> servedPane) {
        this.tty = tty;
        this.probe = new Probe(environment);
        this.tmux = Tmux.around(environment).map(around -> new TmuxLink(around, servedPane));
        this.ownsPane = tmux.filter(TmuxLink::ownsPane).isPresent();
        this.strip = new Strip(tty, questions);
        this.surface = new Surface(tty, strip, tmux);
        this.window = tty.size();
    }

    @Override
    public void open(Band opened) {
        band = opened;
        Loop loop = opened.loop();
        for (String signal : List.of("INT", "TERM", "HUP")) {
            tty.onSignal(signal, this::quit);
        }
        tty.onSignal("WINCH", loop.coalesced(() -> holdingStill(this::resized)));
        tty.onSignal("TSTP", loop.coalesced(() -> holdingStill(this::suspend)));
        enter();
        tty.listen(this::receive);
        questions.asked(1);
        strip.lookForUnfinishedLine();
        tty.write(probe.questions());
        tmux.ifPresent(TmuxLink::open);
        followTmux();
        questions.await(PROBE_PATIENCE);
        loop.await(0, () -> {});
    }

    private void enter() {
        tty.enter();
        entered = true;
    }

    private void leave() {
        surface.makeWay(window);
        setMouse(false);
        tty.write(Ansi.SHOW_CURSOR);
        questions.await(LAST_ANSWER_PATIENCE);
        tty.leave();
        entered = false;
    }

    private void quit() {
        Farewell.begin(band().loop(), tty::leave);
    }

    private void suspend() {
        if (!ownsPane) {
            leave();
            tty.suspend();
            enter();
            resized();
        }
    }

    /** On the input thread. Keys go straight to the editor, so that no picture ever delays their echo. */
    private void receive(Input input) {
        if (input instanceof Input.Keys typed && !ownsPane) {
            keys.add(typed.text());
        } else if (input instanceof Input.End) {
            quit();
        } else {
            band().loop().post(() -> holdingStill(() -> hear(input)));
            if (input instanceof Input.Attributes || input instanceof Input.Cursor) {
                questions.answered();
            }
        }
    }

    private void hear(Input input) {
        probe.hear(input);
        if (input instanceof Input.Cursor cursor && strip.hear(cursor, keys.isEmpty())) {
            surface.wipe(window);
        } else if (input instanceof Input.Pointer pointer) {
            int row = pointer.row() - strip.top().orElse(pointer.row());
            if (row >= 0 && row < strip.height()) {
                band().point(pointer.column() + 0.5, pointer.click());
            }
        }
    }

    private void resized() {
        WindowSize before = window;
        window = tty.size();
        boolean moved = tmux.isPresent() && tmux.get().look();
        if (!moved && window.equals(before)) {
            return;
        }
        if (tmux.isPresent() || KnownTerminal.named(probe.name()).rewraps()) {
            surface.wipeRewrapped(window);
        } else {
            surface.wipe(window);
        }
        followTmux();
        if (!window.cell().equals(before.cell()) && window.cell().isPresent()) {
            probe.forgetCell();
        }
        if (tmux.isEmpty() && probe.isAnswered()) {
            // The font may be what changed.
            questions.asked(1);
            tty.write(Ansi.ASK_CELL_SIZE + Ansi.ASK_ATTRIBUTES);
        }
    }

    private void followTmux() {
        if (ownsPane && tmux.orElseThrow().isOrphaned()) {
            quit();
        } else if (ownsPane) {
            band().serve(tmux.orElseThrow().followedPanes());
        }
    }

    private Graphics graphics() {
        Optional<Protocol> forced = band().settings().protocol();
        return tmux.isPresent() ? tmux.get().graphics(forced, probe.background()) : probe.graphics(forced, window);
    }

    @Override
    public Optional<Viewport> viewport() {
        if (tmux.isPresent() && tmux.get().wantsALook()) {
            holdingStill(this::resized);
        }
        boolean unattended = tmux.isPresent() && tmux.get().isUnattended();
        if (tmux.isPresent() && !tmux.get().isVisible() && !unattended) {
            return Optional.empty();
        }
        CellSize cell = graphics().cell();
        int rows = unattended && ownsPane ? 0 : Math.min(band().settings().rows(cell), window.rows() - 1);
        // Nothing is drawn in the last column, where some terminals wrap at once.
        return Optional.of(new Viewport(Math.max(1, window.columns() - 1), rows, cell));
    }

    @Override
    public void show(Scene scene) {
        Graphics graphics = graphics();
        tmux.ifPresent(link -> link.keepHeight(band().settings().rows(graphics.cell()) + 1, window.rows()));
        setMouse(band().settings().isOn(Setting.MOUSE));
        holdingStill(() -> surface.paint(scene, graphics, window));
        if (prompt == null && !ownsPane) {
            // The editor is slow to load, so the first picture does not wait for it.
            prompt = Prompt.start(keys, tty, new PromptListener());
        }
        if (strip.awaitsPrompt()) {
            holdingStill(() -> strip.attach(requireNonNull(prompt), window));
        }
    }

    private void setMouse(boolean on) {
        if (on != mouseOn) {
            mouseOn = on;
            tty.write(on ? Ansi.MOUSE_ON : Ansi.MOUSE_OFF);
        }
    }

    @Override
    public boolean tell(String message) {
        if (ownsPane || (strip.isTaken() && !strip.hasPrompt())) {
            return false;
        }
        holdingStill(() -> {
            surface.makeWay(window);
            tty.write(message + "\r\n");
        });
        return true;
    }

    @Override
    public void ringBell() {
        tty.write(Ansi.BELL);
    }

    @Override
    public void close() {
        if (entered) {
            try {
                holdingStill(this::leave);
            } finally {
                tty.leave();
                tmux.ifPresent(TmuxLink::close);
            }
        }
    }

    private void holdingStill(Runnable work) {
        if (prompt == null) {
            work.run();
        } else {
            prompt.holdingStill(work);
        }
    }

    private Band band() {
        return requireNonNull(band);
    }

    private final class PromptListener implements Prompt.Listener {
        @Override
        public void entered(String line) {
            band().loop().offer(() -> band().command(line));
        }

        @Override
        public void clearScreen() {
            onLoop(() -> {
                surface.makeWay(window);
                tty.write(Ansi.HOME + Ansi.ERASE_SCREEN);
            });
        }

        @Override
        public void grew() {
            onLoop(() -> surface.mayHaveScrolled(window));
        }

        @Override
        public void ended() {
            band().loop().post(band().loop()::stop);
        }

        private void onLoop(Runnable work) {
            band().loop().offer(() -> holdingStill(work));
        }
    }
}
