package bandmate.band.runtime;

import bandmate.agent.model.Activity;
import bandmate.agent.model.Agent;
import bandmate.agent.model.AgentState;
import bandmate.band.host.HostCapabilities;
import bandmate.band.layout.Caption;
import bandmate.band.world.Surroundings;
import bandmate.band.world.World;
import bandmate.settings.Setting;
import bandmate.settings.Settings;
import bandmate.terminal.scene.Scene;
import bandmate.terminal.scene.Viewport;
import java.util.List;
import java.util.Optional;

/** Matches the creatures and the caption to the agents, the host and the settings. */
final class Arranger {
    private final BandParts band;
    private final LiveAssignment assignment;
    private HostCapabilities host = HostCapabilities.NONE;
    private Caption caption = Caption.of("", Activity.IDLE, "");
    private List<World.Showing> captioned = List.of();
    private long captionSecond;
    private boolean isStale = true;
    private boolean isOff;
    private boolean keepsStill;
    private boolean lowBattery;
    private boolean hasShownScene;

    Arranger(BandParts band) {
        this.band = band;
        this.assignment =
                new LiveAssignment(band.setup.services(), band.store, band.pets, band.workers.on(Workers.Queue.SAVE));
    }

    HostCapabilities host() {
        return host;
    }

    void setHost(HostCapabilities latest) {
        host = latest;
    }

    void setLowBattery(boolean low) {
        lowBattery = low;
    }

    void markStale() {
        isStale = true;
    }

    void followOffSwitch() {
        boolean wasOff = isOff;
        isOff = band.offSwitch.period().isOffAt(band.clock.now());
        isStale |= isOff != wasOff;
    }

    boolean isOff() {
        return isOff;
    }

    boolean isHidden() {
        return isOff || band.feed.isReplaced();
    }

    /** A pet that nobody watches keeps still, which spares its host every redraw. */
    boolean keepsStill() {
        return keepsStill;
    }

    Optional<Viewport> viewport() {
        return isHidden() ? Optional.empty() : host.viewport();
    }

    /** Whether the band is on show, with a brain that has feelings. */
    boolean isLively() {
        return viewport().isPresent() && band.settings().get(Setting.BRAIN).usesFeelings();
    }

    /** A host with commands of its own passes its configured pet as a flag, which is not a choice for this band alone. */
    boolean hasGivenPet() {
        return band.settings().source(Setting.PET) == Settings.Source.FLAG
                && !host.has(HostCapabilities.Feature.ACTIONS);
    }

    /** Returns whether anything had changed. */
    boolean arrangeIfStale() {
        boolean hasChanged = isStale
                || keepsStill != band.unwatched.isUnwatched()
                || band.notices.hasCaptionChanged()
                || band.world.needsArranging()
                || !asideLine().equals(caption.aside());
        if (hasChanged) {
            isStale = false;
            keepsStill = band.unwatched.isUnwatched();
            arrange();
        }
        return hasChanged;
    }

    private void arrange() {
        AgentFeed feed = band.feed;
        List<Agent> followed = feed.followed();
        assignment.follow(
                feed.agents(), feed.storedAssignment(), band.world.unhatched(), hasGivenPet() ? followed : List.of());
        band.pets.follow();
        boolean calm = host.has(HostCapabilities.Feature.REDUCED_MOTION)
                || band.settings().get(Setting.CALM);
        List<Agent> waiting = feed.agents().stream()
                .filter(agent -> agent.state() == AgentState.WAITING)
                .sorted(Agent.BY_URGENCY)
                .toList();
        band.aside.setAnyoneWaits(!waiting.isEmpty());
        band.voice.setOn(band.settings().get(Setting.VOICE) && !calm && isLively());
        Surroundings.Room room = new Surroundings.Room(
                viewport(),
                capacity(),
                host.has(HostCapabilities.Feature.COMPANIONS),
                captionNeed(followed),
                band.settings().get(Setting.PORTRAIT));
        band.world.follow(
                followed,
                new Surroundings(
                        room,
                        new Surroundings.Motion(roaming(), calm || keepsStill, lowBattery),
                        waiting,
                        feed::isOwn));
    }

    private Surroundings.Capacity capacity() {
        if (host.has(HostCapabilities.Feature.PARTY)) {
            return Surroundings.Capacity.PARTY;
        }
        return host.has(HostCapabilities.Feature.COMPANIONS)
                ? Surroundings.Capacity.COMPANIONS
                : Surroundings.Capacity.ONE_PICTURE;
    }

    private Surroundings.CaptionNeed captionNeed(List<Agent> followed) {
        if (!band.notices.inCaption().isEmpty()) {
            return Surroundings.CaptionNeed.REQUIRED;
        }
        return band.aside.line().isEmpty()
                        && followed.size() == band.feed.agents().size()
                ? Surroundings.CaptionNeed.NONE
                : Surroundings.CaptionNeed.IF_IT_FITS;
    }

    private Surroundings.Roaming roaming() {
        if (host.perch() != HostCapabilities.Perch.IN_USE) {
            return Surroundings.Roaming.FREE;
        }
        return host.has(HostCapabilities.Feature.NO_ROOM_TO_WALK)
                ? Surroundings.Roaming.NONE
                : Surroundings.Roaming.WHILE_IDLE;
    }

    private String asideLine() {
        String ceremony = band.world.ceremonyLine();
        return ceremony.isEmpty() ? band.aside.line() : ceremony;
    }

    /** Returns whether it was due. The caption also depends on how long an agent has been in its state, to the second. */
    boolean rebuildCaptionIfDue(boolean wasArranged) {
        World world = band.world;
        long second = band.clock.now().getEpochSecond();
        if (!wasArranged
                && (second == captionSecond || !band.feed.isAnyoneActive())
                && world.showing().equals(captioned)) {
            return false;
        }
        captionSecond = second;
        captioned = world.showing();
        Caption fresh = new Captions(band.clock.now())
                .of(
                        world,
                        band.feed.agents().stream().map(world::asShown).toList(),
                        band.feed::follows,
                        band.notices.inCaption())
                .withAside(asideLine());
        // The old object is kept if it is equal, since the layout can then skip comparing the words at every frame.
        caption = fresh.equals(caption) ? caption : fresh;
        return true;
    }

    Caption caption() {
        return caption;
    }

    /** With a team, the first scene waits until the session's own member is known and read, so that no other pet flashes by. */
    Optional<Scene> scene() {
        if (!hasShownScene && band.store.team().hasOthers() && (band.pets.isReadingArt() || !band.poller.isIdle())) {
            return Optional.empty();
        }
        Optional<Scene> scene = band.world.scene(caption);
        hasShownScene |= scene.isPresent();
        return scene;
    }
}
