package bandmate.band.runtime;

import bandmate.agent.inbox.Roster;
import bandmate.band.host.Host;
import bandmate.band.host.Message;
import bandmate.base.concurrent.Clock;
import bandmate.base.concurrent.Mailbox;
import bandmate.base.concurrent.Wakeup;
import bandmate.settings.Settings;
import java.util.List;
import java.util.function.Function;
import org.jline.utils.Signals;

/** The one thread that owns the world. It hands messages to the band and its view to the host, and sleeps in between. */
public final class EventLoop {
    /** Carries what another thread threw to the loop's, which can put the terminal back before it is reported. */
    public static final class Crash extends RuntimeException {
        Crash(Throwable bug) {
            super(bug);
        }
    }

    private EventLoop() {}

    /** Returns when the user or the host ends the band, or its duration is over. */
    public static void run(BandSetup setup, Function<Wakeup, Host> createHost) {
        Wakeup wakeup = new Wakeup();
        Mailbox<Message> mailbox = new Mailbox<>(wakeup);
        Thread.UncaughtExceptionHandler previousHandler = Thread.getDefaultUncaughtExceptionHandler();
        Thread.setDefaultUncaughtExceptionHandler((thread, bug) -> mailbox.post(new Message.Crashed(bug)));

        try {
            Band band = new Band(setup, mailbox::post);
            Host host = createHost.apply(wakeup);
            band.open();
            Signals.register(Roster.WAKE_SIGNAL, band::poll);
            // The first poll also joins the roster, so that hooks signal us.
            band.poll();
            try {
                host.open();
                while (!band.isOver()) {
                    step(band, host, mailbox, wakeup, setup.services().clock());
                }
            } finally {
                try {
                    host.close();
                } finally {
                    band.close();
                }
            }
        } finally {
            Thread.setDefaultUncaughtExceptionHandler(previousHandler);
        }
    }

    private static void step(Band band, Host host, Mailbox<Message> mailbox, Wakeup wakeup, Clock clock) {
        long began = clock.nanos();
        Settings settings = band.settings();
        List<Message> messages = mailbox.takeAll();
        messages.addAll(host.poll(settings));
        host.show(band.update(messages));
        // New settings may change what the host can show, so it is asked again at once.
        if (!band.isOver() && band.settings().equals(settings)) {
            wakeup.await(band.untilNextUpdate().minusNanos(clock.nanos() - began));
        }
    }
}
