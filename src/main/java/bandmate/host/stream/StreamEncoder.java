package bandmate.host.stream;

import bandmate.scene.Picture;
import bandmate.scene.PictureCache;
import bandmate.scene.Placed;
import bandmate.scene.Png;
import bandmate.scene.Scene;
import bandmate.scene.Text;
import bandmate.scene.TextCell;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Turns scenes into the stream's lines: a cheap {@code picture} where nothing else has changed, else a {@code layout}. */
final class StreamEncoder {
    private static final int HOSTS_OWN_COLOUR = 0x01000000;

    private final PictureCache<Picture, String> encoded = PictureCache.ofText();
    private @Nullable Scene sent;
    private Optional<PetLines.Seat> seated = Optional.empty();

    /** The host no longer has the layout. */
    void forget() {
        sent = null;
    }

    /** Empty if the host has this scene already. One that cannot place texts draws the caption under the pictures. */
    Optional<Record> encode(Scene scene, boolean placesTexts, Optional<PetLines.Seat> seat) {
        Scene before = seat.equals(seated) ? sent : null;
        seated = seat;
        sent = scene;
        if (scene.equals(before)) {
            return Optional.empty();
        }
        PetLines.Box pet = scene.picture(Placed.PET).map(this::box).orElse(null);
        if (pet != null && before != null && differsOnlyInsideThePet(scene, before)) {
            return Optional.of(new PetLines.NewPixels("picture", pet.png(), pet.cells()));
        }
        return Optional.of(new PetLines.Layout(
                "layout",
                scene.rows() - (placesTexts || seat.isPresent() ? 0 : 1),
                scene.texts().stream().map(Text::content).collect(Collectors.joining(" ")),
                scene.texts().stream().anyMatch(text -> text.style() == Text.Style.URGENT),
                pet,
                scene.picture(Placed.PORTRAIT).map(this::box).orElse(null),
                placesTexts ? scene.texts() : null,
                seat.orElse(null)));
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
        boolean inCells = picture.cell().isText();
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
        for (List<TextCell> row : TextCell.grid(picture)) {
            for (TextCell cell : row) {
                words.putInt(cell.character()).putInt(colour(cell.foreground())).putInt(colour(cell.background()));
            }
        }
        return Base64.getEncoder().encodeToString(words.array());
    }

    private static int colour(int argb) {
        return argb == 0 ? HOSTS_OWN_COLOUR : argb & 0xFFFFFF;
    }
}
