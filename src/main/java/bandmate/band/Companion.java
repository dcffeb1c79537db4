package bandmate.band;

import bandmate.behaviour.Cue;
import bandmate.behaviour.Pet;
import bandmate.catalog.Listing;
import bandmate.picture.Caption;
import bandmate.picture.Scene;
import bandmate.picture.Stage;
import bandmate.picture.Viewport;
import bandmate.sprite.Sprite;
import org.jspecify.annotations.Nullable;

/** One pet as it appears in the band: its art, its life, and its place on the stage. */
final class Companion {
    private static final double RANGE_UNTIL_STAGED = 68;

    private final Listing listing;
    private final Sprite sprite;
    private final Pet pet;
    private final long birth;
    private @Nullable Stage stage;
    private @Nullable Viewport staged;
    private boolean stagedWithPortrait;
    private final double entrance;

    /** {@code birth} is the band's time when the pet's own clock shows 0. */
    Companion(Listing listing, Sprite sprite, Pet pet, long birth, double entrance) {
        this.listing = listing;
        this.sprite = sprite;
        this.pet = pet;
        this.birth = birth;
        this.entrance = entrance;
        pet.setRange(RANGE_UNTIL_STAGED);
    }

    Listing listing() {
        return listing;
    }

    Sprite sprite() {
        return sprite;
    }

    Pet pet() {
        return pet;
    }

    void advanceTo(long bandTime) {
        pet.advanceTo(bandTime - birth);
    }

    long nextFrame() {
        return birth + pet.nextFrame();
    }

    Scene scene(Viewport viewport, boolean withPortrait, Caption caption) {
        Stage current = stage;
        if (current == null || !viewport.equals(staged) || withPortrait != stagedWithPortrait) {
            current = new Stage(sprite, viewport, withPortrait);
            // A window that is tiny for a moment must not cost the pet its place.
            if (current.hasPicture()) {
                pet.setRange(current.range());
            }
            if (stage == null && entrance > 0) {
                // A pet that never walks would otherwise stand for ever where the last one left off.
                pet.moveTo(sprite.repertoire().walks() ? entrance : 0);
            }
            stage = current;
            staged = viewport;
            stagedWithPortrait = withPortrait;
        }
        return current.scene(pet.pose(), pet.emotion(), caption);
    }

    /** The pointer is at this column of the band. A click on the pet pokes it. */
    void point(double column, boolean click) {
        if (stage != null && click && stage.touches(column, pet.pose())) {
            pet.notice(Cue.POKE);
        }
        if (stage != null) {
            pet.seePointer(stage.positionOf(column));
        }
    }
}
