package bandmate.terminal.tty;

/** How many colours a terminal gives to text. */
public enum ColourDepth {
    SIXTEEN,
    INDEXED,
    TRUE
}
