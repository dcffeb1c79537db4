package bandmate.pet.figure;

import bandmate.terminal.image.Colours;
import bandmate.terminal.image.Pixels;
import bandmate.terminal.scene.Glyphs;
import java.util.Arrays;

/**
 * Chooses a glyph and two of the drawing's own colours for each cell. Averaged colours would blur the drawing.
 */
final class CellFitter {
    /**
     * The error for painting a transparent pixel, or omitting an opaque one, on a scale where black for white is 1.
     */
    private static final double SILHOUETTE_ERROR = 0.58;

    /**
     * Errors closer than this count as equal. Rounding could otherwise make a symmetric face asymmetric.
     */
    private static final double EPSILON = 1e-7;

    /**
     * The limit for one cell. Smooth art has many more colours, and each extra one is mapped to the nearest of these.
     */
    private static final int MAX_COLOURS = 12;

    /**
     * The fitted dots, from row 0, and their error against the drawing. {@code left} is in dots from column 0.
     */
    record Fit(Pixels dots, int left, double error) {}

    private final int dotRows;
    private final int dots;
    private final int[] shapes;
    private final int[] colours = new int[MAX_COLOURS];
    private final double[][] amounts;
    private final double[][] errors;
    private int count;

    CellFitter(Glyphs glyphs) {
        this.dotRows = glyphs.rows();
        this.dots = Glyphs.COLUMNS * dotRows;
        this.shapes =
                glyphs.characters().keySet().stream().mapToInt(shape -> shape).toArray();
        this.amounts = new double[MAX_COLOURS][dots];
        this.errors = new double[MAX_COLOURS][dots + 1];
    }

    Fit fit(WeightedArt art, CellGrid grid, int rows) {
        int first = grid.firstColumnOf(art.source());
        int columns = grid.endColumnOf(art.source()) - first;
        int width = columns * Glyphs.COLUMNS;
        int[] argb = new int[width * rows * dotRows];
        int[] cell = new int[dots];
        double error = lostOutside(art, grid, rows);
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                sample(art, grid, first + column, row);
                error += count == 1 ? 0 : choose(cell);
                for (int dot = 0; dot < dots && count > 1; dot++) {
                    argb[(row * dotRows + dot / 2) * width + column * Glyphs.COLUMNS + dot % 2] = cell[dot];
                }
            }
        }
        return new Fit(new Pixels(width, rows * dotRows, argb), first * Glyphs.COLUMNS, error);
    }

    private static double lostOutside(WeightedArt art, CellGrid grid, int rows) {
        double lost = 0;
        for (int y = art.source().top(); y < art.source().bottom(); y++) {
            double outside = 1 - Math.max(0, overlap(y, grid.top(), grid.top() + rows * grid.cellHeight()));
            for (int x = art.source().left(); outside > 0 && x < art.source().right(); x++) {
                lost += art.colourAt(x, y) == 0 ? 0 : outside * SILHOUETTE_ERROR * art.weightAt(x, y);
            }
        }
        return lost;
    }

    /**
     * Measures how much of each colour lies under each dot. The first colour is always transparent.
     */
    private void sample(WeightedArt art, CellGrid grid, int column, int row) {
        count = 0;
        indexOf(0);
        for (int dot = 0; dot < dots; dot++) {
            double left = grid.left() + (column + dot % 2 / 2.0) * grid.cellWidth();
            double right = left + grid.cellWidth() / 2;
            int dotRow = dot / 2;
            double top = grid.top() + (row + (double) dotRow / dotRows) * grid.cellHeight();
            double bottom = top + grid.cellHeight() / dotRows;
            for (int y = (int) Math.floor(top + EPSILON); y < bottom - EPSILON; y++) {
                for (int x = (int) Math.floor(left + EPSILON); x < right - EPSILON; x++) {
                    int source = grid.sourceColumn(x);
                    amounts[indexOf(art.colourAt(source, y))][dot] +=
                            overlap(x, left, right) * overlap(y, top, bottom) * art.weightAt(source, y);
                }
            }
        }
    }

    private static double overlap(int pixel, double from, double to) {
        return Math.min(pixel + 1, to) - Math.max(pixel, from);
    }

    private int indexOf(int colour) {
        for (int i = 0; i < count; i++) {
            if (colours[i] == colour) {
                return i;
            }
        }
        if (count < MAX_COLOURS) {
            Arrays.fill(amounts[count], 0);
            colours[count] = colour;
            return count++;
        }
        int nearest = 1;
        for (int i = 2; i < count; i++) {
            nearest = Colours.distance(colours[i], colour) < Colours.distance(colours[nearest], colour) ? i : nearest;
        }
        return nearest;
    }

    /**
     * Fills {@code cell} with the best glyph's dots, and returns its error. The foreground is never transparent.
     */
    private double choose(int[] cell) {
        measureErrors();
        double minError = Double.MAX_VALUE;
        for (int shape : shapes) {
            int foreground = 0;
            int background = 0;
            double foregroundError = Double.MAX_VALUE;
            double backgroundError = Double.MAX_VALUE;
            for (int i = 0; i < count; i++) {
                double inside = 0;
                for (int left = shape; left != 0; left &= left - 1) {
                    inside += errors[i][Integer.numberOfTrailingZeros(left)];
                }
                if (i > 0 && isBetter(inside, colours[i], foregroundError, foreground)) {
                    foregroundError = inside;
                    foreground = colours[i];
                }
                if (isBetter(errors[i][dots] - inside, colours[i], backgroundError, background)) {
                    backgroundError = errors[i][dots] - inside;
                    background = colours[i];
                }
            }
            if (foregroundError + backgroundError < minError - EPSILON) {
                minError = foregroundError + backgroundError;
                for (int dot = 0; dot < dots; dot++) {
                    cell[dot] = (shape >> dot & 1) == 1 ? foreground : background;
                }
            }
        }
        return minError;
    }

    /**
     * Ties are broken by colour value, not by order, because a mirrored cell finds its colours in the opposite order.
     */
    private static boolean isBetter(double error, int colour, double bestError, int best) {
        return error < bestError - EPSILON || (error < bestError + EPSILON && colour < best);
    }

    /**
     * Computes the error of painting each dot in each colour. The last entry for a colour is its total over all dots.
     */
    private void measureErrors() {
        for (int given = 0; given < count; given++) {
            Arrays.fill(errors[given], 0);
            for (int real = 0; real < count; real++) {
                double distance = given == real
                        ? 0
                        : given == 0 || real == 0 ? SILHOUETTE_ERROR : Colours.distance(colours[given], colours[real]);
                for (int dot = 0; dot < dots; dot++) {
                    errors[given][dot] += distance * amounts[real][dot];
                    errors[given][dots] += distance * amounts[real][dot];
                }
            }
        }
    }
}
