package bandmate.terminal;

import bandmate.picture.Colours;
import bandmate.picture.Picture;
import bandmate.picture.PictureCache;
import bandmate.picture.Placed;
import bandmate.sprite.Pixels;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * Sixel. A clear pixel leaves the old picture showing through, so the new one is solid in the background's colour,
 * which cannot flicker. Where that colour is unknown, the old picture is erased first.
 */
final class SixelPainter implements Painter {
    private final PictureCache<Picture, String> encoded = PictureCache.ofText();
    private final OptionalInt background;

    SixelPainter(OptionalInt background) {
        this.background = background;
    }

    @Override
    public void draw(Placed next, @Nullable Placed previous, Pen pen) {
        pen.indivisibly();
        if (previous != null && background.isEmpty()) {
            pen.erase(previous);
        }
        pen.image(next.row(), next.column(), encoded.get(next.picture(), this::encode));
        if (previous != null && background.isPresent()) {
            pen.erase(previous, previous.column(), Math.min(previous.endColumn(), next.column()));
            pen.erase(previous, Math.max(previous.column(), next.endColumn()), previous.endColumn());
        }
    }

    private String encode(Picture picture) {
        Pixels pixels = picture.render();
        return SixelEncoder.encode(
                background.isPresent()
                        ? pixels.recoloured(colour -> Colours.over(colour, background.getAsInt()))
                        : Colours.withoutTranslucence(pixels, Colours.BLACK));
    }
}
