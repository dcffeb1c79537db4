package bandmate.pet.sprite;

import bandmate.pet.model.Clip;

/**
 * The rows of a Codex pet's sheet, each with the clip that it maps to and its default frame delays.
 */
enum CodexRow {
    IDLE(0, Clip.IDLE, 1680, 660, 660, 840, 840, 1920),
    RUNNING_RIGHT(1, Clip.WALK, 120, 120, 120, 120, 120, 120, 120, 220),
    RUNNING_LEFT(2, Clip.WALK, 120, 120, 120, 120, 120, 120, 120, 220),
    WAVING(3, Clip.NOD, 140, 140, 140, 280),
    JUMPING(4, Clip.HOP, 140, 140, 140, 140, 280),
    FAILED(5, Clip.HURT, 140, 140, 140, 140, 140, 140, 140, 240),
    WAITING(6, Clip.SIT, 150, 150, 150, 150, 150, 260),
    RUNNING(7, Clip.PULL, 120, 120, 120, 120, 120, 220),
    REVIEW(8, Clip.LOOK_UP, 150, 150, 150, 150, 150, 280);

    private final int row;
    private final Clip clip;

    @SuppressWarnings("ImmutableEnumChecker") // Only ever handed out as a copy.
    private final double[] delays;

    CodexRow(int row, Clip clip, double... delays) {
        this.row = row;
        this.clip = clip;
        this.delays = delays;
    }

    int row() {
        return row;
    }

    Clip clip() {
        return clip;
    }

    double[] delays() {
        return delays.clone();
    }
}
