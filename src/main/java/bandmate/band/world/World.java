package bandmate.band.world;

import bandmate.agent.model.Activity;
import bandmate.agent.model.Agent;
import bandmate.agent.model.AgentCue;
import bandmate.agent.model.AgentSnapshot;
import bandmate.agent.model.AgentState;
import bandmate.agent.model.Task;
import bandmate.band.layout.Caption;
import bandmate.band.layout.EggPlace;
import bandmate.band.layout.Layout;
import bandmate.band.layout.PartyStage;
import bandmate.band.layout.Placement;
import bandmate.band.layout.Stage;
import bandmate.band.layout.TextBox;
import bandmate.band.layout.Track;
import bandmate.pet.catalog.Listing;
import bandmate.pet.model.Cue;
import bandmate.pet.sprite.Sprite;
import bandmate.pet.voice.Speaker;
import bandmate.settings.Setting;
import bandmate.terminal.scene.Placed;
import bandmate.terminal.scene.Scene;
import bandmate.terminal.scene.Viewport;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The creatures on show, and where they stand. A query changes nothing. */
public final class World {
    // The remarks on a creature before and after the reveal of its evolution.
    public static final String EVOLVING = "evolving";
    public static final String EVOLVED = "evolved";

    /** A click on a creature, which may stand for an agent. */
    public record Click(Optional<Agent> agent) {}

    private final PetTime time;
    private final ActivePets pets;
    private final Party party;
    private final List<Creature> creatures;
    private final PartySpace space = new PartySpace();
    private final Encounters encounters;
    private final BandEgg egg;
    private @Nullable LayoutInput layoutInput;
    private @Nullable Layout layout;
    private Optional<EggPlace> eggPlace = Optional.empty();
    private boolean visible;
    private boolean pinnedRight;
    private boolean holdsCompanions;
    private boolean calm;
    private boolean anyoneWaits;
    private Set<String> noticedWaits = Set.of();

    public World(WorldServices services, ActivePets pets, Optional<Trace> trace) {
        this.time = services.time();
        this.pets = pets;
        this.party = new Party(services, pets, trace);
        this.creatures = party.creatures();
        this.egg = new BandEgg(services);
        this.encounters = new Encounters(new SplittableRandom(
                services.settings().current().find(Setting.SEED).orElseGet(System::nanoTime)));
    }

    public void advanceTo(long bandTime) {
        for (Creature creature : creatures) {
            creature.advanceTo(bandTime);
        }
        encounters.meetIfDue(creatures, bandTime);
        egg.advanceTo(bandTime);
    }

    /** Counts time that the machine slept through as rest. */
    public void rest(Duration away) {
        for (Creature creature : creatures) {
            creature.pet().restore(creature.pet().vitals().restedFor(away));
            creature.pet().noticeAbsence(away);
        }
    }

    /** Gives the agents their creatures, and the creatures their places. */
    public void follow(List<Agent> agents, Surroundings around) {
        boolean animated = visible
                && !around.motion().calm()
                && layoutInput != null
                && around.room().viewport().equals(Optional.of(layoutInput.viewport()));
        Map<Creature, Optional<Placed>> before = new HashMap<>();
        creatures.forEach(creature -> before.put(creature, animated ? creature.picture() : Optional.empty()));
        visible = around.room().viewport().isPresent();
        space.resize(around.room().viewport(), around.room().capacity() == Surroundings.Capacity.PARTY);
        party.follow(agents, space, around, !animated);
        for (Creature creature : creatures) {
            Optional<Agent> agent = creature.agentUnlessLeaving();
            creature.pet().setCalm(around.motion().calm());
            creature.pet().setConfined(around.motion().roaming() != Surroundings.Roaming.FREE);
            creature.pet().setStayingPut(around.motion().roaming() == Surroundings.Roaming.NONE);
            creature.pet().setLowBattery(around.motion().lowBattery());
            creature.pet().setFull(agent.isPresent() && agent.get().usage().isHigh());
            creature.pet().follow(agent.map(Agent::snapshot).orElse(AgentSnapshot.IDLE));
        }
        encounters.makeWay(creatures, time.millis());
        holdsCompanions = around.room().capacity() != Surroundings.Capacity.ONE_PICTURE;
        calm = around.motion().calm();
        anyoneWaits = around.anyoneWaits();
        egg.follow(visible && holdsCompanions, !calm && !anyoneWaits);
        updateActivePets(agents);
        pinnedRight = around.motion().roaming() == Surroundings.Roaming.WHILE_IDLE && activity() != Activity.IDLE;
        around.room().viewport().ifPresent(viewport -> stage(viewport, around, before, animated));
    }

