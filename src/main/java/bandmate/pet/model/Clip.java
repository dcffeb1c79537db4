package bandmate.pet.model;

import org.jspecify.annotations.Nullable;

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
    LOST_BALANCE("LostBalance"),
    RUN("Run"),
    SHOOT("Shoot", Move.Form.SHOT),
    SP_ATTACK("SpAttack", Move.Form.SHOT),
    EMIT("Emit", Move.Form.SHOT),
    SHOCK("Shock", Move.Form.SHOT),
    GAS("Gas", Move.Form.SHOT),
    SOUND("Sound", Move.Form.SHOT),
    STRIKE("Strike", Move.Form.BLOW),
    MULTI_STRIKE("MultiStrike", Move.Form.BLOW),
    QUICK_STRIKE("QuickStrike", Move.Form.BLOW),
    PUNCH("Punch", Move.Form.BLOW),
    JAB("Jab", Move.Form.BLOW),
    UPPERCUT("Uppercut", Move.Form.BLOW),
    SLAP("Slap", Move.Form.BLOW),
    CHOP("Chop", Move.Form.BLOW),
    KICK("Kick", Move.Form.BLOW),
    STOMP("Stomp", Move.Form.BLOW),
    SLAM("Slam", Move.Form.BLOW),
    SCRATCH("Scratch", Move.Form.BLOW),
    MULTI_SCRATCH("MultiScratch", Move.Form.BLOW),
    SLICE("Slice", Move.Form.BLOW),
    BITE("Bite", Move.Form.BLOW),
    LICK("Lick", Move.Form.BLOW),
    RICOCHET("Ricochet", Move.Form.BLOW),
    DANCE("Dance", Move.Form.AURA),
    APPEAL("Appeal", Move.Form.AURA),
    SING("Sing", Move.Form.AURA),
    TAIL_WHIP("TailWhip", Move.Form.AURA),
    TWIRL("Twirl", Move.Form.AURA),
    HOVER("Hover", Move.Form.AURA),
    FLAP_AROUND("FlapAround", Move.Form.AURA),
    REAR_UP("RearUp", Move.Form.AURA),
    SHAKE("Shake", Move.Form.AURA),
    RUMBLE("Rumble", Move.Form.AURA),
    SWELL("Swell", Move.Form.AURA),
    WITHDRAW("Withdraw", Move.Form.AURA);

    private final String title;
    private final Move.@Nullable Form suits;

    Clip(String title) {
        this.title = title;
        this.suits = null;
    }

    Clip(String title, Move.Form suits) {
        this.title = title;
        this.suits = suits;
    }

    /** Whether it is one of the clips that artists draw for a species' moves. Only a brain with feelings plays them. */
    public boolean isSignature() {
        return suits != null;
    }

    public boolean suits(Move.Form form) {
        return suits == form;
    }

    /** Whether a move can be aimed with it, so that it is also played half to the left and half to the right. */
    public boolean isAimed() {
        return this == ATTACK || isSignature();
    }

    /**
     * The clip's name in AnimData.xml and in a trace.
     */
    public String title() {
        return title;
    }

    /**
     * Whether the clip is played in all directions. The other clips face the viewer, unless they are aimed.
     */
    public boolean facesAround() {
        return this == IDLE || this == WALK || this == RUN || this == ROTATE;
    }
}
