package bandmate.terminal.graphics;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.terminal.image.Colours;
import bandmate.terminal.scene.CellSize;
import bandmate.terminal.tty.Protocol;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/**
 * A pixel screen that decodes the painters' output by the protocols' rules, using none of our encoding code.
 */
final class DecodingScreen {
    static final int COLUMNS = 80;
    static final int ROWS = 12;

    private static final Pattern TOKEN =
            Pattern.compile("\033_G(?<keys>[^;\033]*);?(?<data>[^\033]*)\033\\\\|\033P0;1q(?<sixel>[^\033]*)\033\\\\"
                    + "|\033\\]1337;File=(?<file>[^:]*):(?<png>[^\007]*)\007|\033\\[(?<numbers>[?\\d;]*)(?<verb>[a-zA-Z])"
                    + "|\033[78]|\\x{10EEEE}(?<marks>\\p{M}*)|[^\033]");
    private static final Pattern SIXEL =
            Pattern.compile("\"[\\d;]+|#(\\d+)(?:;2;(\\d+);(\\d+);(\\d+))?|(?:!(\\d+))?([?-~])|[$-]");

    private record Placement(long image, long id, int x, int y) {}

    final Map<Long, BufferedImage> uploaded = new HashMap<>();
    int uploads;
    int row;
    int column;
    private final CellSize cell;
    private final int[] pixels;
    private final List<Placement> placements = new ArrayList<>();
    private final EmulatedTerminal terminal;
    private final StringBuilder chunks = new StringBuilder();
    private Map<String, String> upload = Map.of();
    private int[] saved = {0, 0};
    private int foreground;
    private int background;
    private long placeholderImage;
    private int placeholderRow;
    private int placeholderColumn;

    DecodingScreen(EmulatedTerminal terminal, CellSize cell) {
        this.terminal = terminal;
        this.cell = cell;
        this.pixels = new int[COLUMNS * cell.width() * ROWS * cell.height()];
    }

    /** 0 where nothing is drawn. */
    int at(int x, int y) {
        int colour = pixels[y * COLUMNS * cell.width() + x];
        for (Placement placed : placements) {
            int above = pixelOf(uploaded.get(placed.image()), x - placed.x(), y - placed.y());
            colour = above == 0 ? colour : above;
        }
        return colour;
    }

    private static int pixelOf(BufferedImage image, int x, int y) {
        boolean inside = x >= 0 && y >= 0 && x < image.getWidth() && y < image.getHeight();
        return inside && image.getRGB(x, y) >>> 24 != 0 ? image.getRGB(x, y) : 0;
    }

    void write(String text) throws IOException {
        Matcher token = TOKEN.matcher(text);
        for (int at = 0; at < text.length(); at = token.end()) {
            assertThat(token.region(at, text.length()).lookingAt())
                    .as("a known sequence at %d", at)
                    .isTrue();
            if (token.group("keys") != null) {
                kitty(keysOf(token.group("keys"), ","), token.group("data"));
            } else if (token.group("sixel") != null) {
                require(Protocol.SIXEL);
                sixel(token.group("sixel"));
            } else if (token.group("png") != null) {
                require(Protocol.ITERM2);
                inlineImage(keysOf(token.group("file"), ";"), decode(token.group("png")));
            } else if (token.group("verb") != null) {
                control(token.group("verb").charAt(0), token.group("numbers"));
            } else if (token.group("marks") != null) {
                require(Protocol.KITTY_PLACEHOLDER);
                placeholder(token.group("marks"));
            } else {
                character(token.group());
            }
        }
    }

    private void require(Protocol protocol) {
        assertThat(terminal.protocols)
                .as("what %s shows, where the rest is junk", terminal)
                .contains(protocol);
    }

