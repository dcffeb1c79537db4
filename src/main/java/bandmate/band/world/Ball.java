package bandmate.band.world;

import bandmate.agent.model.Activity;
import bandmate.band.layout.Track;
import bandmate.pet.routine.Fetch;
import bandmate.terminal.scene.Scene;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** A ball that has been thrown into the band. It bounces to a stop, and the first pet to reach it rolls it back. */
final class Ball {
    private static final long FLIGHT_MILLIS = 1_800;
    private static final long UNFETCHED_MILLIS = 4_000;
    private static final int BOUNCES = 3;

    /** Half of a ball in a band of the usual height, in columns. */
    private static final double RADIUS = 2;

    private static final double LONGEST_THROW = 24;

    /** {@code millis} is how long it takes to reach the ball. */
    private record Runner(Creature creature, Fetch fetch, long millis) {}

    private final List<Track> tracks;
    private final long thrownAt;
    private final double from;
    private final double to;
    private final Optional<Runner> winner;

    /** The creatures are in order from left to right, and each has a picture. In a party, it lands between two of them. */
    Ball(List<Creature> creatures, boolean hasBoxes, long now, RandomGenerator random) {
        tracks = tracksOf(creatures);
        thrownAt = now;
        int near = nearestPlayer(creatures, random);
        Track track = tracks.get(near);
        double middle = track.columnOf(creatures.get(near).pet().position());
        int side = creatures.size() > 1
                ? sideOfNeighbour(creatures, near)
                : middle < (track.startColumn() + track.endColumn()) / 2.0 ? 1 : -1;
        double reach = hasBoxes ? random.nextDouble(LONGEST_THROW / 2, LONGEST_THROW) : track.halfWidth() + RADIUS;
        to = Math.max(track.startColumn(), Math.min(track.endColumn(), middle + side * reach));
        from = hasBoxes ? to - side * LONGEST_THROW : to;

        List<Runner> runners = new ArrayList<>();
        for (Creature creature : creatures) {
            Track own = creature.placement().track();
            double toward = Math.signum(to - own.columnOf(creature.pet().position()));
            Fetch fetch = new Fetch(
                    creature.pet().traits(),
                    own.positionOf(to - toward * (own.halfWidth() + RADIUS / 2)),
                    FLIGHT_MILLIS);
            OptionalLong millis = creature.pet().timeToFetch(fetch, random.nextDouble());
            if (millis.isEmpty()) {
                creature.pet().watch(fetch);
            } else if (to >= own.startColumn() && to <= own.endColumn()) {
                runners.add(new Runner(creature, fetch, millis.getAsLong()));
            } else {
                creature.pet().loseRace(fetch);
            }
        }
        // Of two that arrive before the ball stops, the more restless gets it.
        winner = runners.stream()
                .min(Comparator.comparing(Runner::millis)
                        .thenComparing(runner -> -runner.fetch().traits().restless()));
        for (Runner runner : runners) {
            if (winner.get().equals(runner)) {
                runner.creature().pet().fetch(runner.fetch());
            } else {
                runner.creature().pet().loseRace(runner.fetch());
            }
        }
    }

    private static List<Track> tracksOf(List<Creature> creatures) {
        return creatures.stream().map(creature -> creature.placement().track()).toList();
    }

    /** An idle creature if there is one. */
    private static int nearestPlayer(List<Creature> creatures, RandomGenerator random) {
        int[] idle = IntStream.range(0, creatures.size())
                .filter(i -> isIdle(creatures, i))
                .toArray();
        return idle.length == 0 ? 0 : idle[random.nextInt(idle.length)];
    }

    private static int sideOfNeighbour(List<Creature> creatures, int index) {
        return index == 0 || isIdle(creatures, index + 1) ? 1 : -1;
    }

    private static boolean isIdle(List<Creature> creatures, int index) {
        return index < creatures.size() && creatures.get(index).pet().activity() == Activity.IDLE;
    }

    /** It is gone once the game has ended or been interrupted, or the creatures have changed places. */
    boolean isOver(List<Creature> creatures, long now) {
        return !tracks.equals(tracksOf(creatures))
                || winner.map(runner -> !runner.creature().pet().isPlaying()).orElse(now - thrownAt > UNFETCHED_MILLIS);
    }

    Scene addTo(Scene scene, boolean withBoxes, long now) {
        double progress = Math.min(1, (now - thrownAt) / (double) FLIGHT_MILLIS);
        double column = to + (from - to) * (1 - progress) * (1 - progress);
        if (winner.isPresent() && now - thrownAt >= winner.get().millis()) {
            column += rolledBy(winner.get());
        }
        double height = Math.abs(Math.cos((BOUNCES - 0.5) * Math.PI * progress)) * (1 - progress);
        return tracks.get(0)
                .withBall(scene, column, height, tracks.get(tracks.size() - 1).endColumn(), withBoxes);
    }

    /** The ball moves as far as the pet has come back, and rolls on ahead of it. */
    private double rolledBy(Runner runner) {
        Track track = runner.creature().placement().track();
        double turnedAt = Math.max(0, Math.min(track.range(), runner.fetch().position()));
        double walked = runner.creature().pet().position() - turnedAt;
        double toFront = Math.abs(to - track.columnOf(turnedAt)) + track.halfWidth() + RADIUS / 2;
        return walked + Math.signum(walked) * Math.min(toFront, 3 * Math.abs(walked));
    }
}
