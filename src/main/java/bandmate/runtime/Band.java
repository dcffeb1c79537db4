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
import bandmate.runtime.command.CommandContext;
import bandmate.runtime.command.Controls;
import bandmate.scene.Caption;
import bandmate.scene.Scene;
import bandmate.scene.Viewport;
import bandmate.store.LiveStore;
import bandmate.store.PetNames;
import bandmate.store.PetSaver;
import bandmate.store.StoreReader;
import bandmate.system.Worker;
import bandmate.world.ActivePets;
import bandmate.world.PetLoader;
import bandmate.world.PetSlot;
import bandmate.world.Surroundings;
import bandmate.world.Trace;
import bandmate.world.World;
import bandmate.world.WorldServices;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * The band's logic: messages go in, and a view comes out. It has no thread and reads no clock but the one given. Once
 * it is open it leaves files to {@link Worker}s, whose results come back as messages.
 */
public final class Band {
    private static final Duration SHORTEST_FRAME = Duration.ofMillis(50);
    private static final Duration WALKING_FRAME = Duration.ofMillis(66);
    /** A party's frames fall due at different times, and are drawn together. */
    private static final Duration PARTY_FRAME = Duration.ofMillis(110);

    private static final Duration WALKING_PARTY_FRAME = Duration.ofMillis(80);

    private static final Duration POLL_INTERVAL = Duration.ofMillis(1_500);
    /** Used while no agent is active. At the usual rate, polling would be a third of a sleeping pet's CPU time. */
    private static final Duration QUIET_POLL_INTERVAL = Duration.ofSeconds(4);

    /** A timer stands still while the machine sleeps, so a band that is off for a time reads the clock this often. */
    private static final Duration OFF_CHECK_INTERVAL = Duration.ofSeconds(1);

    private static final Duration UPKEEP_INTERVAL = Duration.ofMinutes(5);
    /** How long a band that is quitting waits for the answers that it still owes. */
    private static final Duration QUIT_TIMEOUT = Duration.ofSeconds(2);
    /** A pet that was stopped for a while does not act out all that it missed. */
    private static final Duration CUE_LIFETIME = Duration.ofSeconds(10);

    private final Services services;
    private final Consumer<Message> mailbox;
    private final BandClock clock;
    private final Notices notices = new Notices();

    private final LiveStore store;
    private final LiveOffSwitch offSwitch;
    private final ActivePets pets;
    private final Optional<Trace> trace;
    private final World world;
    private final Worker poller;
    private final AgentFeed feed;
    private final LiveAssignment assignment;
    private final Attendance attendance;
    private final Aside aside;
    private final Voice voice;
    private final Suggestions suggestions;
    private final Hints hints;
    private final Alerts alerts;
    private final Controls controls;
    private HostCapabilities host = HostCapabilities.NONE;
    private Caption caption = Caption.of("", Activity.IDLE, "");

    private boolean off;
    private boolean lowBattery;
    private boolean hasShownScene;
    private boolean keepsStill;
    private boolean inputEnded;
    private boolean needsArranging = true;
    private long captionSecond;
    private List<World.Showing> captioned = List.of();
    private Optional<Duration> quitDeadline = Optional.empty();
    private volatile long lastPollNanos;
    private Duration nextUpkeep = POLL_INTERVAL;

    /** Fails on bad settings, a bad pet or a trace file that cannot be written. Work in the background reports to the mailbox, which must never block. */
    public Band(Services services, Consumer<Message> mailbox) {
        this.services = services;
        this.mailbox = mailbox;
        this.poller = worker("poll");
        this.store = new LiveStore(
                new StoreReader(services.config(), services.finder()), services.given(), poller, notices::report);
        this.offSwitch = new LiveOffSwitch(services.offSwitch(), poller);
        this.clock = new BandClock(
                services.clock(), settings().get(Setting.SPEED), settings().find(Setting.DURATION));
        PetLoader loader = new PetLoader(
                services.finder(),
                store,
                progress -> services.downloads().apply(settings(), progress),
                () -> worker("load"),
                notices);
        PetSaver saver = new PetSaver(new PetNames(services.finder(), services.config()), store, worker("save"));
        WorldServices forPets = new WorldServices(store, loader, saver, clock, services.clock(), notices);
        this.pets = new ActivePets(forPets, services.folder());
        this.trace = settings().find(Setting.TRACE).map(file -> new Trace(Path.of(file), worker("trace")));
        this.world = new World(forPets, pets, trace);
        this.feed = new AgentFeed(services, this::settings, poller, this::worker);
        Worker claimer = worker("claim");
        this.assignment = new LiveAssignment(services, store, pets, worker("team"));
        this.aside = new Aside(clock);
        this.attendance = new Attendance(clock);
        this.voice = new Voice(services, world, aside, attendance, notices, worker("voice"));
        this.hints = new Hints(services.hints(), claimer, notices);
        this.suggestions = new Suggestions(hints, store, world, aside, notices);
        this.alerts = new Alerts(services, claimer, worker("notify"));
        this.controls = new Controls(
                new CommandContext(services, forPets, world, pets, feed, alerts, notices, voice),
                hints,
                offSwitch,
                this::worker);
    }