    private static Map<String, String> keysOf(String text, String separator) {
        return Stream.of(text.split(separator))
                .map(pair -> pair.split("="))
                .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1]));
    }

    private static BufferedImage decode(String base64) throws IOException {
        return ImageIO.read(new ByteArrayInputStream(Base64.getDecoder().decode(base64)));
    }

    private void kitty(Map<String, String> keys, String data) throws IOException {
        require(Protocol.KITTY);
        assertThat(keys).containsEntry("q", "2");
        assertThat(data.length()).isLessThanOrEqualTo(4096);
        long image = Long.parseLong(keys.getOrDefault("i", "0"));
        switch (keys.getOrDefault("a", "more")) {
            case "p" -> place(image, keys);
            case "d" -> delete(image, keys);
            default -> {
                upload = keys.containsKey("a") ? keys : upload;
                chunks.append(data);
                if (keys.get("m").equals("0")) {
                    uploaded.put(Long.parseLong(upload.get("i")), decode(chunks.toString()));
                    uploads++;
                    chunks.setLength(0);
                }
            }
        }
    }

    private void place(long image, Map<String, String> keys) {
        long id = Long.parseLong(keys.get("p"));
        boolean warp = terminal.faults.contains(EmulatedTerminal.Fault.KEEPS_OLD_PLACE_AND_IGNORES_OFFSET);
        boolean shared = terminal.faults.contains(EmulatedTerminal.Fault.SHARES_PLACEMENT_IDS);
        placements.removeIf(old -> !warp && old.id() == id && (shared || old.image() == image));
        if (uploaded.containsKey(image)) {
            int offset = warp ? 0 : Integer.parseInt(keys.getOrDefault("X", "0"));
            placements.add(new Placement(image, id, column * cell.width() + offset, row * cell.height()));
        }
    }

    private void delete(long image, Map<String, String> keys) {
        placements.removeIf(
                old -> old.image() == image && (!keys.containsKey("p") || old.id() == Long.parseLong(keys.get("p"))));
        if (keys.get("d").equals("I")
                || terminal.faults.contains(EmulatedTerminal.Fault.FREES_AT_ANY_DELETE)
                || (terminal.faults.contains(EmulatedTerminal.Fault.FREES_UNLESS_PLACEMENT_IS_NAMED)
                        && !keys.containsKey("p"))) {
            uploaded.remove(image);
        }
        if (keys.get("d").equals("I") && terminal.faults.contains(EmulatedTerminal.Fault.FREES_ALL_UNPLACED_IMAGES)) {
            uploaded.keySet().removeIf(id -> placements.stream().noneMatch(placed -> placed.image() == id));
        }
    }

    private void placeholder(String marks) {
        placeholderColumn++;
        if (!marks.isEmpty()) {
            placeholderRow = numberOf(marks.charAt(0));
            placeholderColumn = numberOf(marks.charAt(1));
            placeholderImage = (long) numberOf(marks.charAt(2)) << 24 | foreground;
        }
        BufferedImage image = uploaded.get(placeholderImage);
        paintCell((x, y) -> pixelOf(image, placeholderColumn * cell.width() + x, placeholderRow * cell.height() + y));
    }

    private static int numberOf(char mark) {
        return IntStream.range(0, 256)
                .filter(number -> PlaceholderPainter.diacritic(number) == mark)
                .findFirst()
                .orElseThrow();
    }

    private void inlineImage(Map<String, String> keys, BufferedImage image) {
        assertThat(image.getWidth()).isEqualTo(Integer.parseInt(keys.get("width")) * cell.width());
        assertThat(image.getHeight()).isEqualTo(Integer.parseInt(keys.get("height")) * cell.height());
        for (int pixel = 0; pixel < image.getWidth() * image.getHeight(); pixel++) {
            int colour = pixelOf(image, pixel % image.getWidth(), pixel / image.getWidth());
            if (colour != 0) {
                set(pixel % image.getWidth(), pixel / image.getWidth(), colour);
            }
        }
        row += Integer.parseInt(keys.get("height"));
    }

    private void sixel(String data) {
        Map<String, Integer> registers = new HashMap<>();
        int colour = 0;
        int x = 0;
        int y = 0;
        for (Matcher part = SIXEL.matcher(data); part.find(); ) {
            if (part.group(2) != null) {
                registers.put(
                        part.group(1),
                        Colours.opaque(
                                2.55 * Integer.parseInt(part.group(2)),
                                2.55 * Integer.parseInt(part.group(3)),
                                2.55 * Integer.parseInt(part.group(4))));
            } else if (part.group(1) != null) {
                colour = registers.get(part.group(1));
            } else if (part.group(6) != null) {
                for (int end = x + (part.group(5) == null ? 1 : Integer.parseInt(part.group(5))); x < end; x++) {
                    for (int bit = 0; bit < 6; bit++) {
                        if (((part.group(6).charAt(0) - '?') >> bit & 1) == 1) {
                            set(x, y + bit, colour);
                        }
                    }
                }
            } else {
                x = 0;
                y += part.group().equals("-") ? 6 : 0;
            }
        }
        row += (y + 6) / cell.height();
    }

    private void control(char verb, String parameters) {
        int[] numbers = Stream.of(parameters.split("[?;]"))
                .filter(part -> !part.isEmpty())
                .mapToInt(Integer::parseInt)
                .toArray();
        switch (verb) {
            case 'A' -> row -= numbers[0];
            case 'B' -> row += numbers[0];
            case 'G' -> column = numbers[0] - 1;
            case 'H' -> {
                row = numbers[0] - 1;
                column = numbers[1] - 1;
            }
            case 'X' -> erase(column, column + numbers[0]);
            case 'K' -> erase(0, COLUMNS);
            case 'm' -> style(numbers);
            case 'r' -> assertThat(parameters).as("no scroll region is set").isEmpty();
            default -> assertThat(parameters).isIn("?7", "?2026");
        }
    }

    private void style(int[] numbers) {
        int colour = numbers.length == 5
                ? Colours.opaque(numbers[2], numbers[3], numbers[4])
                : numbers.length == 3 ? numbers[2] : 0;
        // Colour 0 of the sixteen is black, and not the absence of one.
        colour = numbers.length == 3 && colour == 0 ? Colours.BLACK : colour;
        assertThat(numbers.length < 5 || terminal != EmulatedTerminal.SCREEN)
                .as("24-bit colour")
                .isTrue();
        foreground = numbers.length == 0 || numbers[0] == 38 ? colour : foreground;
        background = numbers.length == 0 || numbers[0] == 48 || numbers[0] == 49 ? colour : background;
    }

    private void character(String text) {
        switch (text) {
            case "\0337" -> saved = new int[] {row, column};
            case "\0338" -> {
                row = saved[0];
                column = saved[1];
            }
            case "\r" -> column = 0;
            default -> {
                int character = text.codePointAt(0);
                assertThat(character).as("a glyph that %s draws", terminal).matches(terminal::draws);
                paintCell((x, y) -> BlockGlyphs.covers(character, (x + 0.5) / cell.width(), (y + 0.5) / cell.height())
                        ? foreground
                        : background);
            }
        }
    }

    private void erase(int from, int to) {
        int kept = column;
        for (column = from; column < to; ) {
            paintCell((x, y) -> 0);
        }
        column = kept;
    }

    private void paintCell(BiFunction<Integer, Integer, Integer> colourAt) {
        for (int pixel = 0; pixel < cell.width() * cell.height(); pixel++) {
            set(pixel % cell.width(), pixel / cell.width(), colourAt.apply(pixel % cell.width(), pixel / cell.width()));
        }
        column++;
    }

    private void set(int x, int y, int colour) {
        pixels[(row * cell.height() + y) * COLUMNS * cell.width() + column * cell.width() + x] = colour;
    }
}
