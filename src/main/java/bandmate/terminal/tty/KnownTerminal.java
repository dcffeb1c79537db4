package bandmate.terminal.tty;

import bandmate.base.Versions;
import bandmate.terminal.scene.Glyphs;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What we know about a terminal from its name, where it has no query. Inside tmux, the name is all that we have. */
public enum KnownTerminal {
    // Konsole keeps an iTerm2 image in cells that are erased, so it gets kitty's protocol inside tmux too.
    // spotless:off
    //              name         inside tmux                 sextants  octants  notifications              quirks
    KITTY(          "kitty",     Protocol.KITTY_PLACEHOLDER, "0.26",   "0.40",  NotificationStyle.OSC_99,  Quirk.HIDES_BY_IMAGE),
    GHOSTTY(        "ghostty",   Protocol.KITTY_PLACEHOLDER, "1.0",    "1.2",   NotificationStyle.OSC_777),
    WEZTERM(        "wezterm",   Protocol.ITERM2,            "2024",   "",      NotificationStyle.OSC_777, Quirk.ITERM2_IMAGES),
    ITERM2(         "iterm",     Protocol.SIXEL,             "",       "",      NotificationStyle.OSC_9,   Quirk.ITERM2_IMAGES, Quirk.ASKS_BEFORE_INLINE_IMAGES),
    KONSOLE(        "konsole",   Protocol.KITTY,             "",       "",      NotificationStyle.NONE,    Quirk.ITERM2_IMAGES),
    WARP(           "warp",      Protocol.BLOCKS,            "",       "",      NotificationStyle.OSC_777, Quirk.ITERM2_IMAGES, Quirk.PLACES_BY_WHOLE_CELLS),
    MLTERM(         "mlterm",    Protocol.ITERM2,            "",       "",      NotificationStyle.NONE,    Quirk.ITERM2_IMAGES),
    FOOT(           "foot",      Protocol.SIXEL,             "1.20",   "1.20",  NotificationStyle.OSC_777),
    XTERM(          "xterm(",    Protocol.BLOCKS,            "",       "",      NotificationStyle.NONE,    Quirk.KEEPS_LINES),
    XTERM_JS(       "xterm.js",  Protocol.BLOCKS,            "",       "",      NotificationStyle.NONE,    Quirk.FREES_HIDDEN_IMAGES),
    VSCODE(         "vscode",    Protocol.BLOCKS,            "",       "",      NotificationStyle.NONE,    Quirk.FREES_HIDDEN_IMAGES),
    VTE(            "vte",       Protocol.BLOCKS,            "6200",   "7800",  NotificationStyle.NONE),
    ALACRITTY(      "alacritty", Protocol.BLOCKS,            "",       "",      NotificationStyle.NONE),
    APPLE_TERMINAL( "apple_",    Protocol.BLOCKS,            "",       "",      NotificationStyle.NONE,    Quirk.SHOWS_KITTY_QUERY, Quirk.FEW_COLOURS),
    TMUX(           "tmux",      Protocol.BLOCKS,            "",       "",      NotificationStyle.NONE,    Quirk.MULTIPLEXER, Quirk.SHOWS_KITTY_QUERY),
    SCREEN(         "screen",    Protocol.BLOCKS,            "",       "",      NotificationStyle.NONE,    Quirk.MULTIPLEXER, Quirk.SHOWS_KITTY_QUERY, Quirk.FEW_COLOURS),
    ZELLIJ(         "zellij",    Protocol.BLOCKS,            "",       "",      NotificationStyle.NONE,    Quirk.MULTIPLEXER, Quirk.SHOWS_KITTY_QUERY),
    UNKNOWN(        "",          Protocol.BLOCKS,            "",       "",      NotificationStyle.NONE,    Quirk.KEEPS_LINES);
    // spotless:on

