package bandmate.world;

import bandmate.scene.Placed;
import bandmate.scene.figure.Morph;
import bandmate.scene.layout.Track;
import bandmate.sprite.Sprite;
import java.util.Optional;

/** The short moments of a pet's growth that one creature shows: a new level, and an evolution. */
final class Milestones {
    private static final long LEVEL_MILLIS = 5_000;

    private int levelShown;
    private long levelShowsUntil;
    private Optional<Sprite> formerSprite = Optional.empty();
    private long evolvedAt;
    private Track morphed = Track.NONE;
    private Optional<Morph> morph = Optional.empty();

    Milestones(int level) {
        this.levelShown = level;
    }

    /** Returns whether a new level begins to show. A new level is held back until there is a good time. */
    boolean followLevel(int level, boolean isGoodTime, long now) {
        boolean begins = isGoodTime && level > levelShown;
        levelShown = begins ? level : levelShown;
        levelShowsUntil = begins ? now + LEVEL_MILLIS : isGoodTime ? levelShowsUntil : 0;
        return begins;
    }

    boolean showsLevel(long now) {
        return now < levelShowsUntil;
    }

    void evolveFrom(Sprite former, long now) {
        formerSprite = Optional.of(former);
        evolvedAt = now;
    }

    /** Frees the old art once it has been shown. */
    void follow(Track track, boolean mayGoOn, long now) {
        if (!mayGoOn || now >= evolvedAt + Morph.MILLIS) {
            formerSprite = Optional.empty();
            morph = Optional.empty();
            morphed = Track.NONE;
        } else if (formerSprite.isPresent() && !track.equals(morphed)) {
            morphed = track;
            morph = track.morphFrom(formerSprite.get());
        }
    }

    boolean isEvolving() {
        return morph.isPresent();
    }

    Placed show(Placed picture, long now) {
        return morph.isPresent() ? morph.get().at(now - evolvedAt, picture) : picture;
    }
}
