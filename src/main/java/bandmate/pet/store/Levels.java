package bandmate.pet.store;

/** How much experience each level takes. */
public final class Levels {
    public static final int HIGHEST = 100;

    private Levels() {}

    public static long experienceFor(int level) {
        return 44L * (level - 1) + 77L * level * level * level / 1_000;
    }

    public static int at(long experience) {
        int level = 1;
        while (level < HIGHEST && experience >= experienceFor(level + 1)) {
            level++;
        }
        return level;
    }
}
