package bandmate.runtime;

import bandmate.Problem;
import bandmate.agent.Agent;
import bandmate.agent.AgentCue;
import bandmate.agent.AgentState;
import bandmate.agent.Ages;
import bandmate.agent.inbox.Claims;
import bandmate.behaviour.Activity;
import bandmate.behaviour.Cue;
import bandmate.config.Setting;
import bandmate.config.Settings;
import bandmate.scene.Caption;
import bandmate.scene.Viewport;
import bandmate.store.PetSaver;
import bandmate.text.PlainText;
import bandmate.text.Words;
import bandmate.world.Adoption;
import bandmate.world.PetLoader;
import bandmate.world.World;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** The band's logic: messages go in, and a view comes out. It has no thread, and reads no clock but the one given. */
public final class Band {
    private static final Duration LEAST_FRAME = Duration.ofMillis(33);
    private static final Duration WALKING_FRAME = Duration.ofMillis(50);
    private static final Duration POLL_INTERVAL = Duration.ofMillis(1_500);
    private static final Duration UPKEEP_INTERVAL = Duration.ofMinutes(5);

    /** A frame that is due a little later serves for a look at the agents too, and saves a wake-up. */
    private static final Duration LOOK_LEEWAY = Duration.ofMillis(100);

    /** A pet that was stopped for a while does not act out all that it missed. */
    private static final Duration CUE_LIFETIME = Duration.ofSeconds(10);

    private static final String NO_PERCH =
            "There is no perch here, so the pet stays in its band. The perch needs Claude Code's fullscreen layout, in a wide enough window with images or 256 colours.";

    private final Services services;
    private final Consumer<Message> mailbox;
    private final BandClock clock;
    private final Notices notices = new Notices();
    private final Adoption adoption;
    private final World world;
    private final AgentFeed feed;
    private final Alerts alerts;
    private Room room = Room.NONE;
    private boolean replaced;
    private boolean askedForPerch;
    private boolean toldOfNoPerch;
    private boolean lowBattery;
    private boolean bell;
    private boolean quit;
    private Duration nextPoll = POLL_INTERVAL;
    private Duration nextUpkeep = POLL_INTERVAL;

    /** Fails on a bad pet or trace file. Work in the background reports to the mailbox, which must never block. */
    public Band(Services services, Consumer<Message> mailbox) {
        this.services = services;
        this.mailbox = mailbox;
        this.clock = new BandClock(
                services.clock(), settings().get(Setting.SPEED), settings().find(Setting.DURATION));
        PetLoader loader = new PetLoader(
                services.catalog(),
                progress -> services.downloads().apply(settings(), progress),
                () -> services.queues().apply("load"),
                report -> mailbox.accept(new Message.Loading(report)));
        PetSaver saver = new PetSaver(
                services.savedPets(),
                services.queues().apply("save"),
                problem -> mailbox.accept(new Message.Failed(problem)));
        this.adoption = new Adoption(services.settings(), loader, saver, clock, services.clock(), notices);
        this.world = new World(List.of(adoption));
        this.feed = new AgentFeed(services);
        this.alerts = new Alerts(services, mailbox);
    }

    public void open() {
        attempt(() -> feed.open(services.clock().instant()));
    }

    public Settings settings() {
        return services.settings().current();
    }

    /** Lives on until now, takes in the messages, and returns what is to be shown. */
    public View update(List<Message> messages) {
        Duration slept = clock.tick();
        world.advanceTo(clock.millis());
        if (!slept.isZero()) {
            world.rest(slept);
        }
        for (Message message : messages) {
            attempt(() -> handle(message));
        }
        doWhatIsDue();

        List<AgentCue> cues = feed.update(clock.now());
        List<Agent> agents = feed.followed();
        Activity activity = activityOf(agents);
        world.setConditions(room.reducedMotion() || settings().get(Setting.CALM), lowBattery);
        world.follow(activity);
        cues.forEach(this::notice);
        boolean watching = activity != Activity.IDLE;
        world.stage(viewport(), settings().get(Setting.PORTRAIT), watching && room.perch() == Room.Perch.IN_USE);

        boolean rings = alerts.raise(agents, settings().get(Setting.ALERT), room.hasBell()) || bell;
        bell = false;
        List<String> lines = notices.deliver(room.printsNotices(), clock.elapsed());
        return new View(world.scene(captionOf(agents, activity)), lines, rings, replaced, watching);
    }

    private void handle(Message message) {
        if (message instanceof Message.Resized resized) {
            moveInto(resized.room());
        } else if (message instanceof Message.Hinted hinted) {
            if (!replaced && services.hints().claim(hinted.hint().name())) {
                notices.tell(hinted.hint().advice());
            }
        } else if (message instanceof Message.Pointer pointer) {
            world.point(pointer.column(), pointer.click());
        } else if (message instanceof Message.Typed typed) {
            obey(typed.line());
        } else if (message instanceof Message.Relayed relayed) {
            feed.relay(relayed, room.agentsPane(), clock.now());
        } else if (message instanceof Message.Serving serving) {
            feed.serve(serving.panes());
        } else if (message instanceof Message.Woken) {
            pollInboxAndConfig();
        } else if (message instanceof Message.Loading loading) {
            if (adoption.hear(loading.report())) {
                feed.wakeOthers();
            }
        } else if (message instanceof Message.BatteryRead battery) {
            lowBattery = battery.low();
        } else if (message instanceof Message.NotificationFailed) {
            bell = true;
        } else if (message instanceof Message.Failed failed) {
            notices.report(failed.problem());
        } else if (message instanceof Message.Crashed crashed) {
            throw new EventLoop.Crash(crashed.bug());
        } else if (message instanceof Message.Quit) {
            quit = true;
        }
    }

