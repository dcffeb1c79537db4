package bandmate.pet.model;

import bandmate.agent.model.Activity;

/**
 * Chooses which emote to show.
 */
public final class EmoteSelector {
    private static final long HEART_MILLIS = 1_800;
    private static final long SPARKLE_MILLIS = 3_500;

    private long heartUntil;
    private long sparklesUntil;
    private boolean full;

    public void showHeart(long now) {
        heartUntil = now + HEART_MILLIS;
    }

    public void showSparkles(long now) {
        sparklesUntil = now + SPARKLE_MILLIS;
    }

    public void setFull(boolean nowFull) {
        full = nowFull;
    }

    public boolean isFull() {
        return full;
    }

    /**
     * {@code moodEmote} is shown when no other emote has priority.
     */
    public Emote at(long now, Activity activity, Emote moodEmote) {
        if (activity == Activity.WAITING) {
            return Emote.ALERT;
        } else if (now < heartUntil) {
            return Emote.HEART;
        }
        return now < sparklesUntil ? Emote.EXCITED : full ? Emote.FULL : moodEmote;
    }

    public long nextChange(long now) {
        return Math.min(
                now < heartUntil ? heartUntil : Long.MAX_VALUE, now < sparklesUntil ? sparklesUntil : Long.MAX_VALUE);
    }
}
