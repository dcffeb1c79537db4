package bandmate.runtime;

/** Advice on a setting that keeps the user from seeing real pixels. Each is given once, ever. */
public enum PixelHint {
    TMUX_OPTIONS(
            "For real pixels here, put 'set -g allow-passthrough on' and 'set -g focus-events on' in your tmux.conf. Or try /bandmate pane, which needs neither."),
    PANE("This terminal can show the pet in real pixels, though not above this prompt. Try /bandmate pane."),
    XTERM_SIXEL("For real pixels, start xterm as 'xterm -ti vt340'."),
    VSCODE_IMAGES("For real pixels in VS Code, switch on the setting terminal.integrated.enableImages.");

    private final String advice;

    PixelHint(String advice) {
        this.advice = advice;
    }

    String advice() {
        return advice;
    }
}
