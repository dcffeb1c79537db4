package bandmate.terminal;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** What cannot be asked of a terminal, by the name that it gives. Inside tmux nothing can be asked. */
public enum KnownTerminal {
    // spotless:off
    //              name         by itself        inside tmux                 rewraps lines
    KITTY(          "kitty",     Protocol.KITTY,  Protocol.KITTY_PLACEHOLDER, true),
    GHOSTTY(        "ghostty",   Protocol.KITTY,  Protocol.KITTY_PLACEHOLDER, true),
    WEZTERM(        "wezterm",   Protocol.ITERM2, Protocol.ITERM2,            true),
    ITERM2(         "iterm",     Protocol.ITERM2, Protocol.ITERM2,            true),
    KONSOLE(        "konsole",   Protocol.ITERM2, Protocol.ITERM2,            true),
    WARP(           "warp",      Protocol.ITERM2, Protocol.ITERM2,            true),
    MLTERM(         "mlterm",    Protocol.ITERM2, Protocol.ITERM2,            true),
    FOOT(           "foot",      Protocol.SIXEL,  Protocol.SIXEL,             true),
    XTERM(          "xterm(",    Protocol.BLOCKS, Protocol.SIXEL,             false),
    XTERM_JS(       "xterm.js",  Protocol.BLOCKS, Protocol.BLOCKS,            true),
    VTE(            "vte",       Protocol.BLOCKS, Protocol.BLOCKS,            true),
    ALACRITTY(      "alacritty", Protocol.BLOCKS, Protocol.BLOCKS,            true),
    APPLE_TERMINAL( "apple_",    Protocol.BLOCKS, Protocol.BLOCKS,            true),
    TMUX(           "tmux",      Protocol.BLOCKS, Protocol.BLOCKS,            true),
    UNKNOWN(        "",          Protocol.BLOCKS, Protocol.BLOCKS,            false);
    // spotless:on

    private static final Pattern KITTY_BEFORE_PLACEHOLDERS = Pattern.compile("kitty\\(0\\.(1?\\d|2[0-7])\\.");

    private final String prefix;
    private final Protocol alone;
    private final Protocol insideTmux;
    private final boolean rewraps;

    KnownTerminal(String prefix, Protocol alone, Protocol insideTmux, boolean rewraps) {
        this.prefix = prefix;
        this.alone = alone;
        this.insideTmux = insideTmux;
        this.rewraps = rewraps;
    }

    public static KnownTerminal named(String name) {
        for (KnownTerminal known : values()) {
            if (name.toLowerCase(Locale.ROOT).startsWith(known.prefix)) {
                return known;
            }
        }
        return UNKNOWN;
    }

    /** {@code sixel} is what tmux found out, which versions before 3.4 do not try to. */
    public static Protocol protocolInsideTmux(String name, Optional<Boolean> sixel) {
        Protocol listed = KITTY_BEFORE_PLACEHOLDERS.matcher(name).lookingAt() ? Protocol.KITTY : named(name).insideTmux;
        if (sixel.isPresent() && (listed == Protocol.SIXEL || listed == Protocol.BLOCKS)) {
            return sixel.get() ? Protocol.SIXEL : Protocol.BLOCKS;
        }
        return listed;
    }

    Protocol alone() {
        return alone;
    }

    /** Whether narrowing the window breaks long lines in two. */
    public boolean rewraps() {
        return rewraps;
    }
}
