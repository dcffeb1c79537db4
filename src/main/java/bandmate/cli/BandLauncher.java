package bandmate.cli;

import bandmate.config.ProjectPets;
import bandmate.multiplexer.FocusWatcher;
import bandmate.multiplexer.Multiplexer;
import bandmate.remote.Links;
import bandmate.remote.ProcessConnection;
import bandmate.remote.RemoteAgents;
import bandmate.remote.RemotesFile;
import bandmate.runtime.Clock;
import bandmate.runtime.EventLoop;
import bandmate.runtime.Host;
import bandmate.runtime.Services;
import bandmate.runtime.Wakeup;
import bandmate.store.OffSwitch;
import bandmate.system.Background;
import bandmate.system.Battery;
import bandmate.system.PrivateFiles;
import bandmate.system.Programs;
import bandmate.system.SystemProcesses;
import java.util.function.Function;
import java.util.stream.Stream;

/** Gives a band the real files, clock and threads, and runs it. */
final class BandLauncher {
    private BandLauncher() {}

    /** Shows the band until it is ended. The host is made only once the pet and the settings are known to be valid. */
    static void run(Invocation call, Function<Wakeup, Host> host) {
        Stream.of(
                        call.savedPets().path(),
                        call.savedPets().copyOfVersion1(),
                        RemotesFile.in(call.folders()).path(),
                        ProjectPets.beside(call.config()).path())
                .forEach(PrivateFiles::restrict);
        EventLoop.run(
                new Services(
                        Clock.SYSTEM,
                        call.given(),
                        call.config(),
                        call.catalog(),
                        call::download,
                        call.savedPets(),
                        OffSwitch.in(call.folders()),
                        call.inbox(),
                        call.hints(),
                        call.tracker(),
                        new RemoteAgents(call.folders()),
                        new Links(
                                call.folders(),
                                (command, listener) -> new ProcessConnection(command, Clock.SYSTEM, listener),
                                ProcessHandle.current().pid(),
                                Programs::isAlive),
                        SystemProcesses.own(),
                        call.workingFolder(),
                        call.folders().home(),
                        Battery::isLow,
                        call.notifier(),
                        call.navigator(),
                        call.multiplexers()
                                .around()
                                .map(Multiplexer::focusWatcher)
                                .orElse(FocusWatcher.NONE),
                        Background::queue),
                host);
    }
}
