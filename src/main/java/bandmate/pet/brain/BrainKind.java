package bandmate.pet.brain;

/**
 * The brains that a user can select.
 */
public enum BrainKind {
    LIVELY,
    DRIVES,
    UTILITY,
    FIXED,
    UNIFORM;

    public Brain create() {
        return switch (this) {
            case LIVELY -> new LivelyBrain();
            case DRIVES -> new DrivesBrain();
            case UTILITY -> new UtilityBrain();
            case FIXED -> (WeightedBrain) (choice, situation) -> choice.base();
            case UNIFORM -> (WeightedBrain) (choice, situation) -> Integer.signum(choice.base());
        };
    }

    public boolean usesFeelings() {
        return create().usesFeelings();
    }
}
