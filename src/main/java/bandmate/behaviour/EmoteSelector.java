package bandmate.behaviour;

/**
 * Chooses which emote to show.
 */
final class EmoteSelector {
    private static final long HEART_MILLIS = 1_800;
    private static final long SPARKLE_MILLIS = 3_500;

    private long heartUntil;
    private long sparklesUntil;
    private boolean full;

    void showHeart(long now) {
        heartUntil = now + HEART_MILLIS;
    }

    void showSparkles(long now) {
        sparklesUntil = now + SPARKLE_MILLIS;
    }

    void setFull(boolean nowFull) {
        full = nowFull;
    }

    boolean isFull() {
        return full;
    }

    /**
     * {@code moodEmote} is shown when no other emote has priority.
     */
    Emote at(long now, Activity activity, Emote moodEmote) {
        if (activity == Activity.WAITING) {
            return Emote.ALERT;
        } else if (now < heartUntil) {
            return Emote.HEART;
        }
        return now < sparklesUntil ? Emote.EXCITED : full ? Emote.FULL : moodEmote;
    }

    long nextChange(long now) {
        return Math.min(
                now < heartUntil ? heartUntil : Long.MAX_VALUE, now < sparklesUntil ? sparklesUntil : Long.MAX_VALUE);
    }
}
