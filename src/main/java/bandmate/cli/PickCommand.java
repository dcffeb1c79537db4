package bandmate.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import bandmate.Problem;
import bandmate.catalog.Listing;
import bandmate.catalog.PetRequest;
import bandmate.config.Setting;
import bandmate.config.Settings;
import bandmate.multiplexer.tmux.Tmux;
import bandmate.multiplexer.tmux.TmuxView;
import bandmate.picker.Picker;
import bandmate.picker.PixelPreview;
import bandmate.terminal.Capabilities;
import bandmate.terminal.ColourDepth;
import bandmate.terminal.Overrides;
import bandmate.terminal.Probe;
import bandmate.terminal.Protocol;
import bandmate.terminal.SystemTty;
import bandmate.text.Words;
import bandmate.world.LoadResult;
import bandmate.world.PetArt;
import bandmate.world.PetChooser;
import bandmate.world.TeamEditor;
import com.googlecode.lanterna.screen.Screen;
import com.googlecode.lanterna.screen.TerminalScreen;
import com.googlecode.lanterna.terminal.MouseCaptureMode;
import com.googlecode.lanterna.terminal.ansi.UnixLikeTerminal;
import com.googlecode.lanterna.terminal.ansi.UnixTerminal;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Function;
import org.jline.utils.Signals;

final class PickCommand implements Command {

    @Override
    public String name() {
        return "pick";
    }

    @Override
    public Usage usage() {
        return new Usage("Choose a pet from a list, with a living preview.", "bandmate pick")
                .settings(Setting.WHICH_PET)
                .settings(List.of(Setting.PROTOCOL))
                .settings(Setting.SERVERS);
    }

    @Override
    public void run(Invocation call) {
        pick(call, false);
    }

    /** With {@code forTeam}, Enter too adds the pet to the team. */
    static void pick(Invocation call, boolean forTeam) {
        Settings settings = call.settings();
        // A broken file is reported before the screen is taken.
        call.savedPets().all();
        SystemTty tty = SystemTty.open(call.environment());
        // Lanterna cannot give the terminal back and take it again, so Ctrl+Z does nothing here.
        Signals.register("TSTP", () -> {});
        choose(call, tty, settings).ifPresent(chosen -> {
            if (forTeam || chosen.forTeam()) {
                addToTeam(call, chosen);
            } else {
                adopt(call, chosen);
            }
        });
    }

    private static void addToTeam(Invocation call, Picker.Chosen chosen) {
        String answer = new TeamEditor(call.finder(), call.config()).add(call.loadToChoose(chosen.listing()));
        call.savedPets().update(chosen.listing().id(), saved -> saved.with(Setting.PERSONALITY, chosen.personality()));
        call.wakeBands();
        call.say(answer);
    }

    /** The preview may not have finished loading, so the pet is loaded here before anything is saved. */
    private static void adopt(Invocation call, Picker.Chosen chosen) {
        Listing pet = chosen.listing();
        LoadResult loaded = call.loadToChoose(pet);
        new PetChooser(call.finder(), call.config()).chooseUsual(loaded);
        call.savedPets().update(pet.id(), saved -> saved.with(Setting.PERSONALITY, chosen.personality()));
        call.config()
                .changeIf(
                        stored -> stored.get(Setting.STYLE) != chosen.style(),
                        Map.of(Setting.STYLE, Words.of(chosen.style())));
        call.wakeBands();
        call.say("You have adopted " + pet.name() + "."
                + (loaded instanceof PetArt ? " " + pet.credits().get().describe(pet.name()) : ""));
    }

    private static Optional<Picker.Chosen> choose(Invocation call, SystemTty tty, Settings settings) {
        Probe probe = new Probe(call.environment());
        Optional<Tmux> tmux = Tmux.directlyAround(call.environment());
        tmux.ifPresent(Tmux::watch);
        try {
            byte[] typedAhead = tty.ask(probe.questions(), call.console().in(), probe::accept, Probe.TIMEOUT)
                    .getBytes(UTF_8);
            PushbackInputStream keys = new PushbackInputStream(call.console().in(), typedAhead.length + 1);
            keys.unread(typedAhead);
            Optional<TmuxView> view = tmux.flatMap(Tmux::look);
            Capabilities terminal = view.map(seen -> seen.capabilities(Overrides.in(settings)))
                    .orElseGet(() -> probe.capabilities(Overrides.in(settings), tty.size()));
            // A direct placement would stay on the screen over tmux's other windows.
            boolean inText = terminal.protocol() == Protocol.BLOCKS
                    || (tmux.isPresent() && terminal.protocol() == Protocol.KITTY);
            Optional<PixelPreview> pixels = inText
                    ? Optional.empty()
                    : Optional.of(new PixelPreview(terminal, () -> tmux.flatMap(Tmux::look), tty::write));
            return onScreen(
                    call,
                    keys,
                    screen -> new Picker(
                            screen,
                            terminal.colours() == ColourDepth.TRUE,
                            pixels,
                            call.finder(),
                            progress -> call.download(settings, progress),
                            new SplittableRandom()),
                    settings.pet());
        } catch (IOException | InterruptedException e) {
            throw new Problem("the terminal failed", e);
        } finally {
            tmux.ifPresent(Tmux::stopWatching);
        }
    }

    private static Optional<Picker.Chosen> onScreen(
            Invocation call, InputStream keys, Function<Screen, Picker> picker, PetRequest current)
            throws IOException, InterruptedException {
        try (UnixTerminal terminal =
                new UnixTerminal(keys, call.console().out(), UTF_8, UnixLikeTerminal.CtrlCBehaviour.TRAP)) {
            terminal.setMouseCaptureMode(MouseCaptureMode.CLICK_RELEASE);
            try (TerminalScreen screen = new TerminalScreen(terminal)) {
                screen.startScreen();
                return picker.apply(screen).run(current);
            }
        }
    }
}
