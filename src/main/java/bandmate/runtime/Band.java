package bandmate.runtime;

import bandmate.Problem;
import bandmate.agent.Agent;
import bandmate.agent.AgentCue;
import bandmate.agent.Ages;
import bandmate.agent.inbox.Claims;
import bandmate.behaviour.Activity;
import bandmate.behaviour.Cue;
import bandmate.config.Setting;
import bandmate.config.Settings;
import bandmate.runtime.command.Controls;
import bandmate.scene.Caption;
import bandmate.scene.Scene;
import bandmate.scene.Viewport;
import bandmate.store.PetSaver;
import bandmate.world.ActivePets;
import bandmate.world.PetLoader;
import bandmate.world.Surroundings;
import bandmate.world.World;
import bandmate.world.WorldServices;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** The band's logic: messages go in, and a view comes out. It has no thread, and reads no clock but the one given. */
public final class Band {
    private static final Duration LEAST_FRAME = Duration.ofMillis(50);
    private static final Duration WALKING_FRAME = Duration.ofMillis(66);
    /** A party's frames fall due at different times, and are drawn together. */
    private static final Duration PARTY_FRAME = Duration.ofMillis(110);

    private static final Duration WALKING_PARTY_FRAME = Duration.ofMillis(80);

    private static final Duration POLL_INTERVAL = Duration.ofMillis(1_500);
    /** With no agent active. A poll costs more than a frame, and would be a third of what a nap costs. */
    private static final Duration QUIET_POLL_INTERVAL = Duration.ofSeconds(4);

    private static final Duration UPKEEP_INTERVAL = Duration.ofMinutes(5);
    /** A frame that is due a little later serves for a look at the agents too, and saves a wake-up. */
    private static final Duration LOOK_LEEWAY = Duration.ofMillis(100);
    /** A pet that was stopped for a while does not act out all that it missed. */
    private static final Duration CUE_LIFETIME = Duration.ofSeconds(10);

    private final Services services;
    private final Consumer<Message> mailbox;
    private final BandClock clock;
    private final Notices notices = new Notices();

    private final ActivePets adoptions;
    private final World world;
    private final AgentFeed feed;
    private final Alerts alerts;
    private final Controls controls;
    private HostCapabilities room = HostCapabilities.NONE;
    private Caption caption = Caption.of("", Activity.IDLE, "");
    private boolean replaced;
    private boolean lowBattery;
    private boolean needsArranging = true;
    private long wordedAt;
    private List<World.Showing> worded = List.of();
    private Duration lastPoll = Duration.ZERO;
    private Duration nextUpkeep = POLL_INTERVAL;

    /** Fails on a bad pet or trace file. Work in the background reports to the mailbox, which must never block. */
    public Band(Services services, Consumer<Message> mailbox) {
        this.services = services;
        this.mailbox = mailbox;
        this.clock = new BandClock(
                services.clock(), settings().get(Setting.SPEED), settings().find(Setting.DURATION));
        PetLoader loader = new PetLoader(
                services.finder(),
                progress -> services.downloads().apply(settings(), progress),
                () -> services.queues().apply("load"),
                report -> mailbox.accept(new Message.Loading(report)));
        PetSaver saver = new PetSaver(
                services.savedPets(),
                services.queues().apply("save"),
                problem -> mailbox.accept(new Message.Failed(problem)));
        WorldServices forPets = new WorldServices(services.settings(), loader, saver, clock, services.clock(), notices);
        this.adoptions = new ActivePets(forPets, services.folder());
        this.world = new World(forPets, adoptions);
        this.feed = new AgentFeed(services);
        this.alerts = new Alerts(services, mailbox);
        this.controls = new Controls(services, mailbox, world, adoptions, feed, notices);
    }

    public void open() {
        attempt(() -> feed.open(services.clock().instant()));
    }

    public Settings settings() {
        return services.settings().current();
    }

