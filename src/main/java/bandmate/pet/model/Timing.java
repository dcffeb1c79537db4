package bandmate.pet.model;

/** How long each frame of a clip shows, and whether the clip is drawn in eight directions. */
public final class Timing {
    private final long[] frameEnds;
    private final boolean directional;
    private final int hitFrame;
    private final double stride;

    /** Delays are in milliseconds, and at least one is given. */
    public Timing(double[] delays, boolean directional) {
        this(delays, directional, delays.length / 2, 0);
    }

    public Timing(double[] delays, boolean directional, int hitFrame, double stride) {
        this.stride = stride;
        this.hitFrame = hitFrame;
        this.frameEnds = new long[delays.length];
        this.directional = directional;
        double elapsed = 0;
        for (int frame = 0; frame < delays.length; frame++) {
            elapsed += Math.max(1, delays[frame]);
            frameEnds[frame] = Math.round(elapsed);
        }
    }

    public int frames() {
        return frameEnds.length;
    }

    public long millis() {
        return frameEnds[frameEnds.length - 1];
    }

    public boolean directional() {
        return directional;
    }

    /**
     * The frame shown at this time in the clip, or the last frame after the clip's end.
     */
    public int frameAt(long elapsed) {
        int frame = 0;
        while (frame < frameEnds.length - 1 && frameEnds[frame] <= elapsed) {
            frame++;
        }
        return frame;
    }

    public long endOf(int frame) {
        return frameEnds[frame];
    }

    /** The frame at which a move lands. */
    public int hitFrame() {
        return hitFrame;
    }

    /** The time in the clip at which that frame begins. */
    public long hitMillis() {
        return hitFrame == 0 ? 0 : frameEnds[hitFrame - 1];
    }

    /** How far one loop carries the pet, in widths of its standing body. It is 0 if the art does not say. */
    public double stride() {
        return stride;
    }
}
