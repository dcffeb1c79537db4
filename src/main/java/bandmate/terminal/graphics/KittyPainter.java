package bandmate.terminal.graphics;

import bandmate.terminal.scene.Picture;
import bandmate.terminal.scene.Placed;
import bandmate.terminal.tty.KnownTerminal;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Kitty's direct placement. An image can start at any pixel, so each figure is uploaded once, without padding. A terminal that places only by whole cells is sent each padded picture instead.
 */
final class KittyPainter implements Painter {
    static final int IDS = 900_000;
    private static final int FIRST_ID = 100_000;
    private static final int MAX_UPLOADS = 900;

    private final Map<Record, Long> uploaded = new HashMap<>();
    private final boolean byWholeCells;
    private final boolean hidesByImage;
    private final ImageIds ids;
    private final int placement;
    private long shown;

    /**
     * Image ids are shared with every other program on the screen. In iTerm2, placement ids are shared too.
     */
    KittyPainter(ImageIds ids, KnownTerminal terminal) {
        this.ids = ids;
        this.byWholeCells = terminal.has(KnownTerminal.Quirk.PLACES_BY_WHOLE_CELLS);
        this.hidesByImage = terminal.has(KnownTerminal.Quirk.HIDES_BY_IMAGE);
        this.placement = hidesByImage ? 1 : FIRST_ID + ids.allocate();
    }

    @Override
    public void draw(Placed next, @Nullable Placed previous, FrameWriter frame) {
        Picture picture = next.picture();
        long image = uploaded.computeIfAbsent(byWholeCells ? picture : picture.figure(), fresh -> {
            long id = (long) FIRST_ID + ids.allocate();
            KittyCommands.upload(
                    "a=t",
                    id,
                    byWholeCells ? picture.render() : picture.figure().render(),
                    frame);
            return id;
        });
        String hiding = shown != 0 && (shown != image || byWholeCells) ? hide() : "";
        if (!hiding.isEmpty()) {
            frame.synchronizeOutput();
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

    private String hide() {
        return hidesByImage ? KittyCommands.hide(shown) : KittyCommands.hide(shown, placement);
    }

    @Override
    public void erase(Placed last, FrameWriter frame) {
        frame.command(hide());
        shown = 0;
    }

    /** It cannot make room by freeing one image, because older kitty would free all the unplaced ones with it. */
    @Override
    public boolean isFull() {
        return uploaded.size() >= MAX_UPLOADS;
    }

    @Override
    public void release(Consumer<String> commands) {
        uploaded.values().forEach(image -> commands.accept(KittyCommands.free(image)));
        uploaded.clear();
        shown = 0;
    }
}
