package bandmate.pet.figure;

import bandmate.pet.model.Face;
import bandmate.pet.model.Pose;
import bandmate.pet.sprite.Sprite;
import bandmate.terminal.scene.Figure;
import bandmate.terminal.scene.Picture;
import bandmate.terminal.scene.Placed;
import bandmate.terminal.scene.Viewport;
import java.util.ArrayList;
import java.util.List;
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
                .showing(Face.CONTENT)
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

    /** Joins standing pictures of one height into one. Empty if there are none. */
    public static Optional<Placed> sideBySide(List<Placed> pets) {
        List<Figure.Layer> layers = new ArrayList<>();
        int columns = 0;
        for (Placed pet : pets) {
            int left = columns * pet.picture().cell().width();
            pet.picture().figure().layers().forEach(layer -> layers.add(layer.moved(left, 0)));
            columns += pet.picture().columns();
        }
        int width = columns;
        return pets.stream()
                .findFirst()
                .map(Placed::picture)
                .map(first -> new Placed(
                        Placed.PET,
                        new Picture(
                                new Figure(
                                        width * first.cell().width(),
                                        first.figure().height(),
                                        layers),
                                0,
                                width,
                                first.rows(),
                                first.cell()),
                        0,
                        0));
    }
}
