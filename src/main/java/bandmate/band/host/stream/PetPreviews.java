package bandmate.band.host.stream;

import bandmate.base.Problem;
import bandmate.base.concurrent.Background;
import bandmate.base.concurrent.TaskQueue;
import bandmate.pet.figure.CardPicture;
import bandmate.pet.sprite.Sprite;
import bandmate.terminal.scene.CellSize;
import bandmate.terminal.scene.Placed;
import bandmate.terminal.scene.Viewport;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.Function;

/** Draws the pet that a host's picker has selected, on a thread of its own. Only the latest request is answered. */
final class PetPreviews {
    /** Scrolling past a pet downloads nothing. */
    private static final Duration DELAY = Duration.ofMillis(250);

    private static final int COLUMNS = 30;

    private final Function<String, Sprite> art;
    private final TaskQueue queue = Background.queue("preview");

    /** {@code art} gives the pet with a name, and may download it. */
    PetPreviews(Function<String, Sprite> art) {
        this.art = art;
    }

    /** The listener is called on that thread, unless the pet has no art. */
    void draw(String pet, CellSize cell, Consumer<Placed> listener) {
        queue.schedule(DELAY, () -> {
            try {
                CardPicture.standing(art.apply(pet), new Viewport(COLUMNS, cell.defaultRows(), cell))
                        .ifPresent(listener);
            } catch (Problem noArt) {
                // Adopting the pet names the cause.
            }
        });
    }
}
