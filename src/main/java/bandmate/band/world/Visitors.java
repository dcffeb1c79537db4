package bandmate.band.world;

import bandmate.agent.model.Agent;
import bandmate.pet.sprite.Sprite;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The creatures that come into a lone pet's band, as far as they fit: one for each other agent that waits, or else an old friend. */
final class Visitors {
    private final WorldServices services;
    private final ActivePets pets;
    private final List<Creature> creatures = new ArrayList<>();
    private int created;

    Visitors(WorldServices services, ActivePets pets) {
        this.services = services;
        this.pets = pets;
    }

    /** From left to right. A newcomer takes the left end, so that the others can stay where they are. */
    List<Creature> creatures() {
        return creatures;
    }

    /** {@code waiting} has the longest wait first. With {@code atOnce}, a visitor vanishes instead of walking out. */
    void follow(List<Agent> waiting, Optional<ActivePet> friend, Predicate<List<Sprite>> fits, boolean atOnce) {
        long now = services.time().millis();
        for (Creature visitor : creatures) {
            Optional<Agent> agent = waiting.stream().filter(visitor::standsFor).findFirst();
            if (agent.isPresent()) {
                visitor.standFor(agent, pets.of(agent));
                visitor.placement().turnBack(now);
            } else if (!friend.equals(Optional.of(visitor.activePet()))) {
                visitor.placement().leave(now);
            }
        }
        creatures.removeIf(visitor ->
                atOnce ? visitor.placement().isLeaving() : visitor.placement().hasLeft(now));
        // A friend does not stay to wave, so that it is never taken for the agent that waits.
        creatures.removeIf(visitor -> visitor.agent().isEmpty() && !waiting.isEmpty());
        while (!creatures.isEmpty() && !fits.test(sprites().toList())) {
            creatures.remove(0);
        }
        for (Agent agent : waiting) {
            if (creatures.stream().noneMatch(visitor -> visitor.standsFor(agent))) {
                admit(pets.of(Optional.of(agent)), Optional.of(agent), fits);
            }
        }
        friend.filter(any -> creatures.isEmpty()).ifPresent(pet -> admit(pet, Optional.empty(), fits));
    }

    /** A pet whose art is being read is kept out, or it would come in as its stand-in and then change. */
    private void admit(ActivePet pet, Optional<Agent> agent, Predicate<List<Sprite>> fits) {
        if (!pet.isReadingArt()
                && fits.test(
                        Stream.concat(sprites(), Stream.of(pet.shown().art().sprite()))
                                .toList())) {
            creatures.add(
                    0,
                    new Creature(
                            services,
                            Optional.empty(),
                            agent.isPresent() ? "visitor" : "friend",
                            ++created,
                            pet,
                            agent));
        }
    }

    private Stream<Sprite> sprites() {
        return creatures.stream().map(Creature::sprite);
    }
}
