package bandmate.pet.model;

import java.time.LocalTime;

/** The part of the day, which biases the other feelings. */
public enum Phase {
    WAKE(-0.3),
    WORK(0),
    LUNCH(0),
    NAP(0.4),
    EVENING(0.3),
    SLEEP(1);

    private final double drowsiness;

    Phase(double drowsiness) {
        this.drowsiness = drowsiness;
    }

    public static Phase at(LocalTime time) {
        return switch (time.getHour()) {
            case 6, 7, 8 -> WAKE;
            case 9, 10, 11, 14, 15, 16, 17 -> WORK;
            case 12 -> LUNCH;
            case 13 -> NAP;
            case 18, 19, 20, 21, 22 -> EVENING;
            default -> SLEEP;
        };
    }

    /**
     * 0 in working hours, 1 at night, and below 0 in the early morning.
     */
    public double drowsiness() {
        return drowsiness;
    }
}