    private Worker worker(String name) {
        return new Worker(services.queues().apply(name), task -> mailbox.accept(new Message.Callback(task)));
    }

    /** Fails if the inbox is refused. */
    public void open() {
        feed.open();
    }

    /** Has the files read for news. Any thread may call it once the band is open, and the loop wakes only if there is some. */
    public void poll() {
        lastPollNanos = services.clock().nanos();
        offSwitch.poll();
        feed.poll();
        store.poll();
    }

    public Settings settings() {
        return store.settings().current();
    }

    /** Handles the messages, and returns what is to be shown now. Most updates only move a picture. */
    public View update(List<Message> messages) {
        advanceSimulation();
        boolean wasAnswering = !controls.isIdle();
        for (Message message : messages) {
            reportProblemOf(() -> handle(message));
        }
        boolean answering = !controls.isIdle() || wasAnswering;
        controls.runQueued(clock.elapsed());
        followOffSwitch();
        prepareToQuit();
        startBackgroundWork(messages.isEmpty());
        List<String> lines = deliverNotices(answering);

        List<AgentCue> cues = feed.takeCues();
        followAttendance(cues);
        boolean changed = needsArranging
                || notices.hasCaptionChanged()
                || world.needsArranging()
                || !asideLine().equals(caption.aside());
        if (changed) {
            arrange();
        }
        for (AgentCue cue : cues) {
            react(cue);
        }
        world.settle();
        controls.tellRevealed(quitDeadline.isPresent());

        // Captions and alerts also depend on how long an agent has been in its state, to the second.
        boolean agentsAged = clock.now().getEpochSecond() != captionSecond && feed.isAnyoneActive();
        if (changed || agentsAged || !world.showing().equals(captioned)) {
            rebuildCaption();
            alerts.raise(alertCandidates(), settings(), host, clock.now());
        }
        if (changed && isLively()) {
            suggestions.consider(feed.agents(), host, caption, clock.now());
        }
        voice.speak(caption, clock.now());
        return new View(
                scene(),
                caption,
                lines,
                notices.takeBlocks(),
                alerts.takeNotifications(),
                alerts.takeBell(),
                isHidden(),
                world.activity());
    }

    /** With a team, the first scene waits until the session's own member is known and read, so that no other pet flashes by. */
    private Optional<Scene> scene() {
        if (!hasShownScene && store.team().hasOthers() && (pets.isReadingArt() || !poller.isIdle())) {
            return Optional.empty();
        }
        Optional<Scene> scene = world.scene(caption);
        hasShownScene |= scene.isPresent();
        return scene;
    }

    private String asideLine() {
        String ceremony = world.ceremonyLine();
        return ceremony.isEmpty() ? aside.line() : ceremony;
    }

    private void advanceSimulation() {
        Duration slept = clock.tick();
        world.advanceTo(clock.millis());
        if (!slept.isZero()) {
            world.rest(slept);
        }
    }

    /** A pet that nobody watches keeps still, which spares its host every redraw. */
    private void followAttendance(List<AgentCue> cues) {
        if (world.activity() != Activity.IDLE || cues.stream().anyMatch(feed::isActedOut)) {
            attendance.noteEvent();
        }
        needsArranging |= keepsStill != attendance.isUnwatched();
        keepsStill = attendance.isUnwatched();
    }

    private void followOffSwitch() {
        boolean wasOff = off;
        off = offSwitch.period().isOffAt(clock.now());
        needsArranging |= off != wasOff;
    }

    /** While bandmate is off, only the answers to commands get through. */
    private List<String> deliverNotices(boolean answering) {
        notices.setFault(feed.fault());
        if (!off) {
            hints.givePending();
            notices.releaseHeld();
        } else if (!answering) {
            notices.hold();
        }
        return notices.deliver(host.has(HostCapabilities.Feature.NOTICES), clock.elapsed());
    }

    /** A wait that outlasts the time off alerts then. An outcome from that time never does. */
    private List<Agent> alertCandidates() {
        List<Agent> agents = new ArrayList<>(feed.alertCandidates(clock.now()));
        agents.removeIf(
                agent -> off || (agent.state().isOutcome() && offSwitch.period().includes(agent.since())));
        return agents;
    }

