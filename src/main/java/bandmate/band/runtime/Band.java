package bandmate.band.runtime;

import bandmate.agent.inbox.Claims;
import bandmate.agent.model.Activity;
import bandmate.agent.model.Agent;
import bandmate.agent.model.AgentCue;
import bandmate.agent.model.CueKind;
import bandmate.band.host.Message;
import bandmate.band.host.View;
import bandmate.base.Ages;
import bandmate.base.Problem;
import bandmate.pet.model.MoveRequest;
import bandmate.settings.PetSlot;
import bandmate.settings.Settings;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * The band's logic: messages go in, and a view comes out. It has no thread and reads no clock but the one given. Once
 * it is open it leaves files to {@link Worker}s, whose results come back as messages.
 */
public final class Band {
    /** A pet that was stopped for a while does not act out all that it missed. */
    private static final Duration CUE_LIFETIME = Duration.ofSeconds(10);

    private final BandParts parts;
    private final Arranger arranger;
    private final Upkeep upkeep;
    private final FramePacer pacer;
    private final Shutdown shutdown;
    private final Hints hints;
    private final CommandQueue commands;
    private final Controls controls;

    /** Fails on bad settings, a bad pet or a trace file that cannot be written. Work in the background reports to the mailbox, which must never block. */
    public Band(BandSetup setup, Consumer<Message> mailbox) {
        this.parts = new BandParts(setup, task -> mailbox.accept(new Message.Callback(task)));
        this.arranger = new Arranger(parts);
        this.upkeep = new Upkeep(parts, arranger);
        this.pacer = new FramePacer(parts, arranger);
        this.shutdown = new Shutdown(parts.clock);
        this.hints = new Hints(parts, arranger);
        this.commands = new CommandQueue(
                parts, (agents, worker) -> new BandCaller(parts, arranger, hints, shutdown, agents, worker));
        this.controls = new Controls(parts, arranger, commands);
    }

    /** Fails if the inbox is refused. */
    public void open() {
        parts.feed.open();
    }

    /** Has the files read for news. Any thread may call it once the band is open, and the loop wakes only if there is some. */
    public void poll() {
        upkeep.poll();
    }

    public Settings settings() {
        return parts.settings();
    }

    /** Handles the messages, and returns what is to be shown now. Most updates only move a picture. */
    public View update(List<Message> messages) {
        advanceSimulation();
        boolean wasAnswering = !commands.isIdle();
        for (Message message : messages) {
            handleOrReport(message);
        }
        boolean isAnswering = wasAnswering || !commands.isIdle();
        arranger.followOffSwitch();
        shutdown.follow(commands);
        upkeep.startDueWork(messages.isEmpty());
        Notices.Delivery delivery = deliverNotices(isAnswering);
        show(parts.feed.takeCues());
        commands.runReady(shutdown.hasBegun());
        return new View(
                arranger.scene(),
                arranger.caption(),
                delivery.lines(),
                delivery.blocks(),
                controls.takeActions(),
                parts.alerts.takeNotifications(),
                parts.alerts.takeBell(),
                arranger.isHidden(),
                parts.world.activity());
    }

    private void advanceSimulation() {
        Duration slept = parts.clock.tick();
        parts.world.advanceTo(parts.clock.millis());
        if (!slept.isZero()) {
            parts.world.rest(slept);
        }
    }

    /** In a running band, a problem becomes a notice and the band goes on. */
    private void handleOrReport(Message message) {
        try {
            handle(message);
        } catch (Problem problem) {
            parts.notices.report(problem);
        }
    }

    private void handle(Message message) {
        AgentFeed feed = parts.feed;
        if (message instanceof Message.Pointer pointer) {
            controls.point(pointer);
            return;
        }
        arranger.markStale();
        if (message instanceof Message.Callback callback) {
            callback.task().run();
        } else if (message instanceof Message.Resized resized) {
            arranger.setHost(resized.capabilities());
            feed.setHostPane(resized.capabilities().agentsPane());
            hints.checkPerch();
        } else if (message instanceof Message.Hinted hinted) {
            hints.offer(hinted.hint());
        } else if (message instanceof Message.Typed typed) {
            controls.enter(typed.line());
        } else if (message instanceof Message.Relayed relayed) {
            feed.relay(relayed);
        } else if (message instanceof Message.Measured measured) {
            feed.relay(measured.usage());
        } else if (message instanceof Message.FocusChanged focus) {
            feed.setHostFocus(focus.focused());
            parts.unwatched.setFocused(focus.focused());
        } else if (message instanceof Message.UserInput) {
            feed.noteHostInput();
            parts.unwatched.setFocused(true);
        } else if (message instanceof Message.Serving serving) {
            feed.serve(serving.panes());
        } else if (message instanceof Message.NotificationRefused refused) {
            parts.alerts.notifyElsewhere(refused.text());
        } else if (message instanceof Message.InputEnded) {
            shutdown.noteInputEnded();
        } else if (message instanceof Message.Crashed crashed) {
            throw new EventLoop.Crash(crashed.bug());
        } else if (message instanceof Message.Quit) {
            shutdown.begin();
        }
    }

