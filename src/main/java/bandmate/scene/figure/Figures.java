package bandmate.scene.figure;

import bandmate.behaviour.Clip;
import bandmate.behaviour.Direction;
import bandmate.behaviour.Emote;
import bandmate.behaviour.Pose;
import bandmate.behaviour.Prop;
import bandmate.scene.CellSize;
import bandmate.scene.figure.text.TextFigures;
import bandmate.sprite.Pixels;
import bandmate.sprite.Sprite;
import java.util.Optional;

/** A sprite fitted to a band of one height: every pose becomes a figure of the same size, on the same ground point. */
public interface Figures {
    /** Empty where the rows are too few to show anything that could be recognised. */
    static Optional<Figures> of(Sprite sprite, CellSize cell, int rows) {
        if (cell.glyphs().isPresent()) {
            return rows < TextFigures.LEAST_ROWS
                    ? Optional.empty()
                    : Optional.of(new TextFigures(sprite, cell.glyphs().get(), rows));
        }
        return cell.heightOf(rows) < PixelFigures.LEAST_HEIGHT
                ? Optional.empty()
                : Optional.of(new PixelFigures(sprite, cell.heightOf(rows)));
    }

    int width();

    int groundX();

    /** The line that the feet stand on. */
    int groundY();

    /** The distance to which positions snap. */
    int step();

    /** The body's height at rest, facing the viewer. */
    int standingHeight();

    Figure of(Pose pose);

    Icons icons();

    /** One of those at the size that suits the pet, in the top left corner. */
    Figure.Layer icon(Pixels art);

    /** All of a pose that shows in its figure. */
    record Key(Clip clip, Direction facing, int frame, Emote emote, Prop prop, int propFrame) {
        public static Key of(Pose pose) {
            return new Key(pose.clip(), pose.facing(), pose.frame(), pose.emote(), pose.prop(), pose.propFrame());
        }
    }
}
