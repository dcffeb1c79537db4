package bandmate.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import bandmate.agent.inbox.Inbox;
import bandmate.agent.inbox.Roster;
import bandmate.agent.model.Event;
import bandmate.agent.model.EventKind;
import bandmate.agent.model.Origin;
import bandmate.agent.programs.claude.ClaudeAdapter;
import bandmate.band.host.prompt.PromptHost;
import bandmate.band.host.stream.HostTerminal;
import bandmate.band.host.stream.StreamHost;
import bandmate.base.Problem;
import bandmate.base.Words;
import bandmate.base.concurrent.Background;
import bandmate.base.process.Programs;
import bandmate.base.process.SystemProcesses;
import bandmate.cli.shell.Console;
import bandmate.cli.shell.Shell;
import bandmate.command.Arguments;
import bandmate.command.Call;
import bandmate.command.Command;
import bandmate.command.Prompt;
import bandmate.command.Usage;
import bandmate.pet.catalog.PetRequest;
import bandmate.pet.catalog.Style;
import bandmate.pet.catalog.Variant;
import bandmate.pet.figure.Icons;
import bandmate.settings.Setting;
import bandmate.terminal.image.Png;
import bandmate.terminal.multiplexer.Multiplexers;
import bandmate.terminal.tty.Ansi;
import bandmate.terminal.tty.Input;
import bandmate.terminal.tty.InputDecoder;
import bandmate.terminal.tty.NotificationStyle;
import bandmate.terminal.tty.OtherTty;
import bandmate.terminal.tty.Probe;
import bandmate.terminal.tty.Protocol;
import bandmate.terminal.tty.SystemTty;
import bandmate.terminal.tty.Tty;
import bandmate.terminal.tty.WindowSize;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.jline.nativ.JLineNativeLoader;

/**
 * Run once by install.sh, in a scratch home. It goes through what a band does, so that Java can archive those classes,
 * and leaves JLine's native library in a folder, so that no start has to unpack it.
 */
final class WarmUpCommand implements Command {
    @Override
    public String name() {
        return "warm-up";
    }

    @Override
    public Usage usage() {
        return new Usage("Prepare an install for fast starts.", "warm-up lib")
                .onlyAt(Prompt.SHELL)
                .words("FOLDER", Usage.Completer.NOTHING, "Where to leave the native library.")
                .settings(Setting.ALL);
    }

    @Override
    public void run(Arguments typed, Call call) {
        SystemTty.isPresent(call.services().environment());
        // On macOS, JLine looks for it by the older ending.
        Path library =
                Path.of(typed.text(), System.mapLibraryName("jlinenative").replace(".dylib", ".jnilib"));
        try {
            Files.copy(Path.of(JLineNativeLoader.getNativeLibraryPath()), library, StandardCopyOption.REPLACE_EXISTING);
        } catch (IOException e) {
            throw new Problem("cannot write " + library, e);
        }
        call.services().config().change(Map.of(Setting.SPEED, "50", Setting.DURATION, "8s"));
        call.services()
                .inbox()
                .send(Event.of(
                        EventKind.PROMPT, Event.Source.HOOK, sessionNamedAfter(EventKind.PROMPT), Instant.now()));
        call.services().catalog().find(new PetRequest("gengar", Variant.USUAL, Style.SKY));
        for (Protocol protocol : Protocol.values()) {
            call.services().config().change(Map.of(Setting.PROTOCOL, Words.of(protocol)));
            runSilentBand(call);
        }
        rehearseAgents(call);
        rehearseLiveTurn(call);
        rehearseOwnArt(call);
        InputStream host = new ByteArrayInputStream("{\"type\":\"band\"}\n".getBytes(UTF_8));
        BandLauncher.run(
                call,
                wakeup -> new StreamHost(
                        host,
                        OutputStream.nullOutputStream(),
                        new HostTerminal(
                                Multiplexers.in(call.services().environment()),
                                NotificationStyle.NONE,
                                OtherTty::ofParent),
                        Commands.ALL,
                        name -> call.pets().named(name).art().get().load(),
                        wakeup));
        call.say(Runtime.version().toString());
    }

