package bandmate.pet.sprite;

import bandmate.base.Problem;
import bandmate.pet.model.Direction;
import bandmate.terminal.image.Pixels;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Cuts one clip's Anim, Shadow and Offsets images into frames around their ground points. */
final class CollabSheet {
    private static final int GROUND_BELOW_CENTRE = 4;

    /** A translucent grey, which darkens a light background and lightens a dark one. */
    private static final int SHADOW_COLOUR = 0x55787880;

    private final AnimData.Entry entry;
    private final int shadowSize;
    private final ImageFile bodies;
    private final Optional<ImageFile> shadows;
    private final Optional<ImageFile> offsets;
    private final int rows;

    CollabSheet(SpriteFiles files, AnimData.Entry entry, int shadowSize) {
        this.entry = entry;
        this.shadowSize = shadowSize;
        String bodyFile = entry.bodyFile();
        String shadowFile = entry.shadowFile();
        this.bodies = new ImageFile(files.require(bodyFile), files.describe(bodyFile));
        this.shadows = files.find(shadowFile).map(bytes -> new ImageFile(bytes, files.describe(shadowFile)));
        String offsetsFile = entry.offsetsFile();
        this.offsets = files.find(offsetsFile).map(bytes -> new ImageFile(bytes, files.describe(offsetsFile)));
        this.rows = bodies.height() >= 8 * entry.frameHeight() ? 8 : 1;
        requireSize(bodies, files.describe(bodyFile));
        shadows.ifPresent(image -> requireSize(image, files.describe(shadowFile)));
        offsets.ifPresent(image -> requireSize(image, files.describe(offsetsFile)));
    }

    private void requireSize(ImageFile image, String name) {
        int frames = entry.durations().size();
        if (image.width() < frames * entry.frameWidth() || image.height() < rows * entry.frameHeight()) {
            throw new Problem(name + " is " + image.width() + "×" + image.height() + ", too small for " + frames
                    + " frames of " + entry.frameWidth() + "×" + entry.frameHeight());
        }
    }

    /**
     * Cuts every row. A blank row is replaced by the nearest drawn one. Returns empty if all rows are blank.
     */
    Optional<Animation> allRows() {
        List<List<Frame>> cut = cut(0, rows);
        List<List<Frame>> filled = new ArrayList<>();
        for (int row = 0; row < rows; row++) {
            nearestDrawn(cut, row).ifPresent(filled::add);
        }
        return filled.isEmpty()
                ? Optional.empty()
                : Optional.of(new Animation(entry.delays(), filled, entry.hitFrame()));
    }

    /** Keeps only the row for this view, or the sheet's only row. A blank one is replaced as in {@link #allRows}. */
    Optional<Animation> oneRow(Direction view) {
        int row = Math.min(view.row(), rows - 1);
        List<Frame> frames = cut(row, 1).get(0);
        return (isDrawn(frames) ? Optional.of(frames) : allRows().map(all -> all.facing(view)))
                .map(drawn -> new Animation(entry.delays(), List.of(drawn), entry.hitFrame()));
    }

    /** Keeps the rows that face half left and half right, and this view for the others. */
    Optional<Animation> aimedRows(Direction view) {
        Map<Direction, Optional<List<Frame>>> cut = new EnumMap<>(Direction.class);
        List<List<Frame>> aimed = new ArrayList<>();
        for (Direction direction : Direction.values()) {
            Direction drawn = direction == Direction.DOWN_LEFT || direction == Direction.DOWN_RIGHT ? direction : view;
            cut.computeIfAbsent(
                            drawn,
                            fresh -> oneRow(fresh).map(row -> Strobe.steadied(aimedAt(fresh, row.facing(fresh)))))
                    .ifPresent(aimed::add);
        }
        return aimed.isEmpty() ? Optional.empty() : Optional.of(new Animation(entry.delays(), aimed, entry.hitFrame()));
    }

    /** A sheet's only row is mirrored if it strikes to the wrong side. A limb is thin, so it is on the side that has fewer pixels. */
    private List<Frame> aimedAt(Direction direction, List<Frame> row) {
        Pixels hit = row.get(entry.hitFrame()).body().pixels();
        long balance = IntStream.range(0, hit.width() * hit.height())
                .filter(i -> hit.at(i % hit.width(), i / hit.width()) != 0)
                .mapToLong(i -> 2L * (i % hit.width()) + 1 - hit.width())
                .sum();
        boolean isWrongSide = rows == 1 && direction != Direction.DOWN && direction.isLeftward() != (balance > 0);
        return isWrongSide ? row.stream().map(Frame::mirrored).toList() : row;
    }

    private static Optional<List<Frame>> nearestDrawn(List<List<Frame>> rows, int wanted) {
        for (int offset : new int[] {0, 1, -1, 2, -2, 3, -3, 4}) {
            List<Frame> row = rows.get(Math.floorMod(wanted + offset, rows.size()));
            if (isDrawn(row)) {
                return Optional.of(row);
            }
        }
        return Optional.empty();
    }

    private static boolean isDrawn(List<Frame> row) {
        for (Frame frame : row) {
            if (!frame.body().isEmpty()) {
                return true;
            }
        }
        return false;
    }

    private List<List<Frame>> cut(int firstRow, int rowCount) {
        int frameCount = entry.durations().size();
        int width = entry.frameWidth();
        int height = entry.frameHeight();
        List<Optional<BufferedImage>> images = Stream.of(Optional.of(bodies), shadows, offsets)
                .map(file -> file.map(image -> image.lines(firstRow * height, rowCount * height, frameCount * width)))
                .toList();
        List<List<Frame>> cut = new ArrayList<>();
        for (int row = 0; row < rowCount; row++) {
            List<Frame> frames = new ArrayList<>();
            for (int column = 0; column < frameCount; column++) {
                frames.add(frame(
                        cell(images.get(0), row, column),
                        cell(images.get(1), row, column),
                        cell(images.get(2), row, column)));
            }
            cut.add(frames);
        }
        return cut;
    }

    private Pixels cell(Optional<BufferedImage> sheet, int row, int column) {
        int width = entry.frameWidth();
        int height = entry.frameHeight();
        return sheet.isEmpty() ? Pixels.NONE : Pixels.of(sheet.get(), column * width, row * height, width, height);
    }

    private Frame frame(Pixels body, Pixels marks, Pixels points) {
        int groundX = body.width() / 2;
        int groundY = body.height() / 2 + GROUND_BELOW_CENTRE;
        for (int y = 0; y < marks.height(); y++) {
            for (int x = 0; x < marks.width(); x++) {
                if ((marks.at(x, y) & 0x808080) == 0x808080) {
                    groundX = x;
                    groundY = y;
                }
            }
        }
        Cutout trimmed = Cutout.trim(body, groundX, groundY);
        return new Frame(
                trimmed,
                Cutout.trim(marks.recoloured(this::shadowColour), groundX, groundY),
                BodyPoints.marked(points, groundX, groundY, trimmed));
    }

    /**
     * Green marks are always shadow, red ones from ShadowSize 1, and blue ones at 2. Real files have inexact colours.
     */
    private int shadowColour(int mark) {
        boolean shaded = Pixels.green(mark) >= 128
                || (Pixels.red(mark) >= 128 && shadowSize >= 1)
                || (Pixels.blue(mark) >= 128 && shadowSize >= 2);
        return shaded ? SHADOW_COLOUR : 0;
    }
}
