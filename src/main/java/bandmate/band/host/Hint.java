package bandmate.band.host;

/** Advice that the user gets once ever. A name is stored, to record that the hint was given. */
public enum Hint {
    TMUX_OPTIONS(
            "For real pixels here, put 'set -g allow-passthrough on' and 'set -g focus-events on' in your tmux.conf. Or try 'bandmate pane', which needs neither."),
    PANE("This terminal can show the pet in real pixels, though not above this prompt. Try 'bandmate pane'."),
    XTERM_SIXEL("For real pixels, start xterm as 'xterm -ti vt340'."),
    VSCODE_IMAGES("For real pixels in VS Code, switch on the setting terminal.integrated.enableImages."),
    CHOOSE_PET("For a Pokémon: 'bandmate pet pikachu'"),
    PERCH("The band takes much of this window. After 'bandmate perch' the pet takes no rows."),
    NO_PERCH(
            "There is no perch here, so the pet stays in its band. The perch needs Claude Code's fullscreen layout, in a wide enough window with images or 256 colours."),
    TEAM("Each session can have its own pet: 'bandmate team add NAME'"),
    HATCH("The egg is ready: 'bandmate hatch'");

    private final String advice;

    Hint(String advice) {
        this.advice = advice;
    }

    public String advice() {
        return advice;
    }
}
