package bandmate.host.stream;

import bandmate.scene.HalfBlock;
import bandmate.scene.Picture;
import bandmate.scene.PictureCache;
import bandmate.scene.Placed;
import bandmate.scene.Png;
import bandmate.scene.Scene;
import bandmate.scene.Text;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns scenes into the stream's lines: a cheap {@code picture} where nothing else has changed, else a {@code layout}. */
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
    Optional<Record> encode(Scene scene) {
        Scene before = sent;
        sent = scene;
        if (scene.equals(before)) {
            return Optional.empty();
        }
        PetLines.Box pet = scene.picture(Placed.PET).map(this::box).orElse(null);
        if (pet != null && before != null && differsOnlyInsideThePet(scene, before)) {
            return Optional.of(new PetLines.NewPixels("picture", pet.png(), pet.cells()));
        }
        Text caption = scene.texts().get(0);
        return Optional.of(new PetLines.Layout(
                "layout",
                scene.rows() - 1,
                caption.content(),
                caption.style() == Text.Style.URGENT,
                pet,
                scene.picture(Placed.PORTRAIT).map(this::box).orElse(null)));
    }

    private static boolean differsOnlyInsideThePet(Scene scene, Scene before) {
        Placed pet = scene.picture(Placed.PET).orElseThrow();
        return before.picture(Placed.PET)
                        .filter(old -> old.sharesBox(pet)
                                && old.picture().cell().equals(pet.picture().cell()))
                        .isPresent()
                && scene.picture(Placed.PORTRAIT).equals(before.picture(Placed.PORTRAIT))
                && scene.texts().equals(before.texts());
    }

    private PetLines.Box box(Placed placed) {
        Picture picture = placed.picture();
        boolean inCells = picture.cell().isHalfBlocks();
        String pixels = encoded.get(picture, fresh -> inCells ? cells(fresh) : Png.base64(fresh.render()));
        return new PetLines.Box(
                placed.row(),
                placed.column(),
                picture.columns(),
                picture.rows(),
                inCells ? null : pixels,
                inCells ? pixels : null);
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