    private void updateActivePets(List<Agent> agents) {
        Map<ActivePet, Creature> firsts = new HashMap<>();
        creatures.forEach(creature -> firsts.putIfAbsent(creature.activePet(), creature));
        pets.all().forEach(activePet -> activePet.setOnShow(Optional.ofNullable(firsts.get(activePet)), visible));
        Set<ActivePet> needed = new HashSet<>(firsts.keySet());
        agents.forEach(agent -> needed.add(pets.of(Optional.of(agent))));
        pets.keepOnly(needed, creatures.get(0).activePet().shown().art());
        space.keepOnly(
                isParty() || agents.size() > 1
                        ? Stream.concat(
                                        needed.stream()
                                                .map(activePet ->
                                                        activePet.shown().art().sprite()),
                                        creatures.stream().map(Creature::sprite))
                                .toList()
                        : List.of());
    }

    /** {@code before} has the creatures that were here already, and their pictures if they are to walk from there. */
    private void stage(
            Viewport viewport, Surroundings around, Map<Creature, Optional<Placed>> before, boolean animated) {
        List<Sprite> sprites = creatures.stream().map(Creature::sprite).toList();
        LayoutInput wanted = new LayoutInput(
                List.copyOf(creatures),
                sprites,
                viewport,
                around.room().withPortrait(),
                isParty() && party.hasCaption(),
                isParty()
                        && (around.room().caption() != Surroundings.CaptionNeed.NONE
                                || ceremony().isPresent()
                                || egg.need().flatMap(BandEgg.Need::hatchling).isPresent()),
                egg.need());
        if (wanted.equals(layoutInput)) {
            creatures.forEach(Creature::takeUpTrack);
            return;
        }
        boolean regroups = animated && (isParty() || layout instanceof PartyStage);
        eggPlace = wanted.eggPlace(space);
        egg.setPlace(eggPlace);
        Layout next = wanted.layout(space, eggPlace);
        // A creature on its way to its place may pass over the caption.
        boolean mayHideAWait = activity() == Activity.WAITING && !isParty();
        boolean walkable = regroups && !mayHideAWait && keepApart(before, next, viewport);
        for (int i = 0; i < creatures.size(); i++) {
            Creature creature = creatures.get(i);
            Optional<Placed> from = before.getOrDefault(creature, Optional.empty());
            creature.stepOnto(next.track(i), from.filter(any -> walkable));
            if (isParty() && from.isEmpty()) {
                creature.standInTheMiddle();
            }
            if (regroups && from.isEmpty() && !creature.placement().isLeaving()) {
                creature.placement().enterAt(time.millis() + Placement.CROSSING_MILLIS);
            }
        }
        layoutInput = wanted;
        layout = next;
    }

    /** Whether the pictures, at the widths that they are to have, would be in the band and clear of each other where they are now. */
    private boolean keepApart(Map<Creature, Optional<Placed>> before, Layout next, Viewport viewport) {
        int end = 0;
        for (int i = 0; i < creatures.size(); i++) {
            Optional<Placed> from = before.getOrDefault(creatures.get(i), Optional.empty());
            if (from.isPresent() && from.get().column() < end) {
                return false;
            }
            end = from.isPresent() ? from.get().column() + next.track(i).pictureColumns() : end;
        }
        return end <= viewport.columns();
    }

    /** Keeps each picture around its creature. Call it after every change, before asking for the scene. */
    public void settle() {
        for (Creature creature : creatures) {
            Track track = creature.placement().track();
            if (pinnedRight) {
                creature.pet().holdAtAgent();
            }
            track.follow(creature.pet().position());
            track.centreLabel(creature.pet().position(), creature.pet().isMoving());
            creature.showGrowth(visible && !anyoneWaits, visible && !anyoneWaits && !calm);
        }
    }