    /** A way in which a terminal differs from what the others do. */
    public enum Quirk {
        /** It has iTerm2's protocol, which has no query. */
        ITERM2_IMAGES,
        /** Its answers do not describe the real terminal outside it, so it gets text. */
        MULTIPLEXER,
        /** It prints the kitty query, or takes it for a title. */
        SHOWS_KITTY_QUERY,
        /** It may lack 24-bit colour, whatever the environment says. */
        FEW_COLOURS,
        /** Narrowing the window does not break long lines in two. */
        KEEPS_LINES,
        /** In kitty's protocol it forgets an image once that is off the screen. It gets iTerm2's, if it has images. */
        FREES_HIDDEN_IMAGES,
        /** In kitty's protocol it ignores an offset in pixels, and placing an image again leaves it in both places. */
        PLACES_BY_WHOLE_CELLS,
        /** Each image in iTerm2's protocol opens a dialog, until the user tells it to remember the answer. */
        ASKS_BEFORE_INLINE_IMAGES,
        /** In kitty's protocol it needs no placement's id to take an image off the screen and keep it. */
        HIDES_BY_IMAGE
    }

    private static final String FIRST_KITTY_WITH_PLACEHOLDERS = "0.28";

    private final String prefix;

    private final Protocol insideTmux;
    private final String firstWithSextants;
    private final String firstWithOctants;
    private final NotificationStyle notifications;

    @SuppressWarnings("ImmutableEnumChecker") // The list cannot be changed.
    private final List<Quirk> quirks;

    /** The versions are the first that are known to draw those glyphs themselves; an empty one means that none does. */
    KnownTerminal(
            String prefix,
            Protocol insideTmux,
            String firstWithSextants,
            String firstWithOctants,
            NotificationStyle notifications,
            Quirk... quirks) {
        this.notifications = notifications;
        this.prefix = prefix;

        this.insideTmux = insideTmux;
        this.firstWithSextants = firstWithSextants;
        this.firstWithOctants = firstWithOctants;
        this.quirks = List.of(quirks);
    }

    /** The one that these variables tell of, without asking it. */
    public static KnownTerminal namedBy(Map<String, String> environment) {
        return named(new Probe(environment).name());
    }

    public static KnownTerminal named(String name) {
        for (KnownTerminal known : values()) {
            if (name.regionMatches(true, 0, known.prefix, 0, known.prefix.length())) {
                return known;
            }
        }
        return UNKNOWN;
    }

    public NotificationStyle notifications() {
        return notifications;
    }

    public boolean has(Quirk quirk) {
        return quirks.contains(quirk);
    }

    /** {@code kitty} and {@code sixel} are its answers. A name is trusted only for iTerm2's protocol, which has no query. */
    Protocol protocol(boolean kitty, boolean sixel) {
        if (has(Quirk.MULTIPLEXER)) {
            return Protocol.BLOCKS;
        } else if (has(Quirk.FREES_HIDDEN_IMAGES)) {
            return kitty || sixel ? Protocol.ITERM2 : Protocol.BLOCKS;
        } else if (kitty) {
            return Protocol.KITTY;
        }
        return has(Quirk.ITERM2_IMAGES) ? Protocol.ITERM2 : sixel ? Protocol.SIXEL : Protocol.BLOCKS;
    }

    /** {@code sixel} is what tmux found out, which versions before 3.4 do not try to. */
    public static Protocol protocolInsideTmux(String name, Optional<Boolean> sixel) {
        KnownTerminal known = named(name);
        if (known == KITTY && Versions.isBefore(name, FIRST_KITTY_WITH_PLACEHOLDERS)) {
            return Protocol.KITTY;
        } else if (sixel.isPresent()
                && !known.has(Quirk.MULTIPLEXER)
                && (known.insideTmux == Protocol.SIXEL || known.insideTmux == Protocol.BLOCKS)) {
            return sixel.get() ? Protocol.SIXEL : Protocol.BLOCKS;
        }
        return known.insideTmux;
    }

    /** The finest glyphs that it draws itself, going by the version in its name. Few fonts have more than quadrants. */
    Glyphs glyphs(String name) {
        if (!firstWithOctants.isEmpty() && Versions.isAtLeast(name, firstWithOctants)) {
            return Glyphs.OCTANTS;
        }
        return !firstWithSextants.isEmpty() && Versions.isAtLeast(name, firstWithSextants)
                ? Glyphs.SEXTANTS
                : Glyphs.QUADRANTS;
    }
}
