package bandmate.settings;

/** How the user wants pictures drawn. */
public enum ProtocolChoice {
    AUTO,
    KITTY,
    KITTY_PLACEHOLDER,
    ITERM2,
    SIXEL,
    BLOCKS
}
