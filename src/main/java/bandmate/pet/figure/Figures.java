package bandmate.pet.figure;

import bandmate.pet.model.Clip;
import bandmate.pet.model.Direction;
import bandmate.pet.model.Emote;
import bandmate.pet.model.Pose;
import bandmate.pet.model.Prop;
import bandmate.pet.sprite.Sprite;
import bandmate.terminal.image.Pixels;
import bandmate.terminal.scene.CellSize;
import bandmate.terminal.scene.Figure;
import java.util.Optional;

/**
 * A sprite scaled to a band's height. Every pose becomes a figure of the same size, with the same ground point.
 */
public interface Figures {
    /**
     * Returns empty if there are too few rows to draw a recognisable pet.
     */
    static Optional<Figures> of(Sprite sprite, CellSize cell, int rows) {
        if (cell.glyphs().isPresent()) {
            return rows < TextFigures.MIN_ROWS
                    ? Optional.empty()
                    : Optional.of(new TextFigures(sprite, cell.glyphs().get(), rows));
        }
        return cell.heightOf(rows) < PixelFigures.MIN_HEIGHT
                ? Optional.empty()
                : Optional.of(new PixelFigures(sprite, cell.heightOf(rows)));
    }

    int width();

    int groundX();

    /**
     * The y coordinate of the ground.
     */
    int groundY();

    /**
     * Horizontal positions are rounded to a multiple of this.
     */
    int step();

    /** The body's height at rest, facing the viewer. */
    int standingHeight();

    Figure of(Pose pose);

    /** For a pose with no prop and no emote. */
    Landmarks landmarksOf(Pose pose);

    Icons icons();

    /**
     * Scales one of the {@link #icons} to suit the pet, and places it at the top left corner.
     */
    Figure.Layer icon(Pixels art);

    /**
     * The parts of a pose that affect its figure, used as a cache key.
     */
    record Key(Clip clip, Direction facing, int frame, Emote emote, Prop prop, int propFrame) {
        public static Key of(Pose pose) {
            return new Key(pose.clip(), pose.facing(), pose.frame(), pose.emote(), pose.prop(), pose.propFrame());
        }
    }
}