    /** A lone pet notices every agent that it follows. */
    public void notice(AgentCue cue) {
        boolean forAll =
                !isParty() || (cue.cue().isTouch() && cue.agent().session().isEmpty());
        for (Creature creature : creatures) {
            if (forAll || creature.standsFor(cue.agent())) {
                if (cue.cue().isTouch()) {
                    creature.touch(Cue.of(cue.cue()));
                } else {
                    creature.notice(cue);
                }
            }
        }
    }

    /** The creatures look up once at each wait of an agent that has no creature to show it. {@code agents} are all that are known. */
    public void noticeWaits(List<Agent> agents) {
        Set<String> waits = new HashSet<>();
        boolean anyIsNew = false;
        for (Agent agent : agents) {
            if (agent.state() == AgentState.WAITING) {
                String wait = agent.id() + " " + agent.episode();
                waits.add(wait);
                anyIsNew |= !noticedWaits.contains(wait)
                        && creatures.stream().noneMatch(creature -> creature.standsFor(agent));
            }
        }
        noticedWaits = waits;
        if (anyIsNew) {
            creatures.stream()
                    .filter(creature -> !creature.isEvolving())
                    .forEach(creature -> creature.pet().noticeWaitElsewhere());
        }
    }

    /** With no agent, the touch is for every creature. */
    public void touch(Cue touch, Optional<Agent> agent) {
        for (Creature creature : creatures) {
            if (agent.isEmpty() || !isParty() || creature.standsFor(agent.get())) {
                creature.touch(touch);
            }
        }
    }

    /** The pointer is at this column of the band. A click pokes the creature there, if there is one. */
    public Optional<Click> point(double column, boolean click) {
        Optional<Click> clicked = Optional.empty();
        for (Creature creature : layout == null ? List.<Creature>of() : creatures) {
            Track track = creature.placement().track();
            if (click
                    && (!isParty() || track.contains(column))
                    && track.touches(column, creature.pet().pose())) {
                creature.pet().notice(Cue.POKE);
                clicked = Optional.of(new Click(creature.agentUnlessLeaving()));
            }
            if (!isParty() || track.contains(column)) {
                creature.pet().seePointer(track.positionOf(column));
            }
        }
        return clicked;
    }

    /** Empty while the band is hidden. */
    public Optional<Scene> scene(Caption caption) {
        if (layout == null || !visible) {
            return Optional.empty();
        }
        Scene scene = layout.backdrop(creatures.get(0).pet().emotion(), caption);
        Optional<Milestones.Former> former = creatures.get(0).former();
        if (former.isPresent() && layout instanceof Stage stage) {
            scene = stage.withPortraitOf(former.get().sprite(), scene);
        }
        scene = egg.picture().map(scene::with).orElse(scene);
        for (Creature creature : creatures) {
            Optional<Placed> picture = creature.picture();
            if (picture.isPresent()) {
                scene = creature.placement().isMoving(time.millis())
                        ? scene.withPassing(picture.get())
                        : scene.with(picture.get());
            }
        }
        return Optional.of(holdsCompanions ? withCompanions(scene) : scene);
    }

    /** Companions are not drawn while creatures change places. */
    private Scene withCompanions(Scene scene) {
        Scene all = scene;
        for (Creature creature : creatures) {
            if (creature.placement().isMoving(time.millis())) {
                return scene;
            }
            all = creature.placement().track().withCompanions(all, creature.pet());
        }
        return all;
    }

    /** The agent with the task that its creature shows. A creature holds a task for a moment, and the caption should agree. */
    public Agent asShown(Agent agent) {
        for (Creature creature : creatures) {
            if (creature.standsFor(agent) && agent.task().isPresent()) {
                return agent.withTask(creature.pet().task().or(agent::task));
            }
        }
        return agent;
    }

    /** What the caption depends on for one creature, apart from its agent. {@code remark} is on its growth, or empty. */
    public record Showing(Optional<Task> task, String remark) {}

