package bandmate.settings;

/** Which characters the user wants text art drawn with. */
public enum GlyphChoice {
    AUTO,
    HALVES,
    QUADRANTS,
    SEXTANTS,
    OCTANTS
}
