package bandmate.cli.picker;

import static java.nio.charset.StandardCharsets.UTF_8;

import bandmate.base.Problem;
import bandmate.base.Words;
import bandmate.cli.shell.Shell;
import bandmate.command.Arguments;
import bandmate.command.Call;
import bandmate.command.Command;
import bandmate.command.HostAction;
import bandmate.command.Prompt;
import bandmate.command.Usage;
import bandmate.command.pets.Adoption;
import bandmate.command.pets.TeamCommand;
import bandmate.pet.catalog.Listing;
import bandmate.pet.catalog.PetRequest;
import bandmate.settings.Setting;
import bandmate.settings.Settings;
import bandmate.terminal.multiplexer.tmux.Tmux;
import bandmate.terminal.multiplexer.tmux.TmuxView;
import bandmate.terminal.tty.Capabilities;
import bandmate.terminal.tty.ColourDepth;
import bandmate.terminal.tty.Probe;
import bandmate.terminal.tty.Protocol;
import bandmate.terminal.tty.SystemTty;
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

public final class PickCommand implements Command {

    @Override
    public String name() {
        return "pick";
    }

    @Override
    public Usage usage() {
        return new Usage("Choose a pet from a list.", "pick")
                .onlyAt(Prompt.SHELL, Prompt.HOST)
                .pet("Where the list starts. Default: your usual pet.")
                .settings(List.of(Setting.PROTOCOL));
    }

    @Override
    public Optional<HostAction> hostAction(Arguments typed) {
        return Optional.of(HostAction.PICK);
    }

    @Override
    public void run(Arguments typed, Call call) {
        pick(call, false);
    }

    /** With {@code forTeam}, Enter too adds the pet to the team. */
    public static void pick(Call call, boolean forTeam) {
        Settings settings = call.settings();
        // A broken file is reported before the screen is taken.
        call.services().savedPets().all();
        SystemTty tty = SystemTty.open(call.services().environment());
        // Lanterna cannot give the terminal back and take it again, so Ctrl+Z does nothing here.
        Signals.register("TSTP", () -> {});
        choose(call, tty, settings).ifPresent(chosen -> adopt(call, chosen, forTeam || chosen.forTeam()));
    }

    /** The preview may not have finished loading, so the pet is loaded here before anything is saved. */
    private static void adopt(Call call, Picker.Chosen chosen, boolean forTeam) {
        Listing pet = call.pets().loadOrPostpone(chosen.listing());
        if (forTeam) {
            TeamCommand.add(pet, call);
        } else {
            if (call.services().config().read().get(Setting.STYLE) != chosen.style()) {
                call.services().config().change(Map.of(Setting.STYLE, Words.of(chosen.style())));
            }
            new Adoption(call).chooseUsual(pet, "");
        }
        call.services().savedPets().update(pet.id(), saved -> saved.named(saved.nickname(), chosen.personality()));
        call.wakeBands();
    }

    private static Optional<Picker.Chosen> choose(Call call, SystemTty tty, Settings settings) {
        Probe probe = new Probe(call.services().environment());
        Optional<Tmux> tmux = Tmux.directlyAround(call.services().environment());
        tmux.ifPresent(Tmux::watch);
        try {
            byte[] typedAhead = tty.ask(
                            probe.questions(), Shell.of(call).console().in(), probe::accept, Probe.TIMEOUT)
                    .getBytes(UTF_8);
            PushbackInputStream keys =
                    new PushbackInputStream(Shell.of(call).console().in(), typedAhead.length + 1);
            keys.unread(typedAhead);
            Optional<TmuxView> view = tmux.flatMap(Tmux::look);
            Capabilities terminal = view.map(seen -> seen.capabilities(settings.overrides()))
                    .orElseGet(() -> probe.capabilities(settings.overrides(), tty.size()));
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
                            call.services().finder(),
                            call.services().choices().keptPets(),
                            progress -> call.services().downloads().apply(settings, progress),
                            new SplittableRandom()),
                    settings.pet());
        } catch (IOException | InterruptedException e) {
            throw new Problem("the terminal failed", e);
        } finally {
            tmux.ifPresent(Tmux::stopWatching);
        }
    }

    private static Optional<Picker.Chosen> onScreen(
            Call call, InputStream keys, Function<Screen, Picker> picker, PetRequest current)
            throws IOException, InterruptedException {
        try (UnixTerminal terminal =
                new UnixTerminal(keys, Shell.of(call).console().out(), UTF_8, UnixLikeTerminal.CtrlCBehaviour.TRAP)) {
            terminal.setMouseCaptureMode(MouseCaptureMode.CLICK_RELEASE);
            try (TerminalScreen screen = new TerminalScreen(terminal)) {
                screen.startScreen();
                return picker.apply(screen).run(current);
            }
        }
    }
}
