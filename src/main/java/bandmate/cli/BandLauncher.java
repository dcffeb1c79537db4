package bandmate.cli;

import bandmate.agent.inbox.Claims;
import bandmate.multiplexer.FocusWatcher;
import bandmate.multiplexer.Multiplexer;
import bandmate.multiplexer.Multiplexers;
import bandmate.runtime.Clock;
import bandmate.runtime.EventLoop;
import bandmate.runtime.Host;
import bandmate.runtime.Services;
import bandmate.runtime.Wakeup;
import bandmate.store.OffSwitch;
import bandmate.system.Background;
import bandmate.system.Battery;
import bandmate.system.SystemProcesses;
import java.util.function.Function;

/** Gives a band the real files, clock and threads, and runs it. */
final class BandLauncher {
    private BandLauncher() {}

    /** Shows the band until it is ended. The host is made only once the pet and the settings are known to be valid. */
    static void run(Invocation call, Function<Wakeup, Host> host) {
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
                        new Claims(call.folders().state().resolve("hints")),
                        call.tracker(),
                        SystemProcesses.own(),
                        call.workingFolder(),
                        call.folders().home(),
                        Battery::isLow,
                        call::showNotification,
                        call.navigator(),
                        Multiplexers.in(call.environment())
                                .around()
                                .map(Multiplexer::focusWatcher)
                                .orElse(FocusWatcher.NONE),
                        Background::queue),
                host);
    }
}
