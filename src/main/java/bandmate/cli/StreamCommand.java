package bandmate.cli;

import bandmate.band.host.stream.HostTerminal;
import bandmate.band.host.stream.StreamHost;
import bandmate.cli.shell.Console;
import bandmate.cli.shell.Shell;
import bandmate.command.Arguments;
import bandmate.command.Call;
import bandmate.command.Command;
import bandmate.command.Prompt;
import bandmate.command.Usage;
import bandmate.pet.sprite.SpriteSource;
import bandmate.settings.Setting;
import bandmate.terminal.multiplexer.Multiplexers;
import bandmate.terminal.tty.KnownTerminal;
import bandmate.terminal.tty.OtherTty;

final class StreamCommand implements Command {
    @Override
    public String name() {
        return "stream";
    }

    @Override
    public Usage usage() {
        return new Usage("Send the band as JSON lines, for a host to draw.", "stream")
                .details("The host sends a line such as {\"type\":\"band\",\"columns\":80} first.")
                .onlyAt(Prompt.SHELL)
                .pet("Default: your usual pet.")
                .settings(Setting.ALL.stream()
                        .filter(setting -> !Setting.WHICH_PET.contains(setting) && !Setting.SERVERS.contains(setting))
                        .toList());
    }

    @Override
    public void run(Arguments typed, Call call) {
        Console console = Shell.of(call).console();
        HostTerminal terminal = new HostTerminal(
                Multiplexers.in(call.services().environment()),
                KnownTerminal.namedBy(call.services().environment()).notifications(),
                OtherTty::ofParent);
        BandLauncher.run(
                call,
                wakeup -> new StreamHost(
                        console.in(),
                        console.out(),
                        terminal,
                        Commands.ALL,
                        name -> call.services()
                                .catalog()
                                .obtain(
                                        call.pets().named(name),
                                        SpriteSource::load,
                                        call.pets().quietDownload()),
                        wakeup));
    }
}
