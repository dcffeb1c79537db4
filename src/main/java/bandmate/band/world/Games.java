package bandmate.band.world;

import bandmate.pet.model.Direction;
import bandmate.pet.model.Encounter;
import bandmate.pet.model.Move;
import bandmate.pet.model.MoveRequest;
import bandmate.terminal.scene.Scene;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** The moves and the ball in a band. It keeps the moves that nobody asked for rare, however many creatures there are. */
public final class Games {
    private static final long AFTER_TURN_INTERVAL = Duration.ofMinutes(20).toMillis();
    private static final long SHOW_OFF_INTERVAL = Duration.ofMinutes(45).toMillis();

    private final List<Creature> creatures;
    private final PetTime time;
    private final RandomGenerator random;
    private Optional<Ball> ball = Optional.empty();
    private boolean isAllowed;
    private boolean hasBoxes;
    private long nextAfterTurn;
    private long nextShowOff;

    /** The list is the party's own, and changes with it. */
    Games(List<Creature> creatures, PetTime time, RandomGenerator random) {
        this.creatures = creatures;
        this.time = time;
        this.random = random;
        this.nextShowOff = random.nextLong(SHOW_OFF_INTERVAL / 3, SHOW_OFF_INTERVAL);
    }

    /** Games need a band that is on show and not calm, while nobody waits. {@code nowHasBoxes} is whether the host draws pictures beside a pet. */
    void follow(boolean nowAllowed, boolean nowHasBoxes) {
        isAllowed = nowAllowed;
        hasBoxes = nowHasBoxes;
    }

    /** Forgets a ball whose game is over, and now and then has a free creature show off a move. */
    void settle() {
        long now = time.millis();
        if (ball.isPresent() && (!isAllowed || ball.get().isOver(creatures, now))) {
            ball = Optional.empty();
        }
        if (isAllowed && now >= nextShowOff) {
            int index = random.nextInt(creatures.size());
            if (creatures.get(index).isFree(now)) {
                showOff(index, now);
            }
        }
    }

    private void showOff(int index, long now) {
        nextShowOff = now + random.nextLong(SHOW_OFF_INTERVAL, 2 * SHOW_OFF_INTERVAL);
        creatures.get(index).use(anyOf(creatures.get(index).moves()), true);
        for (int other : new int[] {index - 1, index + 1}) {
            if (other >= 0 && other < creatures.size() && creatures.get(other).isFree(now)) {
                creatures.get(other).pet().meet(Encounter.WATCH, other < index ? Direction.RIGHT : Direction.LEFT);
            }
        }
    }

    /** A long turn ends with an attack, if the creature knows one. */
    void finishLongTurn(Creature creature) {
        long now = time.millis();
        if (isAllowed && creature.usesFeelings() && !creature.isEvolving() && now >= nextAfterTurn) {
            nextAfterTurn = now + AFTER_TURN_INTERVAL;
            nextShowOff = Math.max(nextShowOff, now + SHOW_OFF_INTERVAL);
            List<Move> attacks =
                    creature.moves().stream().filter(Move::isAttack).toList();
            creature.use(anyOf(attacks.isEmpty() ? creature.moves() : attacks), true);
        }
    }

    /** The first creature that knows the move uses it. {@code isAnnounced} is whether the voice is to name it. */
    public void use(MoveRequest request, boolean isAnnounced) {
        if (!isAllowed) {
            return;
        }
        for (Creature creature : creatures) {
            Optional<Move> known = creature.moves().stream()
                    .filter(move -> move.name().equals(request.name()))
                    .findFirst();
            if (known.isPresent()) {
                creature.use(known.get(), isAnnounced);
                return;
            }
        }
        if (request.orAny()) {
            creatures.get(0).use(anyOf(creatures.get(0).moves()), true);
        }
    }

    private Move anyOf(List<Move> moves) {
        return moves.get(random.nextInt(moves.size()));
    }

    public void throwBall() {
        if (isAllowed
                && creatures.stream()
                        .allMatch(creature -> creature.placement().track().hasPicture() && !creature.isEvolving())) {
            ball = Optional.of(new Ball(creatures, hasBoxes, time.millis(), random));
        }
    }

    Scene addTo(Scene scene) {
        Scene all = scene;
        for (Creature creature : creatures) {
            all = creature.placement().track().withEffect(all, creature.pet(), hasBoxes);
        }
        return ball.isPresent() ? ball.get().addTo(all, hasBoxes, time.millis()) : all;
    }

    boolean isMoving() {
        for (Creature creature : creatures) {
            if (creature.pet().effect().isPresent()) {
                return true;
            }
        }
        return ball.isPresent();
    }
}