    private void handle(Message message) {
        needsArranging |= !(message instanceof Message.Pointer);
        if (message instanceof Message.Callback callback) {
            callback.task().run();
        } else if (message instanceof Message.Resized resized) {
            host = resized.capabilities();
            feed.setHostPane(host.agentsPane());
            controls.setHost(host, feed.isReplaced());
        } else if (message instanceof Message.Hinted hinted) {
            if (!feed.isReplaced()) {
                hints.giveOnce(hinted.hint().name(), hinted.hint().advice());
            }
        } else if (message instanceof Message.PetHinted hinted) {
            if (!feed.isReplaced() && showsDefaultPet()) {
                hints.giveOnce("CHOOSE_PET", hinted.hint().advice());
            }
        } else if (message instanceof Message.Crowded) {
            controls.suggestPerch();
        } else if (message instanceof Message.Pointer pointer) {
            attendance.noteEvent();
            controls.point(
                    pointer,
                    pointer.click() ? world.scene(caption).map(Scene::texts).orElse(List.of()) : List.of());
        } else if (message instanceof Message.Typed typed) {
            attendance.noteEvent();
            controls.enter(typed.line(), clock.elapsed());
        } else if (message instanceof Message.Relayed relayed) {
            feed.relay(relayed);
        } else if (message instanceof Message.Measured measured) {
            feed.relay(measured.usage());
        } else if (message instanceof Message.FocusChanged focus) {
            feed.setHostFocus(focus.focused());
            attendance.setFocused(focus.focused());
        } else if (message instanceof Message.UserInput) {
            feed.noteHostInput();
            attendance.setFocused(true);
        } else if (message instanceof Message.Serving serving) {
            feed.serve(serving.panes());

        } else if (message instanceof Message.NotificationRefused refused) {
            alerts.notifyElsewhere(refused.text());

        } else if (message instanceof Message.InputEnded) {
            inputEnded = true;
        } else if (message instanceof Message.Crashed crashed) {
            throw new EventLoop.Crash(crashed.bug());
        } else if (message instanceof Message.Quit) {
            controls.quit();
        }
    }

    private boolean showsDefaultPet() {
        return settings().source(Setting.PET) == Settings.Source.DEFAULT && world.showsUsualPet();
    }

    /** Updates the creatures to match the agents, the host and the settings. */
    private void arrange() {
        needsArranging = false;
        List<Agent> followed = feed.followed();

        assignment.follow(
                feed.agents(), feed.storedAssignment(), world.unhatched(), hasGivenPet() ? followed : List.of());
        pets.follow();
        boolean calm =
                host.has(HostCapabilities.Feature.REDUCED_MOTION) || settings().get(Setting.CALM);
        boolean anyoneWaits = feed.agents().stream().anyMatch(agent -> agent.state() == AgentState.WAITING);
        aside.setAnyoneWaits(anyoneWaits);
        voice.setOn(settings().get(Setting.VOICE) && !calm && isLively());
        world.follow(
                followed,
                new Surroundings(
                        viewport(),
                        host.has(HostCapabilities.Feature.PARTY),
                        host.has(HostCapabilities.Feature.PARTY) || host.has(HostCapabilities.Feature.COMPANIONS),
                        followed.size() < feed.agents().size()
                                || !notices.inCaption().isEmpty(),
                        !aside.line().isEmpty(),
                        anyoneWaits,
                        feed::isOwn,
                        settings().get(Setting.PORTRAIT),
                        host.perch() == HostCapabilities.Perch.IN_USE,
                        host.has(HostCapabilities.Feature.NO_ROOM_TO_WALK),
                        calm || keepsStill,
                        lowBattery));
        world.noticeWaits(feed.agents());
    }

    /** Whether the band is on show, with a brain that has feelings. */
    private boolean isLively() {
        return viewport().isPresent() && settings().get(Setting.BRAIN).usesFeelings();
    }

    private void rebuildCaption() {
        captionSecond = clock.now().getEpochSecond();
        captioned = world.showing();
        Caption fresh = new Captions(clock.now())
                .of(world, feed.agents().stream().map(world::asShown).toList(), feed::follows, notices.inCaption())
                .withAside(asideLine());
        // The old object is kept if it is equal, since the layout can then skip comparing the words at every frame.
        caption = fresh.equals(caption) ? caption : fresh;
    }

    private void startBackgroundWork(boolean isPlainFrame) {
        feed.flush();
        // Hooks and commands send a signal for a poll. This one notices a file that was edited by hand.
        Duration pollInterval = feed.isAnyoneActive() ? POLL_INTERVAL : QUIET_POLL_INTERVAL;
        if (services.clock().nanos() - lastPollNanos >= pollInterval.toNanos()) {
            poll();
        }
        // Upkeep would compete with the picture that a message calls for, and a visible band has another frame soon.
        if (clock.elapsed().compareTo(nextUpkeep) >= 0
                && (isPlainFrame || viewport().isEmpty())) {
            startUpkeep();
        }
    }

