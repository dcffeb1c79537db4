package bandmate.pet.sprite;

import bandmate.base.Problem;
import bandmate.terminal.image.Colours;
import bandmate.terminal.image.Pixels;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;

/** The whole frames of one image file, and how many milliseconds each shows. A still picture has one. */
record Loop(List<Pixels> frames, List<Double> delays) {
    /** Browsers show a frame with a delay near zero for 100 ms, and authors rely on that. */
    private static final double UNSET_DELAY = 100;

    private static final int MAX_PIXELS = 12_000_000;

    /** What becomes of a patch's rectangle once its frame has been shown. */
    enum Disposal {
        KEEP,
        CLEAR,
        RESTORE
    }

    /** A rectangle of one frame, which is decoded only when it is drawn. It either blends with what is under it, or replaces that. */
    record Patch(Rectangle area, double delay, Disposal disposal, boolean blends, Supplier<Pixels> pixels) {}

    /** Reads a GIF, WebP, PNG or JPEG, by its contents. */
    static Loop read(byte[] bytes, String name) {
        ImageFile image = new ImageFile(bytes, name);
        return image.read(reader -> switch (reader.getFormatName().toLowerCase(Locale.ROOT)) {
            case "gif" -> GifFrames.read(reader, name);
            case "png" -> ApngFrames.read(bytes, image, name);
            case "webp" -> WebpFrames.read(bytes, image, name);
            default -> still(image);
        });
    }

    static Loop still(ImageFile image) {
        return new Loop(List.of(Pixels.of(image.whole())), List.of(UNSET_DELAY));
    }

    static Loop compose(int width, int height, List<Patch> patches, String name) {
        if ((long) width * height * patches.size() > MAX_PIXELS) {
            throw new Problem(name + " has over the limit of " + MAX_PIXELS / 1_000_000 + " million pixels in all");
        }
        List<Pixels> frames = new ArrayList<>();
        int[] canvas = new int[width * height];
        for (Patch patch : patches) {
            Rectangle area = patch.area();
            if (!new Rectangle(width, height).contains(area)) {
                throw new Problem(name + " is damaged: frame " + (frames.size() + 1) + " lies outside the picture");
            }
            Pixels art = patch.pixels().get();
            int[] shown = canvas.clone();
            for (int y = 0; y < area.height; y++) {
                for (int x = 0; x < area.width; x++) {
                    int at = (area.y + y) * width + area.x + x;
                    shown[at] = patch.blends() ? Colours.blended(art.at(x, y), shown[at]) : art.at(x, y);
                    canvas[at] = switch (patch.disposal()) {
                        case KEEP -> shown[at];
                        case CLEAR -> 0;
                        case RESTORE -> canvas[at];
                    };
                }
            }
            frames.add(new Pixels(width, height, shown));
        }
        return new Loop(
                frames,
                patches.stream()
                        .map(patch -> patch.delay() <= 10 ? UNSET_DELAY : patch.delay())
                        .toList());
    }

    /**
     * Its frames on a common ground. A still picture loses any plain background, and is refused if it is a sheet. A pet is
     * measured by its first frame, so a loop that fades in begins at the first that has something in it.
     */
    Animation toAnimation(String name) {
        List<Pixels> art =
                new ArrayList<>(frames.size() == 1 ? List.of(StillPicture.figureIn(frames.get(0), name)) : frames);
        List<Double> times = new ArrayList<>(delays);
        int blank = (int) art.stream()
                .takeWhile(frame -> Cutout.trim(frame, 0, 0).isEmpty())
                .count();
        Collections.rotate(art, -blank);
        Collections.rotate(times, -blank);
        return new Animation(
                times.stream().mapToDouble(Double::doubleValue).toArray(),
                List.of(GroundPoint.onCommonGround(art, name)));
    }
}
