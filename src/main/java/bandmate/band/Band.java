package bandmate.band;

import static java.util.Objects.requireNonNull;

import bandmate.Problem;
import bandmate.behaviour.Activity;
import bandmate.behaviour.Cue;
import bandmate.behaviour.Pet;
import bandmate.behaviour.State;
import bandmate.picture.Caption;
import bandmate.picture.Viewport;
import bandmate.session.Roster;
import bandmate.settings.Alert;
import bandmate.settings.Setting;
import bandmate.settings.Settings;
import bandmate.system.Background;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import org.jline.utils.Signals;
import org.jspecify.annotations.Nullable;

/** The event loop: it advances the pet, shows it in a host, and sleeps until the picture next changes. */
public final class Band {
    private static final long LEAST_FRAME_NANOS = Duration.ofMillis(33).toNanos();
    private static final long WALKING_FRAME_NANOS = Duration.ofMillis(50).toNanos();
    private static final long LOOK_MILLIS = 500;
    private static final long CHORES_MILLIS = 1_500;
    private static final long RARE_CHORES_MILLIS = Duration.ofMinutes(5).toMillis();

    private final Loop loop = new Loop();
    private final Supplies supplies;
    private final PetClock clock;
    private final News news;
    private final Keeper keeper;
    private final AgentFeed feed;
    private final Commands commands;
    private @Nullable Host host;
    private Activity activity = Activity.IDLE;
    private int subagents;
    private boolean reducedMotion;
    private boolean lowBattery;
    private boolean worthLooking;
    private long nextLook;
    private long nextChores = CHORES_MILLIS;
    private long nextRareChores = CHORES_MILLIS;

    /** Fails on a bad pet or trace file, before any host has been touched. */
    public Band(Supplies supplies) {
        this.supplies = supplies;
        Settings settings = supplies.settings().current();
        this.clock = new PetClock(settings.speed(), settings.duration());
        this.news = new News(clock);
        this.keeper = new Keeper(supplies, loop, clock, news);
        this.feed = new AgentFeed(supplies, clock, this::onEvent);
        this.commands = new Commands(keeper, news, supplies.settings()::current, loop::stop);
    }

    /** Returns when the user or the host ends it, or its duration is over. */
    public void run(Host place) {
        host = place;
        Signals.register(Roster.WAKE_SIGNAL, loop.coalesced(this::lookAround));
        attempt(feed::open);
        try {
            host().open(this);
            clock.start();
            keeper.open();
            feed.drain();
            investigate();
            while (!loop.isStopped() && !clock.isOver()) {
                loop.await(present(), this::advance);
            }
        } finally {
            try {
                host().close();
            } finally {
                feed.close();
                keeper.close();
            }
        }
    }

    private void advance() {
        clock.tick();
        keeper.companion().advanceTo(clock.now());
        long now = clock.realNow();
        if (worthLooking && now >= nextLook) {
            investigate();
        }
        if (now >= nextChores) {
            nextChores = now + CHORES_MILLIS;
            lookAround();
        }
        if (now >= nextRareChores) {
            nextRareChores = now + RARE_CHORES_MILLIS;
            doRareChores();
        }
    }

    /** Shows the band as it is now. Returns the nanoseconds until that should be done again. */
    private long present() {
        long began = System.nanoTime();
        Companion companion = keeper.companion();
        Pet pet = companion.pet();
        pet.setCalm(reducedMotion || settings().isOn(Setting.CALM));
        pet.setLowBattery(lowBattery);
        pet.follow(activity);
        news.deliverTo(host());
        Optional<Viewport> viewport = host().viewport();
        long wait = Long.MAX_VALUE;
        if (viewport.isPresent()) {
            Caption caption = new Caption(keeper.name(), activity, subagents, news.note());
            host().show(companion.scene(viewport.get(), settings().isOn(Setting.PORTRAIT), caption));
            long spent = System.nanoTime() - began;
            wait = clock.nanosUntil(companion.nextFrame());
            wait = pet.state() == State.WALK ? Math.min(wait, WALKING_FRAME_NANOS - spent) : wait;
            wait = Math.max(Math.min(wait, CHORES_MILLIS * 1_000_000), LEAST_FRAME_NANOS - spent);
        }
        if (viewport.isEmpty() && settings().given(Setting.TRACE).isPresent()) {
            // Unseen, a pet catches up when it is next needed, but a trace is read as it is written.
            wait = Math.max(LEAST_FRAME_NANOS, clock.nanosUntil(companion.nextFrame()));
        }
        if (worthLooking) {
            // A frame that is due a little late serves for the look too, and saves a wake-up.
            wait = Math.min(wait, (nextLook + LOOK_MILLIS / 4 - clock.realNow()) * 1_000_000);
        }
        return Math.min(wait, clock.nanosUntil(Long.MAX_VALUE));
    }

    /** Hooks and commands wake us for this. It also rides on a frame now and then, to catch a file edited by hand. */
    private void lookAround() {
        attempt(feed::stayOnRoster);
        feed.drain();
        attempt(() -> {
            if (supplies.settings().refresh()) {
                keeper.reconsider();
            }
        });
        host().reconsider();
    }

    private void doRareChores() {
        clock.setByTheWall();
        keeper.save();
        Background.start("battery", () -> {
            boolean low = supplies.batteryIsLow().getAsBoolean();
            loop.post(() -> lowBattery = low);
        });
    }

    private void onEvent(Optional<Cue> cue) {
        worthLooking = true;
        followSessions();
        cue.ifPresent(keeper.companion().pet()::notice);
        if (cue.equals(Optional.of(Cue.DONE)) && host().isInCharge()) {
            keeper.countTurn();
        }
    }

    private void investigate() {
        worthLooking = feed.sessions().investigate();
        nextLook = clock.realNow() + LOOK_MILLIS;
        followSessions();
    }

    private void followSessions() {
        Activity latest = feed.sessions().activity();
        if (latest == Activity.WAITING && activity != Activity.WAITING && host().isInCharge()) {
            Alerts.raise(settings().choice(Setting.ALERT, Alert.class), loop.coalesced(host()::ringBell));
        }
        activity = latest;
        subagents = feed.sessions().subagents();
        keeper.companion().pet().follow(activity);
    }

    /** A problem here is news for the user, and no reason to stop. */
    void attempt(Runnable work) {
        try {
            work.run();
        } catch (Problem problem) {
            news.report(problem);
        }
    }

    private Host host() {
        return requireNonNull(host);
    }

    Loop loop() {
        return loop;
    }

    AgentFeed feed() {
        return feed;
    }

    Settings settings() {
        return supplies.settings().current();
    }

    void command(String line) {
        attempt(() -> commands.run(line));
    }

    void point(double column, boolean click) {
        keeper.companion().point(column, click);
    }

    void serve(Set<String> panes) {
        attempt(() -> feed.serve(panes));
        investigate();
    }

    void setReducedMotion(boolean reduced) {
        reducedMotion = reduced;
    }
}
