package bandmate.cli;

import bandmate.agent.remote.Links;
import bandmate.agent.remote.ProcessConnection;
import bandmate.agent.remote.RemotesFile;
import bandmate.band.host.Host;
import bandmate.band.runtime.BandSetup;
import bandmate.band.runtime.EventLoop;
import bandmate.base.concurrent.Background;
import bandmate.base.concurrent.Clock;
import bandmate.base.concurrent.Wakeup;
import bandmate.base.files.PrivateFiles;
import bandmate.base.process.Battery;
import bandmate.base.process.Programs;
import bandmate.base.process.SystemProcesses;
import bandmate.cli.shell.RealServices;
import bandmate.command.Call;
import bandmate.command.Services;
import bandmate.settings.ProjectPets;
import bandmate.terminal.multiplexer.Multiplexers;
import bandmate.terminal.pane.FocusWatcher;
import bandmate.terminal.pane.Multiplexer;
import java.util.function.Function;
import java.util.stream.Stream;

/** Gives a band the real files, clock and threads, and runs it. */
final class BandLauncher {
    private BandLauncher() {}

    /** Shows the band until it is ended. The host is made only once the pet and the settings are known to be valid. */
    static void run(Call call, Function<Wakeup, Host> host) {
        Services services = call.services();
        Stream.of(
                        services.savedPets().path(),
                        services.savedPets().copyOfVersion1(),
                        RemotesFile.in(services.folders()).path(),
                        ProjectPets.beside(services.config()).path())
                .forEach(PrivateFiles::restrict);
        Links links = new Links(
                services.folders(),
                (command, listener) -> new ProcessConnection(command, Clock.SYSTEM, listener),
                ProcessHandle.current().pid(),
                Programs::isAlive);
        FocusWatcher focus = Multiplexers.in(services.environment())
                .around()
                .map(Multiplexer::focusWatcher)
                .orElse(FocusWatcher.NONE);
        EventLoop.run(
                new BandSetup(
                        services,
                        call.given(),
                        Commands.ALL,
                        RealServices.tracker(services),
                        links,
                        SystemProcesses.own(),
                        call.caller().here().folder(),
                        Battery::isLow,
                        focus,
                        Background::queue),
                host);
    }
}
