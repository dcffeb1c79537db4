package bandmate.art;

/** A pixel position; y grows downward. */
record Spot(int x, int y) {

    Spot plus(int dx, int dy) {
        return new Spot(x + dx, y + dy);
    }
}