    private void prepareToQuit() {
        if (quitDeadline.isEmpty() && (controls.hasQuit() || (inputEnded && controls.isIdle()))) {
            quitDeadline = Optional.of(clock.elapsed().plus(QUIT_TIMEOUT));
        } else if (isPastQuitDeadline()) {
            controls.reportUnfinished();
        }
    }

    private boolean isPastQuitDeadline() {
        return quitDeadline.isPresent() && clock.elapsed().compareTo(quitDeadline.get()) >= 0;
    }

    private void startUpkeep() {
        nextUpkeep = clock.elapsed().plus(UPKEEP_INTERVAL);
        clock.syncTimeOfDay();
        pets.save();
        feed.removeOldLogs();
        worker("battery").submit(services.batteryIsLow()::getAsBoolean, low -> lowBattery = low);
    }

    private void react(AgentCue cue) {
        if (feed.isActedOut(cue) && Ages.isUnder(CUE_LIFETIME, cue.at(), clock.now())) {
            world.notice(cue);
            voice.notice(cue);
        }
        if (cue.cue() == Cue.DONE
                && countsTurnsOf(cue.agent())
                && Ages.isUnder(Claims.LIFETIME, cue.at(), clock.now())) {
            pets.countTurn(cue.agent(), pet -> services.inbox().claims().claim("turn " + pet + " " + cue.id()));
        }
    }

    /** An agent may have no band of its own, so every band counts every turn. But a pet that was given to this band earns only what it watches. */
    private boolean countsTurnsOf(Agent agent) {
        return feed.follows(agent)
                || agent.location().isElsewhere()
                || !hasGivenPet()
                || !pets.earnerOf(agent).equals(PetSlot.USUAL);
    }

    /** A host with commands of its own passes its configured pet as a flag, which is not a choice for this band alone. */
    private boolean hasGivenPet() {
        return settings().source(Setting.PET) == Settings.Source.FLAG && !host.has(HostCapabilities.Feature.ACTIONS);
    }

    private Optional<Viewport> viewport() {
        return isHidden() ? Optional.empty() : host.viewport();
    }

    private boolean isHidden() {
        return off || feed.isReplaced();
    }

    /** How long after the last update the next is due, if no message comes first. */
    public Duration untilNextUpdate() {
        Duration wait = clock.until(Long.MAX_VALUE);
        // A hidden pet catches up at the next message, unless someone may be reading its trace.
        if (viewport().isPresent() || trace.isPresent()) {
            boolean walking = viewport().isPresent() && world.isAnyoneMoving();
            Duration frame = shorter(
                    clock.until(world.nextFrame()),
                    walking ? WALKING_FRAME : keepsStill ? QUIET_POLL_INTERVAL : POLL_INTERVAL);
            Duration partyFrame = walking ? WALKING_PARTY_FRAME : PARTY_FRAME;
            Duration least = world.isParty() ? partyFrame : SHORTEST_FRAME;
            wait = shorter(wait, frame.compareTo(least) < 0 ? least : frame);
        }
        // Even a hidden band has alerts to time, and a slow command to report.
        if (feed.isInspecting() || Alerts.mayFallDue(feed.agents(), settings(), clock.now()) || !controls.isIdle()) {
            wait = shorter(wait, POLL_INTERVAL);
        }
        Optional<Duration> offFor = offSwitch.period().timeLeft(clock.now());
        if (offFor.isPresent()) {
            wait = shorter(wait, shorter(offFor.get(), OFF_CHECK_INTERVAL));
        }
        return quitDeadline.isPresent() ? shorter(wait, quitDeadline.get().minus(clock.elapsed())) : wait;
    }

    private static Duration shorter(Duration one, Duration other) {
        return one.compareTo(other) < 0 ? one : other;
    }

    public boolean isOver() {
        return clock.isOver() || isPastQuitDeadline() || (quitDeadline.isPresent() && isIdle());
    }

    private boolean isIdle() {
        return controls.isIdle() && poller.isIdle() && alerts.isIdle();
    }

    /** In a running band, a problem becomes a notice and the band goes on. */
    private void reportProblemOf(Runnable work) {
        try {
            work.run();
        } catch (Problem problem) {
            notices.report(problem);
        }
    }

    public void close() {
        // The pet is saved before a band that it has replaced is woken.
        pets.close();
        feed.close();
        trace.ifPresent(Trace::close);
    }
}