    /** Leaves an agent in each state, so that the bands have a party. */
    private static void rehearseAgents(Call call) {
        for (EventKind kind : List.of(EventKind.PROMPT, EventKind.WAITING, EventKind.DONE)) {
            call.services().inbox().send(Event.of(kind, Event.Source.HOOK, sessionNamedAfter(kind), Instant.now()));
        }
        Console quiet = new Console(
                InputStream.nullInputStream(),
                new PrintStream(OutputStream.nullOutputStream(), false, UTF_8),
                Shell.of(call).console().err(),
                call.services().environment(),
                () -> false);
        for (String form : List.of("--json", "--line", "--")) {
            Main.run(new String[] {"status", form}, quiet);
        }
        Main.run(new String[] {"--pet", "plink", "--version"}, quiet);
    }

    /** Runs a band that receives a turn's events live, and lasts until its first upkeep. */
    private static void rehearseLiveTurn(Call call) {
        Inbox inbox = call.services().inbox();
        Background.start("agent", () -> {
            for (EventKind kind : List.of(EventKind.WORKING, EventKind.WAITING, EventKind.WORKING, EventKind.DONE)) {
                LockSupport.parkNanos(Duration.ofMillis(250).toNanos());
                inbox.send(Event.of(kind, Event.Source.HOOK, sessionNamedAfter(EventKind.PROMPT), Instant.now()));
                Programs.signal(
                        Roster.WAKE_SIGNAL, List.of(ProcessHandle.current().pid()));
            }
        });
        call.services().config().change(Map.of(Setting.DURATION, "90s"));
        runSilentBand(call);
        call.services().config().change(Map.of(Setting.DURATION, "8s"));
    }

    /** The first band decodes the art, and the second finds it decoded. */
    private static void rehearseOwnArt(Call call) {
        Path folder = call.services().folders().home().resolve("art");
        try {
            Files.write(Files.createDirectories(folder).resolve("idle.png"), Png.encode(new Icons(false).ball(0)));
        } catch (IOException e) {
            throw new Problem("cannot write to " + folder, e);
        }
        call.services().config().change(Map.of(Setting.PET, folder.toString()));
        runSilentBand(call);
        runSilentBand(call);
    }

    private static void runSilentBand(Call call) {
        BandLauncher.run(
                call,
                wakeup -> new PromptHost(new SilentTty(), new Probe(Map.of()), Optional.empty(), Commands.ALL, wakeup));
    }

    private static Origin sessionNamedAfter(EventKind kind) {
        return new Origin(Words.of(kind), ClaudeAdapter.NAME, "", SystemProcesses.own(), "", "/project", "");
    }

    /** A terminal that answers at once, and shows nothing. */
    private static final class SilentTty implements Tty {
        private InputDecoder decoder = new InputDecoder(input -> {});

        @Override
        public void write(String text) {
            if (text.endsWith(Ansi.ASK_ATTRIBUTES)) {
                decoder.feed("\033P>|kitty(0.41)\033\\\033[6;18;9t\033]11;rgb:00/00/00\007\033[?62;4cpoke\r"
                        .getBytes(UTF_8));
            } else if (text.endsWith(Ansi.ASK_CURSOR)) {
                decoder.feed("\033[20;1R".getBytes(UTF_8));
            }
        }

        @Override
        public void listen(Consumer<Input> listener) {
            decoder = new InputDecoder(listener);
        }

        @Override
        public WindowSize size() {
            return new WindowSize(80, 24, Optional.empty());
        }

        @Override
        public void enter() {}

        @Override
        public void leave() {}

        @Override
        public void onSignal(String name, Runnable handler) {}

        @Override
        public void suspend() {}
    }
}
