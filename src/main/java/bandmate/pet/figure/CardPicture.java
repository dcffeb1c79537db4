package bandmate.pet.figure;

import bandmate.pet.model.Emotion;
import bandmate.pet.model.Pose;
import bandmate.pet.sprite.Sprite;
import bandmate.terminal.scene.Picture;
import bandmate.terminal.scene.Placed;
import bandmate.terminal.scene.Viewport;
import java.util.Optional;

/**
 * A still picture of a pet, for its card.
 */
public final class CardPicture {
    private CardPicture() {}

    /**
     * Returns the portrait if the pet has one and the terminal shows pixels, or else the standing figure.
     */
    public static Optional<Placed> of(Sprite sprite, Viewport room) {
        return PortraitFrames.of(sprite, room.cell(), room.rows(), room.cell().heightOf(room.rows()))
                .showing(Emotion.CONTENT)
                .filter(placed -> placed.endColumn() <= room.columns())
                .or(() -> standing(sprite, room));
    }

    public static Optional<Placed> standing(Sprite sprite, Viewport room) {
        return Figures.of(sprite, room.cell(), room.rows())
                .map(figures -> new Placed(
                        Placed.PET,
                        new Picture(
                                figures.of(Pose.STANDING),
                                0,
                                room.cell().columnsFor(figures.width()),
                                room.rows(),
                                room.cell()),
                        0,
                        0))
                .filter(placed -> placed.endColumn() <= room.columns());
    }
}
