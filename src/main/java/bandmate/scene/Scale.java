package bandmate.scene;

/** How art is sized for a band: enlarged by a whole {@code zoom}, or reduced by a {@code ratio} below 1, never both. */
record Scale(int zoom, double ratio) {
    static final int LEAST_ROOMY_BAND = 30;

    private static final double WANTED_FILL = 0.75;
    private static final double MOST_FILL = 0.93;

    /** For art that stands this tall, in a band of this many pixels. */
    static Scale fitting(int standing, int band) {
        if (standing <= band) {
            int zoom = (int) Math.min(Math.round(WANTED_FILL * band / standing), (int) (MOST_FILL * band / standing));
            return new Scale(Math.max(1, zoom), 1);
        }
        // In a few rows of half-blocks the face needs every pixel, more than a leap needs room.
        return new Scale(1, (band < LEAST_ROOMY_BAND ? 1 : MOST_FILL) * band / standing);
    }

    /** A length of art in the band's pixels, rounded up. */
    int length(int art) {
        return (int) Math.ceil(art * ratio - 1e-9) * zoom;
    }
}
