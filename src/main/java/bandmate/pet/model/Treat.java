package bandmate.pet.model;

/**
 * A berry. It lies at a position until the pet reaches it, and is then eaten.
 */
public record Treat(double position, long reachedAt, long eatenAt) {
    public static final Treat NONE = new Treat(0, 0, 0);

    public boolean isBeingEaten(long now) {
        return now >= reachedAt && now < eatenAt;
    }

    /**
     * Frame 0 is the whole berry, and frame 1 the bitten one.
     */
    public int frameAt(long now) {
        return now < bittenAt() ? 0 : 1;
    }

    private long bittenAt() {
        return reachedAt + (eatenAt - reachedAt) / 3;
    }

    public long nextChange(long now) {
        return now < bittenAt() ? bittenAt() : Long.MAX_VALUE;
    }
}
