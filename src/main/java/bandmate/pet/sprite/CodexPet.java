package bandmate.pet.sprite;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import bandmate.base.PlainText;
import bandmate.base.Problem;
import bandmate.base.Words;
import bandmate.base.json.Json;
import bandmate.pet.model.Clip;
import bandmate.pet.model.Direction;
import bandmate.terminal.image.Pixels;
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

    static final List<String> MANIFESTS = List.of(MANIFEST, "avatar.json");
    static final List<String> SHEETS = List.of("spritesheet.webp", "spritesheet.png");

    private static final int FIRST_LOOK_ROW = 9;
    private static final int LOOKS = 16;
    private static final int MAX_FRAMES = 256;
    /**
     * Fainter pixels are dropped, so that soft edges and stray specks do not enlarge the body's bounds.
     */
    private static final int MIN_ALPHA = 16;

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
    private final String manifestName;
    private final Optional<String> namedSheet;
    private CodexGrid grid;

    /**
     * The manifest is optional. {@code namedSheet} is the sheet's file name, if the user gave a path to it.
     */
    CodexPet(SpriteFiles files, Optional<String> namedSheet) {
        this.files = files;
        this.namedSheet = namedSheet;
        this.manifestName = MANIFESTS.stream()
                .filter(name -> files.find(name).isPresent())
                .findFirst()
                .orElse(MANIFEST);
        this.manifest = Json.read(
                Manifest.class,
                files.find(manifestName).map(bytes -> new String(bytes, UTF_8)).orElse("{}"),
                files.describe(manifestName));
        Grid frame = requireNonNullElse(manifest.frame(), new Grid(null, null, null));
        this.grid = new CodexGrid(
                requireNonNullElse(frame.width(), CodexGrid.DEFAULT.cellWidth()),
                requireNonNullElse(frame.height(), CodexGrid.DEFAULT.cellHeight()),
                requireNonNullElse(frame.columns(), CodexGrid.DEFAULT.columns()));
        if (Math.min(grid.columns(), Math.min(grid.cellWidth(), grid.cellHeight())) < 1
                || grid.columns() > MAX_FRAMES) {
            throw manifestError("frame's width and height must be at least 1, and its columns from 1 to " + MAX_FRAMES);
        }
    }

    @Override
    public SpriteFiles files() {
        return files;
    }

    @Override
    public Optional<String> name() {
        return Stream.of(manifest.displayName(), manifest.id())
                .filter(name -> name != null && !PlainText.of(name).isBlank())
                .findFirst();
    }

    @Override
    public Sprite load() {
        String file = namedSheet
                .or(() -> Optional.ofNullable(manifest.spritesheetPath())
                        .map(path -> path.strip().replace('\\', '/').replaceFirst("^\\./", ""))
                        .filter(path -> !path.isEmpty()))
                .or(() -> SHEETS.stream()
                        .filter(name -> files.find(name).isPresent())
                        .findFirst())
                .orElse(SHEETS.get(0));
        if (ZipContents.escapes(file)) {
            throw manifestError("spritesheetPath must stay inside the pet's folder");
        }
        BufferedImage sheet = new ImageFile(files.require(file), files.describe(file)).whole();
        grid = grid.fittedTo(
                        sheet.getWidth(),
                        sheet.getHeight(),
                        manifest.frame() != null && manifest.frame().width() != null)
                .orElseThrow(() -> new Problem(files.describe(file) + " is " + sheet.getWidth() + "×"
                        + sheet.getHeight() + ", which is not " + grid.columns()
                        + " columns and 9 or 11 rows of cells. Give their size as \"frame\" in " + MANIFEST));
        GroundPoint ground = GroundPoint.under(
                cellsOf(CodexRow.IDLE).stream().map(index -> cell(sheet, index)).toList(), files.describe(file));
        Map<Integer, Frame> framesByCell = new HashMap<>();
        IntFunction<Frame> frameAt = index -> framesByCell.computeIfAbsent(index, at -> ground.frame(cell(sheet, at)));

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
        clips.put(Clip.SLEEP, new Animation(new double[] {1000}, List.of(List.of(sleepFrame(front)))));
        Animation right = rows.get(CodexRow.RUNNING_RIGHT);
        Animation left = rows.get(CodexRow.RUNNING_LEFT);
        if (right == null || left == null) {
            return clips;
        }
        Animation walk = new Animation(
                right.delays(),
                forEachDirection(direction ->
                        repeated((direction.row() <= Direction.UP.row() ? right : left).facing(direction), right)));
        clips.put(Clip.WALK, walk);
        clips.put(
                Clip.ROTATE,
                Animation.turn(direction ->
                        isSideways(direction) ? walk.facing(direction).get(0) : front.get(0)));
        if (manifest.spriteVersionNumber() >= 2 || files.find(manifestName).isEmpty()) {
            clips.put(Clip.IDLE, new Animation(idle.delays(), forEachDirection(direction -> {
                // Codex orders its look cells clockwise from up. Our directions run anticlockwise from down.
                Frame look = frameAt.apply(
                        FIRST_LOOK_ROW * grid.columns() + Math.floorMod(LOOKS / 2 - 2 * direction.row(), LOOKS));
                return direction == Direction.DOWN || look.body().isEmpty() ? front : repeated(List.of(look), idle);
            })));
        }
        return clips;
    }

    /**
     * The format has no sleep animation. The lowest idle frame is the closest match: the pet has breathed out, and often blinks.
     */
    private static Frame sleepFrame(List<Frame> idle) {
        return idle.stream()
                .filter(frame -> !frame.body().isEmpty())
                .max(Comparator.comparing(frame -> frame.body().top()))
                .orElseThrow();
    }

    private static boolean isSideways(Direction direction) {
        return direction == Direction.LEFT || direction == Direction.RIGHT;
    }

    private static List<List<Frame>> forEachDirection(Function<Direction, List<Frame>> row) {
        return Stream.of(Direction.values()).map(row).toList();
    }

    private static List<Frame> repeated(List<Frame> frames, Animation lengthOf) {
        return IntStream.range(0, lengthOf.delays().length)
                .mapToObj(index -> frames.get(index % frames.size()))
                .toList();
    }

    private Optional<CustomRow> custom(CodexRow row) {
        return Optional.ofNullable(manifest.animations()).map(rows -> rows.get(Words.of(row)));
    }

    private List<Integer> cellsOf(CodexRow row) {
        List<Integer> listed = custom(row).map(CustomRow::frames).orElse(List.of());
        if (listed.size() > MAX_FRAMES || !listed.stream().allMatch(cell -> cell != null && cell >= 0)) {
            throw manifestError(Words.of(row) + "'s frames must be at most " + MAX_FRAMES + " cell numbers");
        }
        return listed.isEmpty()
                ? IntStream.range(0, Math.min(grid.columns(), row.delays().length))
                        .mapToObj(column -> row.row() * grid.columns() + column)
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

    /**
     * Returns an empty image for a cell outside the sheet.
     */
    private Pixels cell(BufferedImage sheet, int index) {
        long left = (long) (index % grid.columns()) * grid.cellWidth();
        long top = (long) (index / grid.columns()) * grid.cellHeight();
        if (left + grid.cellWidth() > sheet.getWidth() || top + grid.cellHeight() > sheet.getHeight()) {
            return Pixels.NONE;
        }
        return Pixels.of(sheet, (int) left, (int) top, grid.cellWidth(), grid.cellHeight())
                .recoloured(colour -> Pixels.alpha(colour) < MIN_ALPHA ? 0 : colour);
    }

    private Problem manifestError(String why) {
        return new Problem(files.describe(manifestName) + ": " + why);
    }
}
