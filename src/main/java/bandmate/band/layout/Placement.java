package bandmate.band.layout;

import bandmate.pet.model.Clip;
import bandmate.pet.model.Direction;
import bandmate.pet.model.Pose;
import bandmate.pet.model.Repertoire;
import bandmate.pet.model.Timing;
import bandmate.terminal.scene.Picture;
import bandmate.terminal.scene.Placed;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Where one creature is drawn: on its track, except while it walks down into the band, across to a new track, or up and out. Creatures that change tracks start together and keep their order, so their pictures never overlap.
 */
public final class Placement {
    public static final long CROSSING_MILLIS = 800;
    private static final long ENTRY_MILLIS = 700;

    /** How long a creature waves before it walks out. */
    private static final long GOODBYE_MILLIS = 500;

    private static final long NEVER = Long.MAX_VALUE / 2;

    private Track track = Track.NONE;
    private @Nullable Placed origin;
    private long crossingEndsAt = -NEVER;
    private long entryEndsAt = -NEVER;
    private long leavesAt = NEVER;

    public Track track() {
        return track;
    }

    /**
     * Assigns a new track. The creature walks there from {@code from}, or appears there at once if that is empty.
     */
    public void changeTrack(Track next, Optional<Placed> from, long now) {
        track = next;
        origin = from.orElse(null);
        crossingEndsAt = from.isPresent() ? now + CROSSING_MILLIS : -NEVER;
    }

    /**
     * The creature is hidden until {@code time}, and then walks in.
     */
    public void enterAt(long time) {
        entryEndsAt = time + ENTRY_MILLIS;
    }

    public void leave(long now) {
        leavesAt = Math.min(leavesAt, now + GOODBYE_MILLIS);
    }

    /** A creature that has begun to leave walks back from as far as it got. */
    public void turnBack(long now) {
        if (isLeaving()) {
            entryEndsAt = Math.max(entryEndsAt, now + Math.max(0, now - leavesAt));
            leavesAt = NEVER;
        }
    }

    public boolean isLeaving() {
        return leavesAt != NEVER;
    }

    public boolean hasLeft(long now) {
        return now >= leavesAt + ENTRY_MILLIS;
    }

    public boolean isMoving(long now) {
        return now < crossingEndsAt || now < entryEndsAt || isLeaving();
    }

    public Optional<Placed> place(Pose pose, Repertoire repertoire, long now) {
        Optional<Placed> home = track.place(pose);
        if (!isMoving(now) || home.isEmpty()) {
            return home;
        }
        double outside = Math.max(0, Math.max(entryEndsAt - now, now - leavesAt)) / (double) ENTRY_MILLIS;
        if (outside >= 1) {
            return Optional.empty();
        }
        Placed from = origin == null || now >= crossingEndsAt ? home.get() : origin;
        int distance = home.get().x() - from.x();
        Pose shown = pose;
        if (repertoire.walks()
                && (outside > 0 || Math.abs(distance) > from.picture().cell().width())) {
            Timing walk = repertoire.timing(Clip.WALK);
            Direction way = outside > 0
                    ? (now < entryEndsAt ? Direction.DOWN : Direction.UP)
                    : (distance > 0 ? Direction.RIGHT : Direction.LEFT);
            shown = new Pose(
                    Clip.WALK,
                    way,
                    walk.frameAt(2 * now % walk.millis()),
                    pose.position(),
                    pose.emote(),
                    pose.prop(),
                    0);
        }
        double remaining = Math.max(0, crossingEndsAt - now) / (double) CROSSING_MILLIS;
        return track.place(shown).map(walking -> raised(between(from, walking, remaining), outside));
    }

    /**
     * {@code remaining} is the fraction of the distance that remains.
     */
    private Placed between(Placed from, Placed to, double remaining) {
        Picture picture = to.picture();
        int cellWidth = picture.cell().width();
        int column = to.column() + (int) Math.floor((from.column() - to.column()) * remaining);
        int x = to.x() + (int) Math.round((from.x() - to.x()) * remaining);
        int slack = picture.columns() * cellWidth - picture.figure().width();
        int offset = Math.max(0, Math.min(slack, x - column * cellWidth));
        return new Placed(to.id(), picture.showing(picture.figure(), offset - offset % track.step()), to.row(), column);
    }

    /**
     * The rise is rounded to whole rows in text and half rows in pixels, to limit the number of distinct pictures.
     */
    private static Placed raised(Placed placed, double share) {
        Picture picture = placed.picture();
        int step = picture.cell().isText()
                ? picture.cell().height()
                : picture.cell().height() / 2;
        int rise = (int) Math.round(share * picture.figure().height() / step) * step;
        return placed.showing(picture.figure().raised(rise));
    }
}
