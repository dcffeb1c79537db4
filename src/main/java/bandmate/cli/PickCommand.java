package bandmate.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import bandmate.Problem;
import bandmate.catalog.Listing;
import bandmate.config.Setting;
import bandmate.config.Settings;
import bandmate.picker.Picker;
import bandmate.store.SavedPet;
import bandmate.terminal.Probe;
import bandmate.terminal.SystemTty;
import bandmate.terminal.tmux.Tmux;
import com.googlecode.lanterna.screen.TerminalScreen;
import com.googlecode.lanterna.terminal.MouseCaptureMode;
import com.googlecode.lanterna.terminal.ansi.UnixLikeTerminal;
import com.googlecode.lanterna.terminal.ansi.UnixTerminal;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import org.jline.utils.Signals;

final class PickCommand implements Command {
    @Override
    public String name() {
        return "pick";
    }

    @Override
    public Usage usage() {
        return new Usage("Choose a pet from a list, with a living preview.", "bandmate pick")
                .settings(Usage.PET)
                .settings(Usage.SERVERS);
    }

    @Override
    public void run(Invocation call) {
        Settings settings = call.settings();
        Map<String, SavedPet> saved = call.savedPets().all();
        SystemTty.require(call.environment());
        // Lanterna cannot give the terminal back and take it again, so Ctrl+Z does nothing here.
        Signals.register("TSTP", () -> {});
        choose(call, settings, saved).ifPresent(adoption -> {
            Listing pet = adoption.listing();
            call.savedPets().update(pet.key(), before -> before.named(before.nickname(), adoption.personality()));
            call.config().adopt(pet.request());
            if (settings.source(Setting.STYLE) == Settings.Source.FLAG) {
                call.config().change(Map.of(Setting.STYLE, settings.text(Setting.STYLE)));
            }
            call.inbox().roster().wakeOthers();
            boolean here = pet.slot().map(call.catalog().cache()::has).orElse(true);
            call.say("You have adopted " + pet.name() + ". "
                    + (here ? pet.credits().get().describe(pet.name()) : "It will be fetched when it is first shown."));
        });
    }

    private static Optional<Picker.Adoption> choose(Invocation call, Settings settings, Map<String, SavedPet> saved) {
        Console console = call.console();
        boolean trueColour = Probe.promisesTrueColour(call.environment()) || Tmux.isAround(call.environment());
        try (UnixTerminal terminal =
                new UnixTerminal(console.in(), console.out(), UTF_8, UnixLikeTerminal.CtrlCBehaviour.TRAP)) {
            terminal.setMouseCaptureMode(MouseCaptureMode.CLICK_RELEASE);
            try (TerminalScreen screen = new TerminalScreen(terminal)) {
                screen.startScreen();
                return new Picker(
                                screen,
                                trueColour,
                                call.catalog(),
                                progress -> call.download(settings, progress),
                                key -> Optional.ofNullable(saved.get(key))
                                        .map(SavedPet::personality)
                                        .orElse(""),
                                new SplittableRandom())
                        .run(settings.pet());
            }
        } catch (IOException | InterruptedException e) {
            throw new Problem("the terminal failed", e);
        }
    }
}
