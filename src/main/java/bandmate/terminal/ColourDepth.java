package bandmate.terminal;

/** How many colours a terminal gives to text. */
public enum ColourDepth {
    SIXTEEN,
    INDEXED,
    TRUE
}
