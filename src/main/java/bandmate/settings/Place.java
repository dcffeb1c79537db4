package bandmate.settings;

/** Where the pet lives in Claude Code. */
public enum Place {
    BAND,
    /** On the prompt's top rule, where it takes no rows. */
    PERCH
}
