package bandmate.terminal;

import bandmate.config.Setting;
import bandmate.config.Settings;
import bandmate.text.Words;
import java.util.Optional;

/** The ways to get a picture onto a terminal. */
public enum Protocol {
    KITTY,
    KITTY_PLACEHOLDER,
    ITERM2,
    SIXEL,
    BLOCKS;

    /** Empty unless the user has overridden the choice. */
    public static Optional<Protocol> forcedBy(Settings settings) {
        return Words.find(Protocol.class, settings.get(Setting.PROTOCOL).name());
    }

    /** Whether its pictures go when the cells under them are written. */
    public boolean isPaintedOver() {
        return this == ITERM2 || this == SIXEL;
    }

    /** Whether its pictures are made of characters, which tmux keeps and a terminal may wrap. */
    public boolean isText() {
        return this == KITTY_PLACEHOLDER || this == BLOCKS;
    }
}
