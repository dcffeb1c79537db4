package bandmate.band;

import bandmate.picture.HalfBlock;
import bandmate.picture.Picture;
import bandmate.picture.PictureCache;
import bandmate.picture.Placed;
import bandmate.picture.Png;
import bandmate.picture.Scene;
import bandmate.text.Json;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Turns scenes into the stream's messages: a cheap {@code picture} where nothing else has changed, else a {@code
 * layout}.
 */
final class StreamEncoder {
    private static final int HOSTS_OWN_COLOUR = 0x01000000;
    /** The host does not say what is behind the band, so the shadow is mixed with a grey that suits either. */
    private static final int UNKNOWN_BACKGROUND = 0xFF505050;

    private final PictureCache<Picture, String> encoded = PictureCache.ofText();
    private @Nullable Scene sent;

    /** The host no longer has the layout. */
    void forget() {
        sent = null;
    }

    /** Empty if the host has this scene already. */
    Optional<Json> encode(Scene scene) {
        Scene before = sent;
        sent = scene;
        if (scene.equals(before)) {
            return Optional.empty();
        } else if (before != null && differsOnlyInsideThePicture(scene, before)) {
            return Optional.of(withPixels(
                    new Json().with("type", "picture"),
                    scene.pet().orElseThrow().picture()));
        }
        return Optional.of(new Json()
                .with("type", "layout")
                .with("rows", scene.rows())
                .with("caption", scene.caption())
                .with("urgent", scene.urgent())
                .with("pet", scene.pet().map(this::box).orElse(null))
                .with("portrait", scene.portrait().map(this::box).orElse(null)));
    }

    private static boolean differsOnlyInsideThePicture(Scene scene, Scene before) {
        return scene.pet().isPresent()
                && before.pet().isPresent()
                && scene.pet().get().sharesBox(before.pet().get())
                && scene.pet()
                        .get()
                        .picture()
                        .cell()
                        .equals(before.pet().get().picture().cell())
                && scene.portrait().equals(before.portrait())
                && scene.caption().equals(before.caption());
    }

    private Json box(Placed placed) {
        Json box = new Json()
                .with("row", placed.row())
                .with("column", placed.column())
                .with("columns", placed.picture().columns())
                .with("rows", placed.picture().rows());
        return withPixels(box, placed.picture());
    }

    private Json withPixels(Json message, Picture picture) {
        return picture.cell().isHalfBlocks()
                ? message.with("cells", encoded.get(picture, StreamEncoder::cells))
                : message.with("png", encoded.get(picture, fresh -> Png.base64(fresh.render())));
    }

    private static String cells(Picture picture) {
        ByteBuffer words =
                ByteBuffer.allocate(12 * picture.columns() * picture.rows()).order(ByteOrder.LITTLE_ENDIAN);
        for (List<HalfBlock> row : HalfBlock.grid(picture, UNKNOWN_BACKGROUND)) {
            for (HalfBlock cell : row) {
                words.putInt(cell.glyph()).putInt(colour(cell.foreground())).putInt(colour(cell.background()));
            }
        }
        return Base64.getEncoder().encodeToString(words.array());
    }

    private static int colour(int argb) {
        return argb == 0 ? HOSTS_OWN_COLOUR : argb & 0xFFFFFF;
    }
}
