package bandmate.graphics;

import bandmate.scene.Picture;
import bandmate.scene.PictureCache;
import bandmate.scene.Placed;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * Kitty's direct placement. It can start at any pixel, so each figure is uploaded once, with no padding. A terminal that
 * places by whole cells gets each padded picture instead.
 */
final class KittyPainter implements Painter {
    private static final int MOST_UPLOADS = 900;

    private final PictureCache<Record, Long> uploaded = new PictureCache<>(MOST_UPLOADS, image -> 1);
    private final boolean byWholeCells;
    private final int placement;
    private long nextImage;
    private long shown;

    /** Images' ids are shared with every other program on the screen, and in iTerm2 placements' are too. */
    KittyPainter(RandomGenerator chance, boolean byWholeCells) {
        this.byWholeCells = byWholeCells;
        this.placement = chance.nextInt(10_000, 100_000);
        this.nextImage = chance.nextLong(1_000_000, 9_000_000);
    }

    @Override
    public void draw(Placed next, @Nullable Placed previous, FrameWriter frame) {
        Picture picture = next.picture();
        long image = uploaded.get(
                byWholeCells ? picture : picture.figure(),
                fresh -> {
                    KittyCommands.upload(
                            "a=t",
                            nextImage,
                            byWholeCells ? picture.render() : picture.figure().render(),
                            frame);
                    return nextImage++;
                },
                evicted -> frame.command(KittyCommands.free(evicted)));
        String hiding = shown != 0 && (shown != image || byWholeCells) ? KittyCommands.hide(shown, placement) : "";
        if (!hiding.isEmpty()) {
            frame.indivisibly();
        }
        if (byWholeCells) {
            frame.image(
                    next.row(),
                    next.column(),
                    hiding + KittyCommands.placeInBox(image, placement, picture.columns(), picture.rows()));
        } else {
            int cellWidth = picture.cell().width();
            frame.image(
                    next.row(),
                    next.column() + picture.offset() / cellWidth,
                    KittyCommands.place(image, placement, picture.offset() % cellWidth) + hiding);
        }
        shown = image;
    }

    @Override
    public void erase(Placed last, FrameWriter frame) {
        frame.command(KittyCommands.hide(shown, placement));
        shown = 0;
    }

    @Override
    public void release(Consumer<String> commands) {
        uploaded.clear(image -> commands.accept(KittyCommands.free(image)));
        shown = 0;
    }
}