    private void moveInto(Room next) {
        room = next;
        replaced = feed.isServed(room.agentsPane());
        if (room.perch() == Room.Perch.MISSING && !toldOfNoPerch && !replaced) {
            tellOfNoPerch();
        }
    }

    /** A saved choice is answered once ever, and one that the user has just made, each time. */
    private void tellOfNoPerch() {
        toldOfNoPerch = true;
        if (services.hints().claim("NO_PERCH")
                || askedForPerch
                || settings().source(Setting.PLACE) == Settings.Source.FLAG) {
            notices.tell(NO_PERCH);
        }
    }

    private void choosePlace(PromptCommand place) {
        services.settings().change(Setting.PLACE, Words.of(place));
        feed.wakeOthers();
        toldOfNoPerch = false;
        askedForPerch = place == PromptCommand.PERCH;
        if (askedForPerch && room.perch() == Room.Perch.MISSING) {
            tellOfNoPerch();
        } else {
            notices.tell("The place for Claude Code is set to " + Words.of(place) + ".");
        }
    }

    private void obey(String line) {
        String[] words = line.strip().split("\\s+", 2);
        Optional<PromptCommand> command = PromptCommand.named(words[0]);
        if (command.isPresent()) {
            obey(command.get(), words.length > 1 ? words[1] : "");
        } else if (!words[0].isEmpty()) {
            notices.tell("There is no command '" + PlainText.fit(words[0], 30) + "'. Try help.");
        }
    }

    private void obey(PromptCommand command, String argument) {
        switch (command) {
            case POKE -> world.notice(Cue.POKE, "");
            case STROKE -> world.notice(Cue.STROKE, "");
            case PET -> {
                if (argument.isEmpty()) {
                    notices.tell("Say which, as in 'pet gengar'. To pet the one you have, stroke it.");
                } else {
                    adoption.adopt(PromptCommand.petNamed(argument, settings().get(Setting.STYLE)));
                }
            }
            case PERCH, BAND -> choosePlace(command);
            case STATUS -> notices.tell(world.describe());
            case HELP -> PromptCommand.help().forEach(notices::tell);
            case QUIT -> quit = true;
        }
    }

    private void doWhatIsDue() {
        if (clock.elapsed().compareTo(nextPoll) >= 0) {
            pollInboxAndConfig();
        }
        if (clock.elapsed().compareTo(nextUpkeep) >= 0) {
            nextUpkeep = clock.elapsed().plus(UPKEEP_INTERVAL);
            clock.setByTheWall();
            world.save();
            feed.tidy(clock.now());
            services.queues()
                    .apply("battery")
                    .execute(() -> mailbox.accept(
                            new Message.BatteryRead(services.batteryIsLow().getAsBoolean())));
        }
    }

    /** Hooks and commands wake us for this. It also rides on a frame now and then, to catch a file edited by hand. */
    private void pollInboxAndConfig() {
        nextPoll = clock.elapsed().plus(POLL_INTERVAL);
        attempt(feed::stayOnRoster);
        feed.readInbox();
        replaced = feed.isServed(room.agentsPane());
        attempt(() -> {
            if (services.settings().refresh()) {
                adoption.followSettings();
            }
        });
    }

    private void notice(AgentCue cue) {
        if (Ages.isUnder(CUE_LIFETIME, cue.at(), clock.now())) {
            world.notice(cue.cue(), cue.tool());
        }
        if (cue.cue() == Cue.DONE && Ages.isUnder(Claims.LIFETIME, cue.at(), clock.now())) {
            world.countTurn(pet -> services.inbox().claims().claim("turn " + pet + " " + cue.id()));
        }
    }

    private static Activity activityOf(List<Agent> agents) {
        Activity highest = Activity.IDLE;
        for (Agent agent : agents) {
            highest = agent.state().activity().compareTo(highest) > 0
                    ? agent.state().activity()
                    : highest;
        }
        return highest;
    }

    private Caption captionOf(List<Agent> agents, Activity activity) {
        int subagents = 0;
        boolean failed = false;
        for (Agent agent : agents) {
            subagents += agent.subagents().size();
            failed |= agent.state() == AgentState.FAILED;
        }
        return new Caption(world.name(), activity, failed, subagents, notices.inCaption(clock.elapsed()));
    }

    private Optional<Viewport> viewport() {
        return replaced ? Optional.empty() : room.viewport();
    }

    /** How long after the last update the next is due, if no message comes first. */
    public Duration untilNextUpdate() {
        Duration wait = clock.until(Long.MAX_VALUE);
        // Unseen, a pet catches up when it is next needed, but a trace is read as it is written.
        if (viewport().isPresent() || settings().find(Setting.TRACE).isPresent()) {
            Duration frame = shorter(
                    clock.until(world.nextFrame()),
                    viewport().isPresent() && world.isAnyoneWalking() ? WALKING_FRAME : POLL_INTERVAL);
            wait = shorter(wait, frame.compareTo(LEAST_FRAME) < 0 ? LEAST_FRAME : frame);
        }
        Optional<Duration> look = feed.untilNextUpdate(clock.now());
        return look.isPresent() && look.get().plus(LOOK_LEEWAY).compareTo(wait) < 0 ? look.get() : wait;
    }

    private static Duration shorter(Duration one, Duration other) {
        return one.compareTo(other) < 0 ? one : other;
    }

    public boolean isOver() {
        return quit || clock.isOver();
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
        world.close();
        feed.close();
    }
}
