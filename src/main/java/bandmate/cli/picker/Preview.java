package bandmate.cli.picker;

import bandmate.band.layout.Stage;
import bandmate.base.Problem;
import bandmate.pet.Nature;
import bandmate.pet.Observer;
import bandmate.pet.Pet;
import bandmate.pet.brain.BrainKind;
import bandmate.pet.catalog.Listing;
import bandmate.pet.model.Birth;
import bandmate.pet.model.Cue;
import bandmate.pet.model.Traits;
import bandmate.pet.model.Vitals;
import bandmate.pet.sprite.Sprite;
import bandmate.terminal.scene.Placed;
import bandmate.terminal.scene.Viewport;
import java.time.LocalTime;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The animated pet in the picker, or a status line while it is loading or has failed. */
final class Preview {
    private final String status;
    private final boolean failed;
    private final @Nullable Birth birth;
    private final @Nullable Sprite sprite;
    private @Nullable Pet pet;
    private @Nullable Stage stage;
    private @Nullable Viewport stageViewport;
    private long began;

    private Preview(String status, boolean failed, @Nullable Birth birth, @Nullable Sprite sprite) {
        this.status = status;
        this.failed = failed;
        this.birth = birth;
        this.sprite = sprite;
    }

    static Preview pending(String status) {
        return new Preview(status, false, null, null);
    }

    static Preview failed(Problem problem) {
        return new Preview(String.valueOf(problem.getMessage()), true, null, null);
    }

    static Preview of(Listing listing, Sprite sprite, Optional<Birth> saved) {
        return new Preview(
                listing.credits().get().inBrief(listing.name()),
                false,
                saved.orElse(Birth.of(listing.species(), sprite.repertoire())),
                sprite);
    }

    String status() {
        return status;
    }

    boolean hasFailed() {
        return failed;
    }

    boolean isLoaded() {
        return sprite != null;
    }

    Optional<Traits> traits(String personality) {
        return Optional.ofNullable(birth).map(born -> Traits.of(born, personality));
    }

    /** Restarts the simulation, so that the next picture uses the new personality. */
    void restart() {
        pet = null;
    }

    Optional<Placed> picture(Viewport viewport, String personality, long now) {
        if (sprite == null) {
            return Optional.empty();
        }
        if (stage == null || !viewport.equals(stageViewport)) {
            stage = new Stage(sprite, viewport, false);
            stageViewport = viewport;
        }
        if (pet == null) {
            // The drives are frozen, so that the pet seldom falls asleep during the preview.
            Nature nature = new Nature(
                    sprite.repertoire(), traits(personality).orElseThrow(), BrainKind.LIVELY.create(), true, false);
            pet = new Pet(nature, new Vitals(70, 1), now, age -> LocalTime.of(10, 0), Observer.NOBODY);
            pet.setRange(stage.track().range());
            pet.moveTo(stage.track().range() / 2);
            pet.notice(Cue.START);
            began = now;
        }
        pet.setRange(stage.track().range());
        pet.advanceTo(now - began);
        stage.track().follow(pet.pose().position());
        return stage.track().place(pet.pose());
    }
}
