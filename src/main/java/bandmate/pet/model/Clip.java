package bandmate.pet.model;

/** The animations that a pet can be asked to play. */
public enum Clip {
    IDLE("Idle"),
    WALK("Walk"),
    ROTATE("Rotate"),
    SLEEP("Sleep"),
    WAKE("Wake"),
    HOP("Hop"),
    HURT("Hurt"),
    CRINGE("Cringe"),
    ATTACK("Attack"),
    CHARGE("Charge"),
    POSE("Pose"),
    NOD("Nod"),
    LOOK_UP("LookUp"),
    DEEP_BREATH("DeepBreath"),
    SIT("Sit"),
    LAYING("Laying"),
    EAT("Eat"),
    FLOAT("Float"),
    TUMBLE("Tumble"),
    PULL("Pull"),
    LOST_BALANCE("LostBalance");

    private final String title;

    Clip(String title) {
        this.title = title;
    }

    /**
     * The clip's name in AnimData.xml and in a trace.
     */
    public String title() {
        return title;
    }

    /**
     * Whether the clip is played in all directions. The other clips always face the viewer.
     */
    public boolean facesAround() {
        return this == IDLE || this == WALK || this == ROTATE;
    }
}
