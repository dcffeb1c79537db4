package bandmate.band.world;

import bandmate.agent.model.Activity;
import bandmate.agent.model.Agent;
import bandmate.agent.model.AgentState;
import bandmate.pet.sprite.Sprite;
import bandmate.terminal.scene.Placed;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Which creatures are in the band: one for each agent as far as they fit, and never fewer than one. */
final class Party {
    private static final int MAX_CREATURES = 12;

    /** The space that the band has for creatures. */
    interface Space {
        boolean fits(List<Sprite> sprites, boolean withCaption);
    }

    private final WorldServices services;
    private final ActivePets pets;
    private final Optional<Trace> trace;
    private final List<Creature> creatures = new ArrayList<>();
    private int created;
    private boolean isComplete;

    Party(WorldServices services, ActivePets pets, Optional<Trace> trace) {
        this.services = services;
        this.pets = pets;
        this.trace = trace;
        add(0, Optional.empty());
    }

    /** From left to right. */
    List<Creature> creatures() {
        return creatures;
    }

    /** Whether every agent has a place. */
    boolean isComplete() {
        return isComplete;
    }

    /** With {@code atOnce}, creatures vanish instead of walking out, and the rest are sorted into the agents' order. */
    void follow(List<Agent> agents, Space space, Surroundings around, boolean atOnce) {
        long now = services.time().millis();
        boolean withCaption = around.room().caption() == Surroundings.CaptionNeed.REQUIRED;
        List<Agent> wanted = choose(agents, sprites -> space.fits(sprites, withCaption), around);
        isComplete = wanted.size() == agents.size();
        if (wanted.size() < 2) {
            wanted = mostActive(agents, around).map(List::of).orElse(List.of());
        }
        for (Creature creature : creatures) {
            if (wanted.stream().anyMatch(creature::standsFor)) {
                creature.placement().turnBack(now);
            }
        }
        List<Agent> newcomers = new ArrayList<>(wanted);
        newcomers.removeIf(agent -> creatureOf(agent).isPresent());
        if (newcomers.size() == wanted.size()) {
            handOver(newcomers.isEmpty() ? Optional.empty() : Optional.of(newcomers.remove(0)));
        }
        keepOnly(wanted, now);
        boolean hurried = atOnce || newcomers.stream().anyMatch(agent -> agent.state() == AgentState.WAITING);
        creatures.removeIf(creature -> creature.placement().hasLeft(now));
        // Asking the space measures each sprite at a party's size, which a lone pet has no use for.
        if (creatures.size() > 1 && (hurried || !space.fits(spritesWith(List.of()), withCaption))) {
            creatures.removeIf(creature -> creature.placement().isLeaving());
        }
        if (!newcomers.isEmpty() && space.fits(spritesWith(newcomers), withCaption)) {
            newcomers.forEach(agent -> add(placeOf(agent, agents), Optional.of(agent)));
        }
        if (atOnce) {
            creatures.sort(Comparator.comparing(
                    creature -> creature.agent().map(agents::indexOf).orElse(0)));
        }
        creatures.forEach(creature -> creature.setInParty(creatures.size() > 1));
    }

    /** The agents that get a creature. One that has a creature keeps it, unless another is in a more urgent state. */
    private List<Agent> choose(List<Agent> agents, Predicate<List<Sprite>> fits, Surroundings around) {
        if (agents.size() < 2 || (agents.size() <= MAX_CREATURES && fits.test(spritesOf(agents)))) {
            return agents;
        }
        List<Agent> ranked = new ArrayList<>(agents);
        ranked.sort(Comparator.<Agent>comparingInt(agent -> placePriority(agent, around))
                .thenComparing(agent -> creatureOf(agent).isEmpty())
                .thenComparing(Agent.BY_URGENCY));
        List<Agent> chosen = new ArrayList<>();
        for (Agent agent : ranked) {
            chosen.add(agent);
            if (chosen.size() > MAX_CREATURES || !fits.test(spritesOf(chosen))) {
                chosen.remove(agent);
            }
        }
        return agents.stream().filter(chosen::contains).toList();
    }

    /** A full band may have room only to count the rest, so those that need the user come first. */
    private static int placePriority(Agent agent, Surroundings around) {
        if (agent.state().needsUser()) {
            return agent.state() == AgentState.WAITING ? 0 : 1;
        }
        return (around.comesFirst().test(agent) ? 2 : 4) + (agent.state() == AgentState.IDLE ? 1 : 0);
    }

    /** The agent that a lone pet stands for. */
    private static Optional<Agent> mostActive(List<Agent> agents, Surroundings around) {
        List<Agent> own = agents.stream().filter(around.comesFirst()).toList();
        return (own.isEmpty() ? agents : own)
                .stream()
                        .min(Comparator.<Agent, Activity>comparing(
                                        agent -> agent.state().activity())
                                .reversed()
                                .thenComparing(Agent.BY_URGENCY));
    }

    /** The band is never empty: if every creature would leave, the first stays, for another agent or for none. */
    private void handOver(Optional<Agent> next) {
        Creature staying = creatures.stream()
                .filter(creature -> !creature.placement().isLeaving())
                .findFirst()
                .orElseThrow();
        staying.standFor(next, pets.of(next));
    }

    private void keepOnly(List<Agent> wanted, long now) {
        for (Creature creature : creatures) {
            Optional<Agent> latest = wanted.stream().filter(creature::standsFor).findFirst();
            if (latest.isPresent()) {
                creature.standFor(latest, pets.of(latest));
            } else if (creature.agent().isPresent()) {
                creature.placement().leave(now);
            }
        }
    }

    private Optional<Creature> creatureOf(Agent agent) {
        for (Creature creature : creatures) {
            if (creature.standsFor(agent) && !creature.placement().isLeaving()) {
                return Optional.of(creature);
            }
        }
        return Optional.empty();
    }

    private List<Sprite> spritesOf(List<Agent> agents) {
        return agents.stream()
                .map(agent -> pets.of(Optional.of(agent)).shown().art().sprite())
                .toList();
    }

    private List<Sprite> spritesWith(List<Agent> newcomers) {
        List<Sprite> sprites = new ArrayList<>();
        creatures.forEach(creature -> sprites.add(creature.sprite()));
        sprites.addAll(spritesOf(newcomers));
        return sprites;
    }

    /** A newcomer goes before the first creature whose agent comes later in the list. */
    private int placeOf(Agent newcomer, List<Agent> agents) {
        int place = 0;
        while (place < creatures.size()
                && creatures.get(place).agent().map(agents::indexOf).orElse(-1) < agents.indexOf(newcomer)) {
            place++;
        }
        return place;
    }

    private void add(int place, Optional<Agent> agent) {
        creatures.add(place, new Creature(services, trace, Placed.PET, created++, pets.of(agent), agent));
    }
}
