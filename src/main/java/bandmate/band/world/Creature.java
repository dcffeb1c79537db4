package bandmate.band.world;

import bandmate.agent.model.Activity;
import bandmate.agent.model.Agent;
import bandmate.agent.model.AgentCue;
import bandmate.agent.model.CueKind;
import bandmate.band.layout.Placement;
import bandmate.band.layout.Track;
import bandmate.pet.Observer;
import bandmate.pet.Pet;
import bandmate.pet.model.Cue;
import bandmate.pet.model.Emote;
import bandmate.pet.model.Move;
import bandmate.pet.model.Pose;
import bandmate.pet.model.Prop;
import bandmate.pet.sprite.Sprite;
import bandmate.pet.store.Ribbon;
import bandmate.settings.Setting;
import bandmate.terminal.scene.Placed;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;

/** One creature in the band: a pet, the agent that it stands for, and where it is drawn. */
final class Creature {
    private static final double RANGE_UNTIL_STAGED = 68;
    private static final int MAX_TOOLS = 1_024;

    private final WorldServices services;
    private final Optional<Trace> trace;
    private final int serial;
    private final String pictureId;
    private final Placement placement = new Placement();
    private final Set<String> toolsSeen = new HashSet<>();
    private ActivePet activePet;
    private Individual individual;
    private Pet pet;
    private Milestones milestones;
    private long bornAt;
    private Optional<Agent> agent;
    private boolean inParty;
    private boolean standsIn;
    private String news = "";
    /** The column of the band where its middle was, until it has been moved there on its new track. */
    private OptionalDouble entrance = OptionalDouble.empty();

    /** The role and the serial make its picture's id. The first in a band has the serial 0. */
    Creature(
            WorldServices services,
            Optional<Trace> trace,
            String role,
            int serial,
            ActivePet activePet,
            Optional<Agent> agent) {
        this.services = services;
        this.trace = trace;
        this.serial = serial;
        this.pictureId = role + serial;
        this.activePet = activePet;
        this.agent = agent;
        this.inParty = serial > 0;
        this.standsIn = activePet.standsIn();
        this.individual = activePet.individual();
        this.bornAt = services.time().millis();
        this.pet = createPet();
        this.milestones = new Milestones(activePet.level());
    }

    private Pet createPet() {
        long born = bornAt;
        Pet created = new Pet(
                individual.nature(),
                activePet.shown().vitals(),
                services.settings().current().find(Setting.SEED).orElseGet(System::nanoTime) + serial,
                age -> services.time().timeOfDay(born + age),
                trace.map(file -> file.from(
                                born, () -> agent.filter(any -> inParty).map(Agent::session)))
                        .orElse(Observer.NOBODY));
        created.setRange(RANGE_UNTIL_STAGED);
        created.noticeAbsence(activePet.shown().timeApart());
        return created;
    }

    /** Gives it an agent. If that has a different pet, the creature becomes that pet where it stands. */
    void standFor(Optional<Agent> latest, ActivePet next) {
        boolean wasReal = !standsIn;
        standsIn = next.standsIn();
        agent = latest;
        activePet = next;

        if (!individual.equals(next.individual())) {
            PetArt former = individual.art();
            boolean isSamePet = wasReal
                    && former.listing().id().equals(next.shown().art().listing().id());
            entrance = entrance.isPresent() ? entrance : middle();
            individual = next.individual();
            bornAt = services.time().millis();
            pet = createPet();
            milestones = isSamePet ? milestones : new Milestones(next.level());
            ShownPet shown = next.shown();
            milestones.endCeremony();
            if (isSamePet && shown.hasEvolvedFrom(former)) {
                milestones.evolveFrom(
                        new Milestones.Former(former.sprite(), shown.nameAs(former)),
                        shown.art().listing().name(),
                        bornAt);
                pet.notice(Cue.EVOLVED);
            } else if (!former.equals(next.shown().art())) {
                pet.notice(Cue.START);
            }
        }
    }

    void setInParty(boolean amongOthers) {
        inParty = amongOthers;
    }

    private OptionalDouble middle() {
        Track track = placement.track();
        return track.hasPicture()
                ? OptionalDouble.of(pet.pose().position() - track.positionOf(0))
                : OptionalDouble.empty();
    }

    /** It stays as near to where it was as the track allows, and walks the rest if {@code from} is present. */
    void stepOnto(Track track, Optional<Placed> from) {
        entrance = entrance.isEmpty() && from.isPresent() ? middle() : entrance;
        placement.changeTrack(track, from, services.time().millis());
        takeUpTrack();
    }

    /** A track with no picture is ignored, so the creature keeps its place while the window is briefly tiny. */
    void takeUpTrack() {
        Track track = placement.track();
        if (track.hasPicture()) {
            pet.setBodyColumns(2 * track.halfWidth());
            pet.setRange(track.range());
            // A lone pet that cannot walk keeps its default place, since it could never leave the previous pet's.
            if (entrance.isPresent() && (sprite().repertoire().walks() || inParty)) {
                pet.moveTo(track.positionOf(entrance.getAsDouble()));
            }
            entrance = OptionalDouble.empty();
        }
    }

