package bandmate.band.world;

import bandmate.agent.model.Activity;
import bandmate.agent.model.Agent;
import bandmate.agent.model.AgentCue;
import bandmate.agent.model.AgentSnapshot;
import bandmate.agent.model.CueKind;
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
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The creatures on show, and where they stand. A query changes nothing. */
public final class World {
    // The remarks on a creature before and after the reveal of its evolution.
    public static final String EVOLVING = "evolving";
    public static final String EVOLVED = "evolved";

    /** A click on a creature, which may stand for an agent. */
    public record Click(Optional<Agent> agent, boolean isOnVisitor) {}

    /** The subject of a line, and whether that pet is still in the band. */
    public record Subject(Speaker speaker, BooleanSupplier isOnShow) {}

    private final PetTime time;
    private final ActivePets pets;
    private final Party party;
    private final List<Creature> creatures;
    private final Visitors visitors;

    /** The creatures, and then the visitors. */
    private final List<Creature> everyone = new ArrayList<>();

    private final PartySpace space = new PartySpace();
    private final Encounters encounters;
    private final BandEgg egg;
    private final Games games;
    private final OldFriends friends;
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
        this.everyone.addAll(creatures);
        this.visitors = new Visitors(services, pets);
        this.egg = new BandEgg(services);
        SplittableRandom random = new SplittableRandom(
                services.settings().current().find(Setting.SEED).orElseGet(System::nanoTime));
        this.encounters = new Encounters(random);
        this.games = new Games(creatures, time, random.split());
        this.friends = new OldFriends(services, random.split());
    }

    public void advanceTo(long bandTime) {
        for (Creature creature : everyone) {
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
        everyone.forEach(creature -> before.put(creature, animated ? creature.picture() : Optional.empty()));
        visible = around.room().viewport().isPresent();
        space.resize(around.room().viewport(), around.room().capacity() == Surroundings.Capacity.PARTY);
        party.follow(agents, space, around, !animated);
        List<Agent> waitingElsewhere = around.waiting().stream()
                .filter(agent -> creatures.stream().noneMatch(creature -> creature.standsFor(agent)))
                .toList();
        List<Agent> visiting = visible && around.room().takesVisitors() && !isParty() ? waitingElsewhere : List.of();
        boolean isAtLeisure =
                visible && !around.motion().calm() && around.waiting().isEmpty();
        holdsCompanions = around.room().capacity() != Surroundings.Capacity.ONE_PICTURE;
        games.follow(isAtLeisure, holdsCompanions);
        friends.follow(
                isAtLeisure && holdsCompanions && !isParty() && creatures.get(0).usesFeelings(), creatures.get(0));
        visitors.follow(
                visiting,
                friends.visiting(),
                sprites -> fitAsVisitors(sprites, around.room()),
                !animated || isParty() || !holdsCompanions);
        everyone.clear();
        everyone.addAll(creatures);
        everyone.addAll(visitors.creatures());
        anyoneWaits = !around.waiting().isEmpty();
        for (Creature creature : everyone) {
            Optional<Agent> agent = creature.agentUnlessLeaving();
            creature.pet().setCalm(around.motion().calm());
            creature.pet().setConfined(around.motion().roaming() != Surroundings.Roaming.FREE);
            creature.pet().setStayingPut(around.motion().roaming() == Surroundings.Roaming.NONE);
            creature.pet().setWakeful(anyoneWaits);
            creature.pet().setLowBattery(around.motion().lowBattery());
            creature.pet().setFull(agent.isPresent() && agent.get().usage().isHigh());
            creature.pet().follow(agent.map(Agent::snapshot).orElse(AgentSnapshot.IDLE));
        }
        encounters.makeWay(creatures, time.millis());
        calm = around.motion().calm();

        egg.follow(visible && holdsCompanions, !calm && !anyoneWaits);
        updateActivePets(Stream.concat(agents.stream(), visiting.stream()).toList());
        pinnedRight = around.motion().roaming() == Surroundings.Roaming.WHILE_IDLE && activity() != Activity.IDLE;
        around.room().viewport().ifPresent(viewport -> stage(viewport, around, before, animated));
        noticeWaits(around.waiting(), waitingElsewhere);
    }

    private boolean fitAsVisitors(List<Sprite> sprites, Surroundings.Room room) {
        Viewport viewport = room.viewport().orElseThrow();
        Sprite own = creatures.get(0).sprite();
        // The stage beside the egg is the one on show, so trying it first spares making another.
        return Stream.of(viewport.narrowedBy(eggPlace.map(EggPlace::columns).orElse(0)), viewport)
                .anyMatch(tried -> space.fitAsVisitors(sprites, space.stageFor(own, tried, room.withPortrait())));
    }

    private void updateActivePets(List<Agent> agents) {
        Map<ActivePet, Creature> firsts = new HashMap<>();
        creatures.forEach(creature -> firsts.putIfAbsent(creature.activePet(), creature));
        pets.all().forEach(activePet -> activePet.setOnShow(Optional.ofNullable(firsts.get(activePet)), visible));
        Set<ActivePet> needed = new HashSet<>(firsts.keySet());
        visitors.creatures().forEach(visitor -> needed.add(visitor.activePet()));
        agents.forEach(agent -> needed.add(pets.of(Optional.of(agent))));
        pets.keepOnly(needed, creatures.get(0).activePet().shown().art());
        space.keepOnly(
                hasSeveral() || agents.size() > 1
                        ? Stream.concat(
                                        needed.stream()
                                                .map(activePet ->
                                                        activePet.shown().art().sprite()),
                                        everyone.stream().map(Creature::sprite))
                                .toList()
                        : List.of());
    }

    /** {@code before} has the creatures that were here already, and their pictures if they are to walk from there. */
    private void stage(
            Viewport viewport, Surroundings around, Map<Creature, Optional<Placed>> before, boolean animated) {
        List<Sprite> sprites = everyone.stream().map(Creature::sprite).toList();
        LayoutInput wanted = new LayoutInput(
                List.copyOf(creatures),
                List.copyOf(visitors.creatures()),
                sprites,
                viewport,
                around.room().withPortrait(),
                isParty() && around.room().caption() == Surroundings.CaptionNeed.REQUIRED,
                isParty()
                        && (!party.isComplete()
                                || around.room().caption() != Surroundings.CaptionNeed.NONE
                                || ceremony().isPresent()
                                || egg.need().flatMap(BandEgg.Need::hatchling).isPresent()),
                egg.need());
        if (wanted.equals(layoutInput)) {
            everyone.forEach(Creature::takeUpTrack);
            return;
        }
        boolean regroups = animated && (hasSeveral() || !(layout instanceof Stage));
        eggPlace = wanted.eggPlace(space);
        egg.setPlace(eggPlace);
        Layout next = wanted.layout(space, eggPlace);
        // A creature on its way to its place may pass over the caption.
        boolean mayHideAWait = activity() == Activity.WAITING && !isParty() && layout instanceof PartyStage;
        boolean walkable = regroups && !mayHideAWait && keepApart(before, next, viewport);
        for (int i = 0; i < everyone.size(); i++) {
            Creature creature = everyone.get(i);
            Optional<Placed> from = before.getOrDefault(creature, Optional.empty());
            creature.stepOnto(next.track(i), from.filter(any -> walkable));
            if ((isParty() || i > 0) && from.isEmpty()) {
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
        for (int i = 0; i < everyone.size(); i++) {
            Optional<Placed> from = before.getOrDefault(everyone.get(i), Optional.empty());
            if (from.isPresent() && from.get().column() < end) {
                return false;
            }
            end = from.isPresent() ? from.get().column() + next.track(i).pictureColumns() : end;
        }
        return end <= viewport.columns();
    }

    /** Keeps each picture around its creature. Call it after every change, before asking for the scene. */
    public void settle() {
        for (Creature creature : everyone) {
            Track track = creature.placement().track();
            if (pinnedRight) {
                creature.pet().holdAtAgent();
            }
            track.follow(creature.pet().position());
            track.centreLabel(creature.pet().position(), creature.pet().isMoving());
            creature.showGrowth(visible && !anyoneWaits, visible && !anyoneWaits && !calm);
        }
        games.settle();
    }

    public Games games() {
        return games;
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
                    if (cue.cue() == CueKind.DONE && Cue.doneAfter(cue.agent().turnLength()) == Cue.LONG_TURN_DONE) {
                        games.finishLongTurn(creature);
                    }
                }
            }
        }
    }

    /** The creatures look up once at each wait of an agent that none of them stands for. */
    private void noticeWaits(List<Agent> waiting, List<Agent> elsewhere) {
        if (!elsewhere.stream().map(World::waitOf).allMatch(noticedWaits::contains)) {
            creatures.stream()
                    .filter(creature -> !creature.isEvolving())
                    .forEach(creature -> creature.pet().noticeWaitElsewhere());
        }
        noticedWaits = waiting.stream().map(World::waitOf).collect(Collectors.toSet());
    }

    private static String waitOf(Agent agent) {
        return agent.id() + " " + agent.episode();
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
        for (Creature creature : layout == null ? List.<Creature>of() : everyone) {
            Track track = creature.placement().track();
            if (!hasSeveral() || track.contains(column)) {
                if (click && track.touches(column, creature.pet().pose())) {
                    creature.pet().notice(Cue.POKE);
                    clicked = Optional.of(new Click(creature.agentUnlessLeaving(), !creatures.contains(creature)));
                }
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
        Scene scene = layout.backdrop(creatures.get(0).pet().face(), caption);
        Optional<Milestones.Former> former = creatures.get(0).former();
        if (former.isPresent() && layout instanceof Stage stage) {
            scene = stage.withPortraitOf(former.get().sprite(), scene);
        }
        scene = egg.picture().map(scene::with).orElse(scene);
        for (Creature creature : everyone) {
            Optional<Placed> picture = creature.picture();
            if (picture.isPresent()) {
                scene = creature.placement().isMoving(time.millis())
                        ? scene.withPassing(picture.get())
                        : scene.with(picture.get());
            }
        }
        return Optional.of(games.addTo(holdsCompanions ? withCompanions(scene) : scene));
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

    /** The creature that stands for this agent, or else any one that is staying. */
    public Subject subjectFor(Optional<Agent> agent, RandomGenerator random) {
        List<Creature> staying =
                creatures.stream().filter(each -> !each.placement().isLeaving()).toList();
        Creature creature = staying.stream()
                .filter(each -> agent.isPresent() && each.standsFor(agent.get()))
                .findFirst()
                .orElseGet(() -> staying.get(random.nextInt(staying.size())));
        return subjectOf(creature);
    }

    /** Hands over each line that a creature has about its moves. */
    public void takeNews(BiConsumer<String, Subject> listener) {
        for (Creature creature : creatures) {
            String news = creature.takeNews();
            if (!news.isEmpty()) {
                listener.accept(news, subjectOf(creature));
            }
        }
    }

    private Subject subjectOf(Creature creature) {
        ShownPet pet = creature.activePet().shown();
        return new Subject(
                Speaker.of(pet.card(), creature.pet(), isParty(), eggPlace.isPresent()),
                () -> !creature.placement().isLeaving()
                        && creature.activePet().shown().id().equals(pet.id()));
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

    /** Whether there is a party or a visitor. */
    public boolean hasSeveral() {
        return everyone.size() > 1;
    }

    /** A visitor has the agent that waits, or else is an old friend with this name. One that is walking out has neither. */
    public record Visitor(Optional<Agent> agent, String friend) {}

    /** From left to right. */
    public List<Visitor> visitors() {
        return visitors.creatures().stream()
                .map(visitor -> new Visitor(
                        visitor.agentUnlessLeaving(),
                        visitor.agent().isEmpty() && !visitor.placement().isLeaving() ? visitor.name() : ""))
                .toList();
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
        for (Creature creature : everyone) {
            if (creature.placement().hasLeft(time.millis())) {
                return true;
            }
        }
        return egg.hasFinished() || friends.isDue();
    }

    /** The band's time at which a picture next changes in anything but its position. */
    public long nextFrame() {
        long next = egg.nextFrame();
        for (Creature creature : everyone) {
            next = Math.min(next, creature.nextFrame());
        }
        return next;
    }

    public boolean isAnyoneMoving() {
        for (Creature creature : everyone) {
            if (creature.pet().isMoving()
                    || creature.isEvolving()
                    || creature.placement().isMoving(time.millis())) {
                return true;
            }
        }
        return egg.ceremony().isPresent() || games.isMoving();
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