    /** While bandmate is off, only the answers to commands get through. */
    private Notices.Delivery deliverNotices(boolean isAnswering) {
        parts.notices.setFault(parts.feed.fault());
        if (!arranger.isOff()) {
            hints.givePending();
            parts.notices.releaseHeld();
        } else if (!isAnswering) {
            parts.notices.hold();
        }
        return parts.notices.deliver(arranger.host(), parts.setup.commands(), parts.clock.elapsed());
    }

    /** Brings the creatures, the caption and the alerts up to date, and has the creatures act out the cues. It runs at every frame, so it starts no stream for nothing. */
    private void show(List<AgentCue> cues) {
        if (parts.world.activity() != Activity.IDLE
                || (!cues.isEmpty() && cues.stream().anyMatch(parts.feed::isActedOut))) {
            parts.unwatched.noteEvent();
        }
        boolean wasArranged = arranger.arrangeIfStale();
        for (AgentCue cue : cues) {
            react(cue);
        }
        parts.world.settle();
        if (arranger.rebuildCaptionIfDue(wasArranged)) {
            parts.alerts.raise(alertCandidates(), parts.feed.agents(), settings(), arranger.host(), parts.clock.now());
        }
        if (wasArranged && arranger.isLively()) {
            hints.suggestFeatures();
        }
        parts.voice.speak(arranger.caption(), parts.clock.now());
    }

    private void react(AgentCue cue) {
        Instant now = parts.clock.now();
        if (parts.feed.isActedOut(cue) && Ages.isUnder(CUE_LIFETIME, cue.at(), now)) {
            actOut(cue);
        }
        if (cue.cue() == CueKind.DONE && countsTurnsOf(cue.agent()) && Ages.isUnder(Claims.LIFETIME, cue.at(), now)) {
            Claims claims = parts.setup.services().inbox().claims();
            parts.pets.countTurn(cue.agent(), pet -> claims.claim("turn " + pet + " " + cue.id()));
        }
    }

    private void actOut(AgentCue cue) {
        if (cue.cue() == CueKind.MOVE) {
            parts.world.games().use(MoveRequest.decode(cue.tool()), true);
        } else if (cue.cue() == CueKind.BALL) {
            parts.world.games().throwBall();
        } else {
            parts.world.notice(cue);
            parts.voice.notice(cue);
        }
    }

    /** An agent may have no band of its own, so every band counts every turn. But a pet that was given to this band earns only what it watches. */
    private boolean countsTurnsOf(Agent agent) {
        return parts.feed.follows(agent)
                || agent.location().isElsewhere()
                || !arranger.hasGivenPet()
                || !parts.pets.earnerOf(agent).equals(PetSlot.USUAL);
    }

    /** Waits that are still open when {@code off} ends do alert. Outcomes from that time never do. */
    private List<Agent> alertCandidates() {
        List<Agent> agents = new ArrayList<>(parts.feed.alertCandidates(parts.clock.now()));
        agents.removeIf(agent -> arranger.isOff()
                || (agent.state().isOutcome() && parts.offSwitch.period().includes(agent.since())));
        return agents;
    }

    /** How long after the last update the next is due, if no message comes first. */
    public Duration untilNextUpdate() {
        Duration wait = pacer.untilNextUpdate();
        return shutdown.limit(commands.isIdle() ? wait : FramePacer.shorter(wait, CommandQueue.CHECK_INTERVAL));
    }

    public boolean isOver() {
        return parts.clock.isOver()
                || shutdown.isOverdue()
                || (shutdown.hasBegun() && commands.isIdle() && parts.poller.isIdle() && parts.alerts.isIdle());
    }

    public void close() {
        parts.close();
    }
}
