package bandmate.terminal.tty;

/** The ways to get a picture onto a terminal. */
public enum Protocol {
    KITTY,
    KITTY_PLACEHOLDER,
    ITERM2,
    SIXEL,
    BLOCKS;

    /** Whether its pictures go when the cells under them are written. */
    public boolean isPaintedOver() {
        return this == ITERM2 || this == SIXEL;
    }

    /** Whether its pictures are made of characters, which tmux keeps and a terminal may wrap. */
    public boolean isText() {
        return this == KITTY_PLACEHOLDER || this == BLOCKS;
    }
}
