package bandmate.terminal.graphics;

import static java.nio.charset.StandardCharsets.UTF_8;

import bandmate.terminal.scene.CellSize;
import bandmate.terminal.scene.Glyphs;
import bandmate.terminal.tty.Capabilities;
import bandmate.terminal.tty.ColourDepth;
import bandmate.terminal.tty.InputDecoder;
import bandmate.terminal.tty.KnownTerminal;
import bandmate.terminal.tty.Overrides;
import bandmate.terminal.tty.Probe;
import bandmate.terminal.tty.Protocol;
import bandmate.terminal.tty.WindowSize;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/**
 * How each terminal answers the probe, what it can show, and where its source code departs from kitty's specification.
 */
@SuppressWarnings("ImmutableEnumChecker") // The sets cannot be changed.
enum EmulatedTerminal {
    KITTY("kitty(0.41.1)", "62", Set.of(Protocol.KITTY, Protocol.KITTY_PLACEHOLDER), Glyphs.OCTANTS),
    OLD_KITTY("kitty(0.26.5)", "62", Set.of(Protocol.KITTY), Glyphs.SEXTANTS, Fault.FREES_ALL_UNPLACED_IMAGES),
    GHOSTTY("ghostty 1.2.0", "62;22", Set.of(Protocol.KITTY, Protocol.KITTY_PLACEHOLDER), Glyphs.OCTANTS),
    WEZTERM(
            "WezTerm 20240203-110809",
            "65;4;6",
            Set.of(Protocol.KITTY, Protocol.ITERM2, Protocol.SIXEL),
            Glyphs.SEXTANTS),
    /** KittyImageController.swift */
    ITERM2(
            "iTerm2 3.6.5",
            "64;1;2;4;6",
            Set.of(Protocol.KITTY, Protocol.ITERM2, Protocol.SIXEL),
            Glyphs.QUADRANTS,
            Fault.FREES_UNLESS_PLACEMENT_IS_NAMED,
            Fault.SHARES_PLACEMENT_IDS),
    OLD_ITERM2("iTerm2 3.5.0", "62;4", Set.of(Protocol.ITERM2, Protocol.SIXEL), Glyphs.QUADRANTS),
    /** KittyGraphicsHandler.ts */
    VS_CODE(
            "xterm.js(6.1.0)",
            "62;4;9;22",
            Set.of(Protocol.KITTY, Protocol.ITERM2, Protocol.SIXEL),
            Glyphs.QUADRANTS,
            Fault.FREES_AT_ANY_DELETE),
    VS_CODE_WITHOUT_IMAGES("xterm.js(6.1.0)", "1;2", Set.of(), Glyphs.QUADRANTS),
    /** image_map.rs */
    WARP(
            "Warp(v0.2026.10.14)",
            "62",
            Set.of(Protocol.KITTY, Protocol.ITERM2),
            Glyphs.QUADRANTS,
            Fault.KEEPS_OLD_PLACE_AND_IGNORES_OFFSET),
    KONSOLE("Konsole 23.04.0", "62;1;4", Set.of(Protocol.KITTY, Protocol.ITERM2, Protocol.SIXEL), Glyphs.QUADRANTS),
    MLTERM("mlterm(3.9.3)", "63;1;4", Set.of(Protocol.ITERM2, Protocol.SIXEL), Glyphs.QUADRANTS),
    XTERM("XTerm(379)", "63;1;4", Set.of(Protocol.SIXEL), Glyphs.QUADRANTS),
    FOOT("foot(1.21.0)", "62;4;22", Set.of(Protocol.SIXEL), Glyphs.OCTANTS),
    WINDOWS_TERMINAL("", "61;4;6;7", Set.of(Protocol.SIXEL), Glyphs.QUADRANTS),
    VTE("VTE(7006)", "65;1;9", Set.of(), Glyphs.SEXTANTS),
    NEW_VTE("VTE(8000)", "61;1;21", Set.of(), Glyphs.OCTANTS),
    ALACRITTY("", "6", Set.of(), Glyphs.QUADRANTS),
    /**
     * Zellij reports Sixel whatever the outer terminal is. So does tmux, here without its environment variables.
     */
    ZELLIJ("Zellij(4301)", "62;4", Set.of(), Glyphs.QUADRANTS),
    TMUX("tmux 3.6a", "1;2;4", Set.of(), Glyphs.QUADRANTS),
    SCREEN("", "1;2", Set.of(), Glyphs.QUADRANTS);

    enum Fault {
        FREES_UNLESS_PLACEMENT_IS_NAMED,
        FREES_AT_ANY_DELETE,
        FREES_ALL_UNPLACED_IMAGES,
        SHARES_PLACEMENT_IDS,
        KEEPS_OLD_PLACE_AND_IGNORES_OFFSET
    }

    static final CellSize CELL = new CellSize(9, 19);

    final Set<Protocol> protocols;
    final Set<Fault> faults;
    private final String title;
    private final String attributes;
    private final Glyphs finest;

    EmulatedTerminal(String title, String attributes, Set<Protocol> protocols, Glyphs finest, Fault... faults) {
        this.title = title;
        this.attributes = attributes;
        this.protocols = protocols;
        this.finest = finest;
        this.faults = Set.of(faults);
    }

    boolean draws(int character) {
        return Character.isBmpCodePoint(character)
                || finest == Glyphs.OCTANTS
                || (finest == Glyphs.SEXTANTS && character >= 0x1FB00);
    }

    /**
     * The capabilities that the real probe derives from this terminal's replies.
     */
    Capabilities probed(Overrides overrides, boolean tellsBackground) {
        Probe probe = new Probe(
                this == SCREEN
                        ? Map.of("STY", "1.pts", "TERM_PROGRAM", "iTerm.app", "COLORTERM", "truecolor")
                        : Map.of("COLORTERM", "truecolor"));
        String answers = (protocols.contains(Protocol.KITTY) ? "\033_Gi=31;OK\033\\" : "")
                + (title.isEmpty() ? "" : "\033P>|" + title + "\033\\")
                + (tellsBackground ? "\033]11;rgb:2020/3030/4040\007" : "") + "\033[?" + attributes + "c";
        new InputDecoder(probe::accept).feed(answers.getBytes(UTF_8));
        return probe.capabilities(
                overrides, new WindowSize(DecodingScreen.COLUMNS, DecodingScreen.ROWS, Optional.of(CELL)));
    }

    /**
     * The capabilities chosen for this terminal as a client of tmux 3.6.
     */
    Capabilities insideTmux() {
        Protocol protocol = KnownTerminal.protocolInsideTmux(title, Optional.of((attributes + ";").contains(";4;")));
        return new Capabilities(
                protocol,
                KnownTerminal.named(title),
                CELL,
                Glyphs.QUADRANTS,
                OptionalInt.empty(),
                this == SCREEN ? ColourDepth.INDEXED : ColourDepth.TRUE);
    }
}
