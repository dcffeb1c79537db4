package bandmate.pet.model;

/**
 * Debounces the displayed emotion. Each stays long enough to be seen, and unrelated ones are separated by CONTENT.
 */
public final class EmotionDebouncer {
    static final long MIN_DISPLAY_MILLIS = 1_500;
    static final long TRANSITION_MILLIS = 200;

    private Emotion shown = Emotion.CONTENT;
    private long heldUntil;
    private long nextChange = Long.MAX_VALUE;

    /**
     * Moves toward the wanted emotion, once the current one has been shown long enough. Returns whether it changed.
     */
    public boolean update(Emotion wanted, long now) {
        boolean changes = wanted != shown && now >= heldUntil;
        if (changes) {
            shown = shown.canChangeTo(wanted) ? wanted : Emotion.CONTENT;
            heldUntil = now + (shown == Emotion.CONTENT ? TRANSITION_MILLIS : MIN_DISPLAY_MILLIS);
        }
        nextChange = wanted == shown && shown != Emotion.STARTLED
                ? Long.MAX_VALUE
                : Math.max(heldUntil, now + TRANSITION_MILLIS);
        return changes;
    }

    public Emotion shown() {
        return shown;
    }

    /**
     * When to call {@link #update} again, if a change is pending.
     */
    public long nextChange() {
        return nextChange;
    }
}
