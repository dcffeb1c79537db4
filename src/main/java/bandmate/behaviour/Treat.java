package bandmate.behaviour;

/**
 * A berry. It lies at a position until the pet reaches it, and is then eaten.
 */
record Treat(double position, long reachedAt, long eatenAt) {
    static final Treat NONE = new Treat(0, 0, 0);

    boolean isBeingEaten(long now) {
        return now >= reachedAt && now < eatenAt;
    }

    /**
     * Frame 0 is the whole berry, and frame 1 the bitten one.
     */
    int frameAt(long now) {
        return now < bittenAt() ? 0 : 1;
    }

    private long bittenAt() {
        return reachedAt + (eatenAt - reachedAt) / 3;
    }

    long nextChange(long now) {
        return now < bittenAt() ? bittenAt() : Long.MAX_VALUE;
    }
}
