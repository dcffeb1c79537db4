package bandmate.terminal.graphics;

import bandmate.terminal.image.Colours;
import bandmate.terminal.image.Png;
import bandmate.terminal.scene.Picture;
import bandmate.terminal.scene.PictureCache;
import bandmate.terminal.scene.Placed;
import bandmate.terminal.tty.Ansi;
import java.util.Base64;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Inline images by OSC 1337. The cells under the old picture are erased, which lets the terminal free it. */
final class Iterm2Painter implements Painter {
    private final PictureCache<Picture, String> encoded = PictureCache.ofEncoded();
    private final OptionalInt background;

    Iterm2Painter(OptionalInt background) {
        this.background = background;
    }

    @Override
    public void draw(Placed next, @Nullable Placed previous, FrameWriter frame) {
        frame.synchronizeOutput();

        frame.image(next.row(), next.column(), encoded.get(next.picture(), this::encode));
    }

    @Override
    public void eraseUncovered(Placed shown, Placed next, FrameWriter frame) {
        frame.eraseImage(shown, Optional.empty());
    }

    /**
     * Some terminals have no partial transparency, so the shadow is blended with the background first.
     */
    private String encode(Picture picture) {
        byte[] png = Png.encode(Colours.withoutTranslucence(picture.render(), background.orElse(Colours.BLACK)));
        return Ansi.ESC + "]1337;File=inline=1;size=" + png.length + ";width=" + picture.columns() + ";height="
                + picture.rows() + ";preserveAspectRatio=0:"
                + Base64.getEncoder().encodeToString(png) + Ansi.BELL;
    }
}
