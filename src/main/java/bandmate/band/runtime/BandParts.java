package bandmate.band.runtime;

import bandmate.band.world.ActivePets;
import bandmate.band.world.LiveStore;
import bandmate.band.world.PetLoader;
import bandmate.band.world.PetSaver;
import bandmate.band.world.Trace;
import bandmate.band.world.World;
import bandmate.band.world.WorldServices;
import bandmate.base.concurrent.Worker;
import bandmate.command.Services;
import bandmate.settings.Setting;
import bandmate.settings.Settings;
import bandmate.settings.StoreReader;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Executor;

/** Builds the parts of a band, and holds them. Only the loop uses them. */
final class BandParts {
    final BandSetup setup;
    final Workers workers;
    final Notices notices = new Notices();
    final Worker poller;
    final LiveStore store;
    final LiveOffSwitch offSwitch;
    final BandClock clock;
    final ActivePets pets;
    final Optional<Trace> trace;
    final World world;
    final AgentFeed feed;
    final UnwatchedTimer unwatched;
    final Aside aside;
    final Voice voice;
    final Alerts alerts;

    /** Fails on bad settings, a bad pet or a trace file that cannot be written. */
    BandParts(BandSetup setup, Executor loop) {
        Services services = setup.services();
        this.setup = setup;
        this.workers = new Workers(setup.queues(), loop);
        this.poller = workers.on(Workers.Queue.POLL);
        this.store = new LiveStore(new StoreReader(services.choices()), setup.given(), poller, notices::report);
        this.offSwitch = new LiveOffSwitch(services.offSwitch(), poller);
        this.clock = new BandClock(
                services.clock(), settings().get(Setting.SPEED), settings().find(Setting.DURATION));
        PetLoader loader = new PetLoader(
                services.finder(),
                store,
                progress -> services.downloads().apply(settings(), progress),
                () -> workers.alone("load"),
                notices);
        PetSaver saver = new PetSaver(services.choices(), store, workers.on(Workers.Queue.SAVE));
        WorldServices forPets = new WorldServices(store, loader, saver, clock, services.clock(), notices);
        this.pets = new ActivePets(forPets, setup.folder());
        this.trace =
                settings().find(Setting.TRACE).map(file -> new Trace(Path.of(file), workers.on(Workers.Queue.WRITE)));
        this.world = new World(forPets, pets, trace);
        this.feed = new AgentFeed(setup, this::settings, poller, workers);
        this.aside = new Aside(clock);
        this.unwatched = new UnwatchedTimer(clock);
        this.voice = new Voice(setup, world, aside, unwatched, notices, workers.on(Workers.Queue.SAVE));
        this.alerts = new Alerts(services, workers);
    }

    Settings settings() {
        return store.settings().current();
    }

    void close() {
        // The pet is saved before a band that it has replaced is woken.
        pets.close();
        feed.close();
        trace.ifPresent(Trace::close);
    }
}