    /** Lives on until now, takes in the messages, and returns what is to be shown. Most updates only move a picture. */
    public View update(List<Message> messages) {
        Duration slept = clock.tick();
        world.advanceTo(clock.millis());
        if (!slept.isZero()) {
            world.rest(slept);
        }
        for (Message message : messages) {
            attempt(() -> handle(message));
        }
        pollIfDue();
        // Upkeep would delay the picture that a message calls for, and a band that is seen has another frame soon.
        if (messages.isEmpty() || viewport().isEmpty()) {
            doUpkeepIfDue();
        }
        List<Agent> before = feed.agents();
        List<AgentCue> cues = feed.update(clock.now());

        if (needsArranging || !feed.agents().equals(before) || world.hasAnyoneLeft()) {
            arrange();
        } else if (clock.now().getEpochSecond() != wordedAt && feed.isAnyoneActive()) {
            reword();
        }
        List<String> lines = notices.deliver(room.has(HostCapabilities.Feature.NOTICES), clock.elapsed());
        if (notices.hasCaptionChanged()) {
            arrange();
        }
        for (AgentCue cue : cues) {
            notice(cue);
        }
        world.settle();
        if (!world.showing().equals(worded)) {
            reword();
        }
        return new View(
                world.scene(caption), lines, alerts.takeNotifications(), alerts.takeBell(), replaced, world.activity());
    }

    private void handle(Message message) {
        needsArranging |= !(message instanceof Message.Woken || message instanceof Message.Pointer);
        if (message instanceof Message.Resized resized) {
            room = resized.room();
            replaced = feed.isServed(room.agentsPane());
            controls.moveInto(room, replaced);
        } else if (message instanceof Message.Hinted hinted) {
            if (!replaced && services.hints().claim(hinted.hint().name())) {
                notices.tell(hinted.hint().advice());
            }
        } else if (message instanceof Message.Pointer pointer) {
            controls.point(
                    pointer,
                    pointer.click() ? world.scene(caption).map(Scene::texts).orElse(List.of()) : List.of());
        } else if (message instanceof Message.Typed typed) {
            controls.obey(typed.line());
        } else if (message instanceof Message.Jumped jumped) {
            controls.hear(jumped);
        } else if (message instanceof Message.Relayed relayed) {
            feed.relay(relayed, room.agentsPane());
        } else if (message instanceof Message.Measured measured) {
            feed.relay(measured.usage());
        } else if (message instanceof Message.Serving serving) {
            feed.serve(serving.panes());
        } else if (message instanceof Message.Woken) {
            pollInboxAndConfig();
        } else if (message instanceof Message.Loading loading) {
            if (adoptions.hear(loading.report())) {
                feed.wakeOthers();
            }
        } else if (message instanceof Message.Evolved evolved) {
            notices.tell(evolved.news());
            pollInboxAndConfig();
            feed.wakeOthers();
        } else if (message instanceof Message.BatteryRead battery) {
            lowBattery = battery.low();
        } else if (message instanceof Message.NotificationRefused refused) {
            alerts.notifyElsewhere(refused.text());
        } else if (message instanceof Message.NotificationFailed) {
            alerts.ring();
        } else if (message instanceof Message.Failed failed) {
            notices.report(failed.problem());
        } else if (message instanceof Message.Crashed crashed) {
            throw new EventLoop.Crash(crashed.bug());
        } else if (message instanceof Message.Quit) {
            controls.quit();
        }
    }

    /** Brings the creatures into line with the agents, the room and the settings. */
    private void arrange() {
        needsArranging = false;
        List<Agent> followed = feed.followed();
        world.follow(
                followed,
                new Surroundings(
                        viewport(),
                        room.has(HostCapabilities.Feature.PARTY),
                        room.has(HostCapabilities.Feature.PARTY) || room.has(HostCapabilities.Feature.COMPANIONS),
                        followed.size() < feed.agents().size()
                                || !notices.inCaption().isEmpty(),
                        settings().get(Setting.PORTRAIT),
                        room.perch() == HostCapabilities.Perch.IN_USE,
                        room.has(HostCapabilities.Feature.REDUCED_MOTION)
                                || settings().get(Setting.CALM),
                        lowBattery));
        reword();
    }

