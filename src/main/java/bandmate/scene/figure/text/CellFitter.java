package bandmate.scene.figure.text;

import bandmate.image.Colours;
import bandmate.scene.Glyphs;
import bandmate.sprite.Pixels;
import java.util.Arrays;

/** Fits a glyph and two of the drawing's own colours to each cell. Means of colours would blur it. */
final class CellFitter {
    /** How wrong it is to paint what is clear, or to leave clear what is not, where black for white is 1. */
    private static final double SILHOUETTE = 0.58;

    /** Cells that differ only by rounding must come out alike, or a face would lose its symmetry. */
    private static final double TIE = 1e-7;

    /** Smooth art has far more in a cell, and its others count as the nearest of these. */
    private static final int MOST_COLOURS = 12;

    /** The dots of the rows from 0, and how far they are from the drawing. {@code left} is in dots from column 0. */
    record Fit(Pixels dots, int left, double error) {}

    private final int dotRows;
    private final int dots;
    private final int[] shapes;
    private final int[] colours = new int[MOST_COLOURS];
    private final double[][] amounts;
    private final double[][] errors;
    private int count;

    CellFitter(Glyphs glyphs) {
        this.dotRows = glyphs.rows();
        this.dots = Glyphs.COLUMNS * dotRows;
        this.shapes =
                glyphs.characters().keySet().stream().mapToInt(shape -> shape).toArray();
        this.amounts = new double[MOST_COLOURS][dots];
        this.errors = new double[MOST_COLOURS][dots + 1];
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
                lost += art.colourAt(x, y) == 0 ? 0 : outside * SILHOUETTE * art.weightAt(x, y);
            }
        }
        return lost;
    }

    /** Finds how much of each colour lies under each dot. The first colour is always clear. */
    private void sample(WeightedArt art, CellGrid grid, int column, int row) {
        count = 0;
        indexOf(0);
        for (int dot = 0; dot < dots; dot++) {
            double left = grid.left() + (column + dot % 2 / 2.0) * grid.cellWidth();
            double right = left + grid.cellWidth() / 2;
            int dotRow = dot / 2;
            double top = grid.top() + (row + (double) dotRow / dotRows) * grid.cellHeight();
            double bottom = top + grid.cellHeight() / dotRows;
            for (int y = (int) Math.floor(top + TIE); y < bottom - TIE; y++) {
                for (int x = (int) Math.floor(left + TIE); x < right - TIE; x++) {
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
        if (count < MOST_COLOURS) {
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

    /** A glyph's ink is never clear. Returns the error of the best. */
    private double choose(int[] cell) {
        measureErrors();
        double least = Double.MAX_VALUE;
        for (int shape : shapes) {
            int ink = 0;
            int paper = 0;
            double inkError = Double.MAX_VALUE;
            double paperError = Double.MAX_VALUE;
            for (int i = 0; i < count; i++) {
                double inside = 0;
                for (int left = shape; left != 0; left &= left - 1) {
                    inside += errors[i][Integer.numberOfTrailingZeros(left)];
                }
                if (i > 0 && isBetter(inside, colours[i], inkError, ink)) {
                    inkError = inside;
                    ink = colours[i];
                }
                if (isBetter(errors[i][dots] - inside, colours[i], paperError, paper)) {
                    paperError = errors[i][dots] - inside;
                    paper = colours[i];
                }
            }
            if (inkError + paperError < least - TIE) {
                least = inkError + paperError;
                for (int dot = 0; dot < dots; dot++) {
                    cell[dot] = (shape >> dot & 1) == 1 ? ink : paper;
                }
            }
        }
        return least;
    }

    /** A tie does not go to whichever came first, since in a mirror image that is the other. */
    private static boolean isBetter(double error, int colour, double bestError, int best) {
        return error < bestError - TIE || (error < bestError + TIE && colour < best);
    }

    /** For each colour, the error of giving it to each dot, and last of giving it to all. */
    private void measureErrors() {
        for (int given = 0; given < count; given++) {
            Arrays.fill(errors[given], 0);
            for (int real = 0; real < count; real++) {
                double distance = given == real
                        ? 0
                        : given == 0 || real == 0 ? SILHOUETTE : Colours.distance(colours[given], colours[real]);
                for (int dot = 0; dot < dots; dot++) {
                    errors[given][dot] += distance * amounts[real][dot];
                    errors[given][dots] += distance * amounts[real][dot];
                }
            }
        }
    }
}
