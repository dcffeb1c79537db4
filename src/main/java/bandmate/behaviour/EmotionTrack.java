package bandmate.behaviour;

/** The emotion on show. It holds long enough to be read, and changes group only by way of content. */
final class EmotionTrack {
    static final long HOLD = 1_500;
    static final long BRIDGE = 200;

    private Emotion shown = Emotion.CONTENT;
    private long heldUntil;
    private long nextChange = Long.MAX_VALUE;

    /** Moves toward the wanted emotion if it may yet. Returns whether the emotion changed. */
    boolean steer(Emotion wanted, long now) {
        boolean changes = wanted != shown && now >= heldUntil;
        if (changes) {
            shown = shown.borders(wanted) ? wanted : Emotion.CONTENT;
            heldUntil = now + (shown == Emotion.CONTENT ? BRIDGE : HOLD);
        }
        nextChange = wanted == shown && shown != Emotion.STARTLED ? Long.MAX_VALUE : Math.max(heldUntil, now + BRIDGE);
        return changes;
    }

    Emotion shown() {
        return shown;
    }

    /** When to steer again, if a change is being held back. */
    long nextChange() {
        return nextChange;
    }
}