    /** One for each creature, from left to right. */
    public List<Showing> showing() {
        List<Showing> all = new ArrayList<>();
        for (Creature creature : creatures) {
            all.add(new Showing(creature.pet().task(), creature.remark()));
        }
        return all;
    }

    /** The hatching or evolution that is on show, if any. */
    private Optional<Ceremony> ceremony() {
        Optional<Ceremony> ceremony = egg.ceremony();
        for (Creature creature : creatures) {
            ceremony = ceremony.isPresent() ? ceremony : creature.ceremony();
        }
        return ceremony;
    }

    /** The id of a pet that has been hatched, but that this band has yet to reveal. */
    public Optional<String> unhatched() {
        return egg.unrevealed();
    }

    /** The words of a ceremony, or none. */
    public String ceremonyLine() {
        Optional<Ceremony> ceremony = ceremony();
        return ceremony.isPresent() ? ceremony.get().lineAt(time.millis()) : "";
    }

    /** Whether a ceremony has yet to reach its reveal, or may be about to begin. */
    public boolean isInSuspense() {
        return egg.isLoading()
                || pets.isReadingArt()
                || ceremony()
                        .filter(ceremony -> !ceremony.isRevealed(time.millis()))
                        .isPresent();
    }

    /** Where an aside would go. A party that has no caption would make room for one. */
    public TextBox roomForAside(Caption caption) {
        if (!visible || layoutInput == null || layout == null) {
            return TextBox.NONE;
        }
        return (isParty() ? layoutInput.makingRoomForAside().layout(space, eggPlace) : layout).roomForAside(caption);
    }

    /** The creature that stands for this agent, or else any one, as the subject of a line. */
    public Speaker speakerFor(Optional<Agent> agent, RandomGenerator random) {
        Creature creature = creatures.stream()
                .filter(each -> agent.isPresent() && each.standsFor(agent.get()))
                .findFirst()
                .orElseGet(() -> creatures.get(random.nextInt(creatures.size())));
        return Speaker.of(creature.activePet().shown().card(), creature.pet(), isParty(), eggPlace.isPresent());
    }

    /** How long the user had not seen the first pet when the band loaded it. */
    public Duration timeApartAtStart() {
        return creatures.get(0).activePet().shown().timeApartAtStart();
    }

    /** Each different pet that is on show, or is being loaded to be. */
    public List<Supplier<Listing>> pets() {
        return creatures.stream()
                .map(Creature::activePet)
                .distinct()
                .map(ActivePet::meant)
                .toList();
    }

    public boolean isParty() {
        return creatures.size() > 1;
    }

    /** Each creature's agent, from left to right. One that is walking out has none. */
    public List<Optional<Agent>> agentsOnShow() {
        return creatures.stream().map(Creature::agentUnlessLeaving).toList();
    }

    /** The highest activity among the creatures. */
    public Activity activity() {
        Activity highest = Activity.IDLE;
        for (Creature creature : creatures) {
            highest = creature.pet().activity().compareTo(highest) > 0
                    ? creature.pet().activity()
                    : highest;
        }
        return highest;
    }

    /** Whether a creature has walked out or a hatching has ended, so that the others should be given their places again. */
    public boolean needsArranging() {
        for (Creature creature : creatures) {
            if (creature.placement().hasLeft(time.millis())) {
                return true;
            }
        }
        return egg.hasFinished();
    }

    /** The band's time at which a picture next changes in anything but its position. */
    public long nextFrame() {
        long next = egg.nextFrame();
        for (Creature creature : creatures) {
            next = Math.min(next, creature.nextFrame());
        }
        return next;
    }

    public boolean isAnyoneMoving() {
        for (Creature creature : creatures) {
            if (creature.pet().isMoving()
                    || creature.isEvolving()
                    || creature.placement().isMoving(time.millis())) {
                return true;
            }
        }
        return egg.ceremony().isPresent();
    }

    /** The name of the first creature's pet. */
    public String name() {
        return creatures.get(0).name();
    }

    /** Whether the first creature's pet is the usual one, and not a project's own or another member of the team. */
    public boolean showsUsualPet() {
        return creatures.get(0).activePet().isUsual();
    }
}
