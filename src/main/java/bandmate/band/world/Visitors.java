package bandmate.band.world;

import bandmate.agent.model.Agent;
import bandmate.pet.sprite.Sprite;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The creatures that come into a lone pet's band, one for each other agent that waits, as far as they fit. */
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
    void follow(List<Agent> waiting, Predicate<List<Sprite>> fits, boolean atOnce) {
        long now = services.time().millis();
        for (Creature visitor : creatures) {
            Optional<Agent> agent = waiting.stream().filter(visitor::standsFor).findFirst();
            if (agent.isPresent()) {
                visitor.standFor(agent, pets.of(agent));
                visitor.placement().turnBack(now);
            } else {
                visitor.placement().leave(now);
            }
        }
        creatures.removeIf(visitor ->
                atOnce ? visitor.placement().isLeaving() : visitor.placement().hasLeft(now));
        while (!creatures.isEmpty() && !fits.test(sprites().toList())) {
            creatures.remove(0);
        }
        for (Agent agent : waiting) {
            ActivePet pet = pets.of(Optional.of(agent));
            // A pet whose art is being read would come in as its stand-in, and then change.
            if (creatures.stream().noneMatch(visitor -> visitor.standsFor(agent))
                    && !pet.isReadingArt()
                    && fits.test(
                            Stream.concat(sprites(), Stream.of(pet.shown().art().sprite()))
                                    .toList())) {
                creatures.add(
                        0, new Creature(services, Optional.empty(), "visitor", ++created, pet, Optional.of(agent)));
            }
        }
    }

    private Stream<Sprite> sprites() {
        return creatures.stream().map(Creature::sprite);
    }
}
