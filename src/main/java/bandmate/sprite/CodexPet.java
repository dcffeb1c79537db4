package bandmate.sprite;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import bandmate.Problem;
import bandmate.behaviour.Clip;
import bandmate.behaviour.Direction;
import bandmate.text.Json;
import bandmate.text.Words;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A pet in the format of the Codex CLI: a manifest beside one sheet of equal cells. */
final class CodexPet implements SpriteSource {
    static final String MANIFEST = "pet.json";

    private static final int FIRST_LOOK_ROW = 9;
    private static final int LOOKS = 16;
    private static final int MOST_FRAMES = 256;
    /** Soft edges and stray specks would otherwise count as the body's extent. */
    private static final int FAINTEST_ALPHA = 16;

    private record Manifest(
            @Nullable String id,
            @Nullable String displayName,
            @Nullable String spritesheetPath,
            int spriteVersionNumber,
            @Nullable Grid frame,
            @Nullable Map<String, CustomRow> animations) {}

    private record Grid(
            @Nullable Integer width,
            @Nullable Integer height,
            @Nullable Integer columns) {}

    private record CustomRow(
            @Nullable List<Integer> frames, @Nullable Double fps) {}

    private final SpriteFiles files;
    private final Manifest manifest;
    private final int cellWidth;
    private final int cellHeight;
    private final int columns;

    CodexPet(SpriteFiles files) {
        this.files = files;
        this.manifest = Json.read(Manifest.class, new String(files.require(MANIFEST), UTF_8), files.describe(MANIFEST));
        Grid frame = requireNonNullElse(manifest.frame(), new Grid(null, null, null));
        this.cellWidth = requireNonNullElse(frame.width(), 192);
        this.cellHeight = requireNonNullElse(frame.height(), 208);
        this.columns = requireNonNullElse(frame.columns(), 8);
        if (Math.min(columns, Math.min(cellWidth, cellHeight)) < 1 || columns > MOST_FRAMES) {
            throw refusal("frame's width and height must be at least 1, and its columns from 1 to " + MOST_FRAMES);
        }
    }

    @Override
    public Optional<String> name() {
        return Optional.ofNullable(manifest.displayName()).or(() -> Optional.ofNullable(manifest.id()));
    }

    @Override
    public Sprite load() {
        String file = requireNonNullElse(manifest.spritesheetPath(), "spritesheet.webp");
        if (ZipContents.escapes(file)) {
            throw refusal("spritesheetPath must stay inside the pet's folder");
        }
        BufferedImage sheet = new ImageFile(files.require(file), files.describe(file)).whole();
        Standing standing = Standing.under(
                cellsOf(CodexRow.IDLE).stream().map(index -> cell(sheet, index)).toList(), files.describe(file));
        Map<Integer, Frame> cut = new HashMap<>();
        IntFunction<Frame> frameAt = index -> cut.computeIfAbsent(index, at -> standing.frame(cell(sheet, at)));

        Map<CodexRow, Animation> rows = new EnumMap<>(CodexRow.class);
        for (CodexRow row : CodexRow.values()) {
            List<Frame> frames = cellsOf(row).stream().map(frameAt::apply).toList();
            if (frames.stream().anyMatch(frame -> !frame.body().isEmpty())) {
                rows.put(row, new Animation(delaysOf(row, frames.size()), List.of(frames)));
            }
        }
        return new Sprite(clips(rows, frameAt), 0, Set.of(CodexRow.WAITING.clip()), Map.of());
    }

