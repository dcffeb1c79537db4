package bandmate.pet.model;

/** Energy and restlessness, both from 0 to 1, and playfulness. */
public final class Drives {
    private static final double WAKING_ENERGY = 0.2;

    /** The share of its time that a pet likes to spend in acts. */
    private static final double ACTING_SHARE = 0.085;

    private static final double MOST_SECONDS_OWED = 20;

    /**
     * How each kind of effort changes the drives, per second.
     */
    public enum Effort {
        STANDING(0, 0.03),
        WALKING(-0.004, 0),
        ACTING(-0.01, 0),
        RESTING(0.006, 0.03),
        SLEEPING(0.02, 0);

        private final double energy;
        private final double restlessness;

        Effort(double energy, double restlessness) {
            this.energy = energy;
            this.restlessness = restlessness;
        }
    }

    private final boolean frozen;
    private double energy;
    private double restlessness;
    private double secondsOwed;

    public Drives(double energy, boolean frozen) {
        this.energy = energy;
        this.frozen = frozen;
    }

    public void spend(Effort effort, long millis) {
        double seconds = millis / 1000.0;
        boolean acts = effort == Effort.ACTING || effort == Effort.RESTING;
        secondsOwed = frozen
                ? 0
                : Math.max(
                        -MOST_SECONDS_OWED,
                        Math.min(MOST_SECONDS_OWED, secondsOwed + seconds * (ACTING_SHARE - (acts ? 1 : 0))));
        // Any walk, however short, uses up all restlessness.
        change(effort.energy * seconds, effort == Effort.WALKING ? -1 : effort.restlessness * seconds);
    }

    public void wake() {
        change(WAKING_ENERGY, 0);
    }

    private void change(double energyGain, double restlessnessGain) {
        if (!frozen) {
            energy = Math.max(0, Math.min(1, energy + energyGain));
            restlessness = Math.max(0, Math.min(1, restlessness + restlessnessGain));
        }
    }

    public double energy() {
        return energy;
    }

    public double restlessness() {
        return restlessness;
    }

    /** From -1 for a pet that has lately acted far more than it likes to, to 1 for one that has acted far less. */
    public double playfulness() {
        return secondsOwed / MOST_SECONDS_OWED;
    }
}
