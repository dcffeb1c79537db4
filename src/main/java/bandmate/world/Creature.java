package bandmate.world;

import bandmate.agent.Agent;
import bandmate.agent.AgentCue;
import bandmate.behaviour.Activity;
import bandmate.behaviour.Cue;
import bandmate.behaviour.Observer;
import bandmate.behaviour.Pet;
import bandmate.config.Setting;
import bandmate.scene.Placed;
import bandmate.scene.layout.Placement;
import bandmate.scene.layout.Track;
import bandmate.sprite.Sprite;
import java.util.HashSet;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;

/** One life in the band: a pet, the agent that it stands for, and where it is drawn. */
final class Creature {
    private static final double RANGE_UNTIL_STAGED = 68;
    private static final int MOST_TOOLS = 1_024;

    private final WorldServices services;
    private final Optional<Trace> trace;
    private final int serial;
    private final Placement placement = new Placement();
    private final Set<String> toolsSeen = new HashSet<>();
    private ActivePet adoption;
    private Individual individual;
    private Pet pet;
    private Milestones milestones;
    private long bornAt;
    private Optional<Agent> agent;
    private boolean inParty;
    private boolean stoodIn;
    /** Its middle, as a column of the band, until it has been given a place of its own on a track. */
    private OptionalDouble entrance = OptionalDouble.empty();

    /** The first in a band has the serial 0. */
    Creature(WorldServices services, Optional<Trace> trace, int serial, ActivePet adoption, Optional<Agent> agent) {
        this.services = services;
        this.trace = trace;
        this.serial = serial;
        this.adoption = adoption;
        this.agent = agent;
        this.inParty = serial > 0;
        this.stoodIn = adoption.standsIn();
        this.individual = adoption.individual();
        this.bornAt = services.time().millis();
        this.pet = createPet();
        this.milestones = new Milestones(adoption.level());
    }

    private Pet createPet() {
        long born = bornAt;
        Pet created = new Pet(
                individual.nature(),
                adoption.vitals(),
                services.settings().current().find(Setting.SEED).orElseGet(System::nanoTime) + serial,
                age -> services.time().timeOfDay(born + age),
                trace.map(file -> file.from(
                                born, () -> agent.filter(any -> inParty).map(Agent::session)))
                        .orElse(Observer.NOBODY));
        created.setRange(RANGE_UNTIL_STAGED);
        created.beAway(adoption.timeApart());
        return created;
    }

    /** It becomes another pet where it stands, if the adoption has another. */
    void standFor(Optional<Agent> latest, ActivePet its) {
        boolean wasItsOwn = !stoodIn;
        stoodIn = its.standsIn();
        agent = latest;
        adoption = its;

        if (!individual.equals(its.individual())) {
            PetArt former = individual.art();
            boolean isSamePet = wasItsOwn
                    && former.listing().id().equals(its.art().listing().id());
            entrance = entrance.isPresent() ? entrance : middle();
            individual = its.individual();
            bornAt = services.time().millis();
            pet = createPet();
            milestones = isSamePet ? milestones : new Milestones(its.level());
            if (isSamePet && !former.listing().key().equals(its.art().listing().key())) {
                milestones.evolveFrom(former.sprite(), bornAt);
                pet.notice(Cue.EVOLVED);
            } else if (!former.equals(its.art())) {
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

    /** A window that is tiny for a moment must not cost it its place. */
    void takeUpTrack() {
        Track track = placement.track();
        if (track.hasPicture()) {
            pet.setRange(track.range());
            // One that never walks would stand for ever where the last one left off.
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
        Optional<Placed> picture = placement.place(pet.pose(), sprite().repertoire(), now);
        if (picture.isEmpty() || placement.isMoving(now)) {
            return picture;
        }
        OptionalDouble treat = pet.treatPosition();
        return Optional.of(
                treat.isPresent()
                        ? placement.track().withTreat(picture.get(), treat.getAsDouble())
                        : milestones.show(picture.get(), now));
    }

    /** Nothing of the kind may draw the eye from a wait. */
    void showGrowth(boolean isGoodTime, boolean calm) {
        long now = services.time().millis();
        milestones.follow(placement.track(), !calm && pet.activity() != Activity.WAITING, now);
        if (milestones.followLevel(adoption.level(), isGoodTime, now)) {
            pet.notice(Cue.LEVEL_UP);
        }
    }

    boolean isEvolving() {
        return milestones.isEvolving();
    }

    /** A few words on its growth, or none. */
    String remark() {
        if (milestones.showsLevel(services.time().millis())) {
            return "reached level " + adoption.level();
        }
        return pet.activity() == Activity.IDLE && adoption.isReadyToEvolve() ? "ready to evolve" : "";
    }

    String pictureId() {
        return Placed.PET + serial;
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

    ActivePet adoption() {
        return adoption;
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

    void notice(AgentCue sign) {
        if (sign.cue() == Cue.FAILED && !sign.subagent().isEmpty()) {
            // A tool that fails for a subagent is that one's own affair.
            if (sign.tool().isEmpty()) {
                pet.noticeFailureOf(sign.subagent());
            }
            return;
        }
        if (standsFor(sign.agent())) {
            pet.glimpse(sign.task(), sign.subagent());
        }
        boolean novel = sign.cue() == Cue.STIRRING
                && !sign.tool().isEmpty()
                && toolsSeen.size() < MOST_TOOLS
                && toolsSeen.add(sign.tool());
        pet.notice(
                novel
                        ? Cue.NEW_TOOL
                        : sign.cue() == Cue.DONE ? Cue.doneAfter(sign.agent().turnLength()) : sign.cue());
    }

    void touch(Cue touch) {
        pet.notice(touch);
        adoption.save(0);
    }
}
