package bandmate.terminal.graphics;

import bandmate.terminal.image.Colours;
import bandmate.terminal.image.Pixels;
import bandmate.terminal.scene.Picture;
import bandmate.terminal.scene.PictureCache;
import bandmate.terminal.scene.Placed;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * Sixel. A transparent pixel would leave the old picture visible, so pictures are filled with the background colour, which avoids flicker. If that colour is unknown, the old picture is erased first.
 */
final class SixelPainter implements Painter {
    private final PictureCache<Picture, String> encoded = PictureCache.ofEncoded();
    private final OptionalInt background;

    SixelPainter(OptionalInt background) {
        this.background = background;
    }

    @Override
    public void draw(Placed next, @Nullable Placed previous, FrameWriter frame) {
        frame.synchronizeOutput();

        frame.image(next.row(), next.column(), encoded.get(next.picture(), this::encode));
    }

    @Override
    public void eraseUncovered(Placed shown, Placed next, FrameWriter frame) {
        frame.eraseImage(shown, Optional.of(next).filter(solid -> background.isPresent()));
    }

    private String encode(Picture picture) {
        Pixels pixels = picture.render();
        return SixelEncoder.encode(
                background.isPresent()
                        ? pixels.recoloured(colour -> Colours.over(colour, background.getAsInt()))
                        : Colours.withoutTranslucence(pixels, Colours.BLACK));
    }
}
