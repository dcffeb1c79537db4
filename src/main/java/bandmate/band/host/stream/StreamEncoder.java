package bandmate.band.host.stream;

import bandmate.band.host.Block;
import bandmate.terminal.image.Png;
import bandmate.terminal.scene.Picture;
import bandmate.terminal.scene.PictureCache;
import bandmate.terminal.scene.Placed;
import bandmate.terminal.scene.Scene;
import bandmate.terminal.scene.Text;
import bandmate.terminal.scene.TextCell;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns scenes into the stream's lines: a cheap {@code picture} where nothing else has changed, else a {@code layout}. */
final class StreamEncoder {
    private static final int HOSTS_OWN_COLOUR = 0x01000000;

    private final PictureCache<Picture, String> encoded = PictureCache.ofEncoded();
    private @Nullable Scene sent;
    private boolean wasUrgent;
    private Optional<BandLines.Seat> seated = Optional.empty();

    /** Call it when the host has dropped its layout, so that the next scene sends a whole one. */
    void forget() {
        sent = null;
    }

    /** Empty if the host has this scene already. A host that cannot place texts draws the caption under the pictures. */
    List<Record> encode(Scene scene, boolean urgent, boolean placesTexts, Optional<BandLines.Seat> seat) {
        Scene before = seat.equals(seated) && urgent == wasUrgent ? sent : null;
        seated = seat;
        wasUrgent = urgent;
        sent = scene;
        if (before == null || !differsOnlyInsideCreatures(scene, before)) {
            return List.of(layout(scene, urgent, placesTexts));
        }
        List<Record> lines = new ArrayList<>();
        for (Placed placed : scene.pictures()) {
            if (!before.pictures().contains(placed)) {
                BandLines.Box box = box(placed);
                lines.add(new BandLines.NewPixels(
                        "picture", isInParty(placed) ? placed.id() : null, box.png(), box.cells()));
            }
        }
        return lines;
    }

    private BandLines.Layout layout(Scene scene, boolean urgent, boolean placesTexts) {
        Map<String, BandLines.Box> party = new LinkedHashMap<>();
        scene.pictures().stream()
                .filter(StreamEncoder::isInParty)
                .forEach(placed -> party.put(placed.id(), box(placed)));
        List<BandLines.Words> texts = words(scene.texts());
        return new BandLines.Layout(
                "layout",
                scene.rows() - (placesTexts || seated.isPresent() ? 0 : 1),
                scene.words(),
                urgent,
                scene.picture(Placed.PET).map(this::box).orElse(null),
                scene.picture(Placed.PORTRAIT).map(this::box).orElse(null),
                party.isEmpty() ? null : party,
                placesTexts ? texts : null,
                seated.orElse(null));
    }

    BandLines.Block encode(Block block) {
        return new BandLines.Block(
                "block", block.lines(), block.picture().map(this::box).orElse(null));
    }

    static List<BandLines.Words> words(List<Text> texts) {
        return texts.stream()
                .map(text -> new BandLines.Words(text.row(), text.column(), text.content(), text.style()))
                .toList();
    }

    private static boolean isInParty(Placed placed) {
        return !placed.id().equals(Placed.PET) && !placed.id().equals(Placed.PORTRAIT);
    }

    private static boolean differsOnlyInsideCreatures(Scene scene, Scene before) {
        if (scene.rows() != before.rows()
                || scene.pictures().size() != before.pictures().size()
                || !scene.texts().equals(before.texts())) {
            return false;
        }
        for (int i = 0; i < scene.pictures().size(); i++) {
            Placed next = scene.pictures().get(i);
            Placed old = before.pictures().get(i);
            boolean fits = next.id().equals(Placed.PORTRAIT)
                    ? next.equals(old)
                    : next.id().equals(old.id())
                            && next.sharesBox(old)
                            && next.picture().cell().equals(old.picture().cell());
            if (!fits) {
                return false;
            }
        }
        return true;
    }

    BandLines.Box box(Placed placed) {
        Picture picture = placed.picture();
        boolean inCells = picture.cell().isText();
        String pixels = encoded.get(picture, fresh -> inCells ? cells(fresh) : Png.base64(fresh.render()));
        return new BandLines.Box(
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