    void standInTheMiddle() {
        pet.moveTo(placement.track().range() / 2);
    }

    Optional<Placed> picture() {
        long now = services.time().millis();
        Pose pose = pet.pose();
        boolean showsLevel = milestones.showsLevel(now) && pose.prop() == Prop.NONE;
        Optional<Ribbon> ribbon = (showsLevel || pose.prop() == Prop.DONE_FLAG) && !isEvolving()
                ? Ribbon.atLevel(activePet.level())
                : Optional.empty();
        Pose shown = ribbon.isPresent() && showsLevel
                ? new Pose(pose.clip(), pose.facing(), pose.frame(), pose.position(), Emote.NONE)
                : pose;
        Optional<Placed> picture = placement.place(shown, sprite().repertoire(), now);
        if (picture.isEmpty() || (placement.isMoving(now) && !isEvolving())) {
            return picture;
        }
        OptionalDouble treat = pet.treatPosition();
        if (treat.isPresent() && !isEvolving()) {
            return Optional.of(placement.track().withTreat(picture.get(), treat.getAsDouble()));
        }
        return Optional.of(
                ribbon.isPresent()
                        ? placement
                                .track()
                                .withRibbon(picture.get(), ribbon.get().colour())
                        : milestones.show(picture.get(), now));
    }

    /** A new level waits for a good time. A ceremony does not wait, but ends. */
    void showGrowth(boolean isGoodTime, boolean allowsCeremony) {
        long now = services.time().millis();
        if (!allowsCeremony || pet.activity() == Activity.WAITING) {
            milestones.endCeremony();
        }
        milestones.follow(placement.track(), now);
        int before = milestones.levelShown();
        if (milestones.followLevel(activePet.level(), isGoodTime, now)) {
            pet.notice(Cue.LEVEL_UP);
            List<Move> known = activePet.shown().learnset().knownAt(before);
            moves().stream()
                    .filter(move -> before > 0 && !known.contains(move))
                    .forEach(move -> news = name() + " learned " + move.name() + "!");
        }
    }

    List<Move> moves() {
        return activePet.shown().learnset().knownAt(activePet.level());
    }

    void use(Move move, boolean isAnnounced) {
        pet.use(move);
        news = isAnnounced ? move.usedBy(name()) : news;
    }

    /** A line for the voice, or none. Each is handed over once. */
    String takeNews() {
        String taken = news;
        news = "";
        return taken;
    }

    boolean usesFeelings() {
        return individual.brain().usesFeelings();
    }

    /** Whether it may be drawn into a meeting or a game. */
    boolean isFree(long now) {
        return pet.isSociable() && !placement.isMoving(now);
    }

    boolean isEvolving() {
        return milestones.isEvolving();
    }

    Optional<Ceremony> ceremony() {
        return milestones.ceremony();
    }

    /** What it was, until its evolution is revealed. */
    Optional<Milestones.Former> former() {
        return milestones.formerAt(services.time().millis());
    }

    String name() {
        return former().map(Milestones.Former::name).orElseGet(activePet.shown()::name);
    }

    /** A few words on its growth, or none. */
    String remark() {
        if (ceremony().isPresent()) {
            return former().isPresent() ? World.EVOLVING : World.EVOLVED;
        } else if (milestones.showsLevel(services.time().millis())) {
            return "reached level " + activePet.level();
        }
        return pet.activity() == Activity.IDLE && activePet.isReadyToEvolve() ? "ready to evolve" : "";
    }

    String pictureId() {
        return pictureId;
    }

    boolean standsFor(Agent other) {
        return agent.isPresent() && other.isKnownAs(agent.get().id());
    }

    Optional<Agent> agent() {
        return agent;
    }

    Optional<Agent> agentUnlessLeaving() {
        return placement.isLeaving() ? Optional.empty() : agent;
    }

    ActivePet activePet() {
        return activePet;
    }

    Sprite sprite() {
        return individual.art().sprite();
    }

    Pet pet() {
        return pet;
    }

    Placement placement() {
        return placement;
    }

    void advanceTo(long bandTime) {
        pet.advanceTo(bandTime - bornAt);
    }

    long nextFrame() {
        return bornAt + pet.nextFrame();
    }

    void notice(AgentCue cue) {
        if (cue.cue() == CueKind.FAILED && !cue.subagent().isEmpty()) {
            // The pet does not react to a subagent's failed tool, only to the subagent's own failure.
            if (cue.tool().isEmpty()) {
                pet.noticeFailureOf(cue.subagent());
            }
            return;
        }
        if (standsFor(cue.agent())) {
            pet.noticeToolCall(cue.task(), cue.subagent());
        }
        boolean novel = cue.cue() == CueKind.OTHER_EVENT
                && !cue.tool().isEmpty()
                && toolsSeen.size() < MAX_TOOLS
                && toolsSeen.add(cue.tool());
        pet.notice(
                novel
                        ? Cue.NEW_TOOL
                        : cue.cue() == CueKind.DONE ? Cue.doneAfter(cue.agent().turnLength()) : Cue.of(cue.cue()));
    }

    void touch(Cue touch) {
        pet.notice(touch);
        activePet.save();
    }
}
