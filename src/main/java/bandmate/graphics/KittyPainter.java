package bandmate.graphics;

import bandmate.scene.Figure;
import bandmate.scene.Picture;
import bandmate.scene.PictureCache;
import bandmate.scene.Placed;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Kitty's direct placement. It can start at any pixel, so each figure is uploaded once, with no padding. */
final class KittyPainter implements Painter {
    private static final int MOST_UPLOADS = 600;

    private final PictureCache<Figure, Long> uploaded = new PictureCache<>(MOST_UPLOADS, image -> 1);
    private final int placement;
    private long nextImage;
    private long shown;

    /** Ids are shared with every other program on the screen, so ours start at random. */
    KittyPainter(RandomGenerator chance) {
        this.placement = chance.nextInt(1, 100);
        this.nextImage = chance.nextLong(1_000_000, 9_000_000);
    }

    @Override
    public void draw(Placed next, @Nullable Placed previous, FrameWriter frame) {
        Picture picture = next.picture();
        long image = uploaded.get(
                picture.figure(),
                figure -> {
                    KittyCommands.upload("a=t", nextImage, figure.render(), frame);
                    return nextImage++;
                },
                evicted -> frame.command(KittyCommands.free(evicted)));
        String placing = KittyCommands.place(
                image, placement, picture.offset() % picture.cell().width());
        if (shown != 0 && shown != image) {
            frame.indivisibly();
            placing += KittyCommands.hide(shown);
        }
        frame.image(
                next.row(), next.column() + picture.offset() / picture.cell().width(), placing);
        shown = image;
    }

    @Override
    public void erase(Placed last, FrameWriter frame) {
        frame.command(KittyCommands.hide(shown));
        shown = 0;
    }

    @Override
    public void release(Consumer<String> commands) {
        uploaded.clear(image -> commands.accept(KittyCommands.free(image)));
        shown = 0;
    }
}