    private Map<Clip, Animation> clips(Map<CodexRow, Animation> rows, IntFunction<Frame> frameAt) {
        Map<Clip, Animation> clips = new EnumMap<>(Clip.class);
        rows.forEach((row, animation) -> clips.put(row.clip(), animation));
        clips.remove(Clip.WALK);
        Animation idle = requireNonNull(rows.get(CodexRow.IDLE));
        List<Frame> front = idle.facing(Direction.DOWN);
        clips.put(Clip.SLEEP, new Animation(new double[] {1000}, List.of(List.of(mostStill(front)))));
        Animation right = rows.get(CodexRow.RUNNING_RIGHT);
        Animation left = rows.get(CodexRow.RUNNING_LEFT);
        if (right == null || left == null) {
            return clips;
        }
        Animation walk = new Animation(
                right.delays(),
                eightWays(way -> repeated((way.row() <= Direction.UP.row() ? right : left).facing(way), right)));
        clips.put(Clip.WALK, walk);
        clips.put(
                Clip.ROTATE,
                Animation.turn(way -> isSideways(way) ? walk.facing(way).get(0) : front.get(0)));
        if (manifest.spriteVersionNumber() >= 2) {
            clips.put(Clip.IDLE, new Animation(idle.delays(), eightWays(way -> {
                // The looks run clockwise from up, and our directions the other way from down.
                Frame look = frameAt.apply(FIRST_LOOK_ROW * columns + Math.floorMod(LOOKS / 2 - 2 * way.row(), LOOKS));
                return way == Direction.DOWN || look.body().isEmpty() ? front : repeated(List.of(look), idle);
            })));
        }
        return clips;
    }

    /** The format has no sleep. The lowest idle frame is the nearest thing to it: a breath out, often a blink. */
    private static Frame mostStill(List<Frame> idle) {
        return idle.stream()
                .filter(frame -> !frame.body().isEmpty())
                .max(Comparator.comparing(frame -> frame.body().top()))
                .orElseThrow();
    }

    private static boolean isSideways(Direction way) {
        return way == Direction.LEFT || way == Direction.RIGHT;
    }

    private static List<List<Frame>> eightWays(Function<Direction, List<Frame>> row) {
        return Stream.of(Direction.values()).map(row).toList();
    }

    private static List<Frame> repeated(List<Frame> frames, Animation asLongAs) {
        return IntStream.range(0, asLongAs.delays().length)
                .mapToObj(index -> frames.get(index % frames.size()))
                .toList();
    }

    private Optional<CustomRow> custom(CodexRow row) {
        return Optional.ofNullable(manifest.animations()).map(rows -> rows.get(Words.of(row)));
    }

    private List<Integer> cellsOf(CodexRow row) {
        List<Integer> listed = custom(row).map(CustomRow::frames).orElse(List.of());
        if (listed.size() > MOST_FRAMES || !listed.stream().allMatch(cell -> cell != null && cell >= 0)) {
            throw refusal(Words.of(row) + "'s frames must be at most " + MOST_FRAMES + " cell numbers");
        }
        return listed.isEmpty()
                ? IntStream.range(0, Math.min(columns, row.delays().length))
                        .mapToObj(column -> row.row() * columns + column)
                        .toList()
                : listed;
    }

    private double[] delaysOf(CodexRow row, int frames) {
        Optional<CustomRow> custom = custom(row).filter(given -> given.frames() != null || given.fps() != null);
        if (custom.isEmpty()) {
            return Arrays.copyOf(row.delays(), frames);
        }
        double[] delays = new double[frames];
        Arrays.fill(
                delays,
                1000 / Math.max(0.1, Math.min(60, custom.map(CustomRow::fps).orElse(8.0))));
        return delays;
    }

    /** Blank beyond the sheet's edge. */
    private Pixels cell(BufferedImage sheet, int index) {
        long left = (long) (index % columns) * cellWidth;
        long top = (long) (index / columns) * cellHeight;
        if (left + cellWidth > sheet.getWidth() || top + cellHeight > sheet.getHeight()) {
            return Pixels.NONE;
        }
        return Pixels.of(sheet, (int) left, (int) top, cellWidth, cellHeight)
                .recoloured(colour -> Pixels.alpha(colour) < FAINTEST_ALPHA ? 0 : colour);
    }

    private Problem refusal(String why) {
        return new Problem(files.describe(MANIFEST) + ": " + why);
    }
}
