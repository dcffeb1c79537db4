package bandmate.band.world;

import bandmate.band.layout.Track;
import bandmate.pet.figure.Morph;
import bandmate.pet.sprite.Sprite;
import bandmate.terminal.scene.Placed;
import java.util.Optional;

/** The short moments of a pet's growth that one creature shows: a new level, and an evolution. */
final class Milestones {
    private static final long LEVEL_MILLIS = 5_000;

    /** What an evolving pet was. */
    record Former(Sprite sprite, String name) {}

    private int levelShown;
    private long levelShowsUntil;
    private Optional<Ceremony> ceremony = Optional.empty();
    private Optional<Former> former = Optional.empty();
    private Track morphed = Track.NONE;
    private Optional<Morph> morph = Optional.empty();

    Milestones(int level) {
        this.levelShown = level;
    }

    /** Returns whether a new level begins to show. A new level is held back until there is a good time. */
    boolean followLevel(int level, boolean isGoodTime, long now) {
        boolean begins = isGoodTime && level > levelShown && ceremony.isEmpty();
        levelShown = begins ? level : levelShown;
        levelShowsUntil = begins ? now + LEVEL_MILLIS : isGoodTime ? levelShowsUntil : 0;
        return begins;
    }

    int levelShown() {
        return levelShown;
    }

    boolean showsLevel(long now) {
        return now < levelShowsUntil;
    }

    void evolveFrom(Former was, String species, long now) {
        former = Optional.of(was);
        ceremony = Optional.of(Ceremony.ofEvolution(was.name(), species, now));
        morphed = Track.NONE;
        levelShowsUntil = 0;
    }

    void endCeremony() {
        ceremony = Optional.empty();
    }

    /** Frees the old art once it has been shown. */
    void follow(Track track, long now) {
        if (ceremony.isPresent() && ceremony.get().isOver(now)) {
            endCeremony();
        }
        if (ceremony.isEmpty() || !ceremony.get().isAnimated(now)) {
            former = Optional.empty();
            morph = Optional.empty();
            morphed = Track.NONE;
        } else if (former.isPresent() && !track.equals(morphed)) {
            morphed = track;
            morph = track.morphFrom(former.get().sprite());
        }
    }

    Optional<Ceremony> ceremony() {
        return ceremony;
    }

    /** Present until the reveal. */
    Optional<Former> formerAt(long now) {
        return ceremony.isPresent() && !ceremony.get().isRevealed(now) ? former : Optional.empty();
    }

    boolean isEvolving() {
        return morph.isPresent();
    }

    Placed show(Placed picture, long now) {
        return morph.isPresent() && ceremony.isPresent()
                ? morph.get().at(now - ceremony.get().beganAt(), picture)
                : picture;
    }
}
