package bandmate.pet.figure;

import bandmate.pet.sprite.Cutout;
import bandmate.pet.sprite.Frame;
import bandmate.terminal.scene.Figure;
import java.util.function.IntUnaryOperator;

/** Where a body and its parts are, in the pixels of its figure. */
public record Landmarks(Figure.Layer body, int headX, int headY, int handY) {
    /** {@code drawn} is the frame's body as the figure has it. */
    static Landmarks of(Frame frame, Figure.Layer drawn) {
        Cutout art = frame.body();
        IntUnaryOperator down = y -> drawn.y()
                + (y - art.top()) * drawn.height() / Math.max(1, art.pixels().height());
        int headX = drawn.x()
                + (frame.points().headX() - art.left())
                        * drawn.width()
                        / Math.max(1, art.pixels().width());
        return new Landmarks(
                drawn,
                headX,
                down.applyAsInt(frame.points().headY()),
                down.applyAsInt(frame.points().handY()));
    }
}