    /** Does what depends on how long the agents have been as they are. */
    private void reword() {
        Instant now = clock.now();
        wordedAt = now.getEpochSecond();
        worded = world.showing();
        Caption fresh = new Captions(now)
                .of(world, feed.agents().stream().map(world::asShown).toList(), feed::follows, notices.inCaption());
        // The layout knows the same object at once, and would compare an equal one word by word at every frame.
        caption = fresh.equals(caption) ? caption : fresh;
        alerts.raise(feed.toAlertOf(now), settings(), room, now);
    }

    private void pollIfDue() {
        Duration pollInterval = feed.isAnyoneActive() ? POLL_INTERVAL : QUIET_POLL_INTERVAL;
        if (clock.elapsed().minus(lastPoll).compareTo(pollInterval) >= 0) {
            pollInboxAndConfig();
        }
    }

    private void doUpkeepIfDue() {
        if (clock.elapsed().compareTo(nextUpkeep) >= 0) {
            nextUpkeep = clock.elapsed().plus(UPKEEP_INTERVAL);
            clock.setByTheWall();
            adoptions.save();
            feed.tidy(clock.now());
            services.queues()
                    .apply("battery")
                    .execute(() -> mailbox.accept(
                            new Message.BatteryRead(services.batteryIsLow().getAsBoolean())));
        }
    }

    /** Hooks and commands wake us for this. It also rides on a frame now and then, to catch a file edited by hand. */
    private void pollInboxAndConfig() {
        lastPoll = clock.elapsed();
        feed.readInbox();
        boolean served = feed.isServed(room.agentsPane());
        needsArranging |= served != replaced;
        replaced = served;
        attempt(feed::stayOnRoster);
        needsArranging |= adoptions.followRecords();
        attempt(() -> {
            if (services.settings().refresh()) {
                needsArranging = true;
                adoptions.followSettings();
            }
        });
    }

    private void notice(AgentCue cue) {
        if (Ages.isUnder(CUE_LIFETIME, cue.at(), clock.now())) {
            world.notice(cue);
        }
        if (cue.cue() == Cue.DONE && Ages.isUnder(Claims.LIFETIME, cue.at(), clock.now())) {
            adoptions.countTurn(cue.agent(), pet -> services.inbox().claims().claim("turn " + pet + " " + cue.id()));
        }
    }

    private Optional<Viewport> viewport() {
        return replaced ? Optional.empty() : room.viewport();
    }

    /** How long after the last update the next is due, if no message comes first. */
    public Duration untilNextUpdate() {
        Duration wait = clock.until(Long.MAX_VALUE);
        // Unseen, a pet catches up when it is next needed, but a trace is read as it is written.
        if (viewport().isPresent() || settings().find(Setting.TRACE).isPresent()) {
            boolean walking = viewport().isPresent() && world.isAnyoneMoving();
            Duration frame = shorter(clock.until(world.nextFrame()), walking ? WALKING_FRAME : POLL_INTERVAL);
            Duration partyFrame = walking ? WALKING_PARTY_FRAME : PARTY_FRAME;
            Duration least = world.isParty() ? partyFrame : LEAST_FRAME;
            wait = shorter(wait, frame.compareTo(least) < 0 ? least : frame);
        }
        Optional<Duration> look = feed.untilNextUpdate(clock.now());
        return look.isPresent() && look.get().plus(LOOK_LEEWAY).compareTo(wait) < 0 ? look.get() : wait;
    }

    private static Duration shorter(Duration one, Duration other) {
        return one.compareTo(other) < 0 ? one : other;
    }

    public boolean isOver() {
        return controls.hasQuit() || clock.isOver();
    }

    /** A problem here is news for the user, and no reason to stop. */
    private void attempt(Runnable work) {
        try {
            work.run();
        } catch (Problem problem) {
            notices.report(problem);
        }
    }

    public void close() {
        // The pet is saved before a band that it has replaced is woken.
        adoptions.close();
        feed.close();
    }
}
