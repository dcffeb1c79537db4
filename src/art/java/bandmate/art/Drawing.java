package bandmate.art;

import java.awt.Rectangle;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Palette letters placed around an origin, which for a sprite is its ground point. */
record Drawing(Map<Spot, Character> letters) {
    static final Drawing EMPTY = new Drawing(Map.of());

    private static final char CLEAR = '.';
    private static final char OUTLINE = 'o';
    /**
     * The palette letters that swap when a drawing is mirrored. Each maps to the letter below it in OTHER_SIDES.
     */
    private static final String SIDES = "AabMmn";

    private static final String OTHER_SIDES = "MmnAab";

    static Drawing ofGrid(List<String> rows) {
        Map<Spot, Character> letters = new HashMap<>();
        for (int y = 0; y < rows.size(); y++) {
            String row = rows.get(y);
            for (int x = 0; x < row.length(); x++) {
                if (row.charAt(x) != CLEAR) {
                    letters.put(new Spot(x, y), row.charAt(x));
                }
            }
        }
        return new Drawing(letters);
    }

    Drawing shifted(int dx, int dy) {
        return moved(spot -> spot.plus(dx, dy));
    }

    /**
     * Makes the drawing taller, by repeating whichever of these lines has the fewest outline pixels.
     */
    Drawing stretched(List<Integer> lines, int more) {
        int line = Collections.min(
                lines,
                Comparator.comparing(y -> letters.entrySet().stream()
                        .filter(spot -> spot.getKey().y() == y && spot.getValue() == OUTLINE)
                        .count()));
        Map<Spot, Character> taller = new HashMap<>();
        letters.forEach((spot, letter) -> {
            for (int lift = spot.y() < line ? more : 0; lift <= (spot.y() > line ? 0 : more); lift++) {
                taller.put(spot.plus(0, -lift), letter);
            }
        });
        return new Drawing(taller);
    }

    Drawing flipped() {
        return moved(spot -> new Spot(-spot.x(), spot.y()));
    }

    /** A quarter turn clockwise about the origin. */
    Drawing turned() {
        return moved(spot -> new Spot(-spot.y(), spot.x()));
    }

    /** Flips the shape but leaves the marking on the creature's own left, as a real turn would. */
    Drawing otherSide() {
        Map<Spot, Character> swapped = new HashMap<>(letters);
        swapped.replaceAll((spot, letter) -> {
            int side = SIDES.indexOf(letter);
            return side < 0 ? letter : OTHER_SIDES.charAt(side);
        });
        return new Drawing(swapped).flipped();
    }

    /**
     * Adds an outline wherever there is none, so that it is never doubled.
     */
    Drawing outlined() {
        Map<Spot, Character> outlined = new HashMap<>(letters);
        letters.forEach((spot, letter) -> {
            if (letter != OUTLINE) {
                for (Spot next : List.of(spot.plus(1, 0), spot.plus(-1, 0), spot.plus(0, 1), spot.plus(0, -1))) {
                    outlined.putIfAbsent(next, OUTLINE);
                }
            }
        });
        return new Drawing(outlined);
    }

    Drawing under(Drawing top) {
        Map<Spot, Character> both = new HashMap<>(letters);
        both.putAll(top.letters);
        return new Drawing(both);
    }

    Rectangle bounds() {
        return letters.keySet().stream()
                .map(spot -> new Rectangle(spot.x(), spot.y(), 1, 1))
                .reduce(Rectangle::union)
                .orElseThrow();
    }

    private Drawing moved(UnaryOperator<Spot> move) {
        Map<Spot, Character> moved = new HashMap<>();
        letters.forEach((spot, letter) -> moved.put(move.apply(spot), letter));
        return new Drawing(moved);
    }
}
