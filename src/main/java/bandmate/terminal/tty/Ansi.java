package bandmate.terminal.tty;

import bandmate.base.PlainText;

/** The escape sequences that we send, by name. */
public final class Ansi {
    public static final String ESC = "\033";
    public static final String CSI = ESC + "[";
    public static final String STRING_END = ESC + "\\";
    public static final String BELL = "\007";

    public static final String SAVE_CURSOR = ESC + "7";
    public static final String RESTORE_CURSOR = ESC + "8";
    public static final String HIDE_CURSOR = CSI + "?25l";
    public static final String SHOW_CURSOR = CSI + "?25h";
    public static final String HOME = CSI + "H";
    public static final String WHOLE_SCREEN_SCROLLS = CSI + "r";
    public static final String WRAP_OFF = CSI + "?7l";
    public static final String WRAP_ON = CSI + "?7h";
    public static final String BEGIN_UPDATE = CSI + "?2026h";
    public static final String END_UPDATE = CSI + "?2026l";
    public static final String MOUSE_ON = CSI + "?1003h" + CSI + "?1006h";
    public static final String CLICKS_ON = CSI + "?1000h" + CSI + "?1006h";
    public static final String MOUSE_OFF = CSI + "?1006l" + CSI + "?1003l" + CSI + "?1000l";

    public static final String ERASE_LINE = CSI + "2K";
    public static final String ERASE_SCREEN = CSI + "2J";
    /**
     * From the start of this line down. Erasing from the very corner would make tmux move the screen into its history.
     */
    public static final String ERASE_DOWN = "\r" + ERASE_LINE + CSI + "C" + CSI + "J\r";

    public static final String PLAIN = CSI + "m";
    public static final String QUIET = CSI + "2m";
    public static final String GOOD = CSI + "32m";
    public static final String WARNING = CSI + "33m";
    public static final String BAD = CSI + "1;31m";
    public static final String URGENT = CSI + "30;103m";

    public static final String SAVE_TITLE = CSI + "22;0t";
    public static final String RESTORE_TITLE = CSI + "23;0t";
    public static final String ASK_KITTY = ESC + "_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA" + STRING_END;
    public static final String ASK_VERSION = CSI + ">0q";
    public static final String ASK_CELL_SIZE = CSI + "16t";
    public static final String ASK_BACKGROUND = ESC + "]11;?" + STRING_END;
    public static final String ASK_CURSOR = CSI + "6n";
    public static final String ASK_ATTRIBUTES = CSI + "c";

    private Ansi() {}

    /** Up for a negative number. */
    public static String down(int rows) {
        return rows == 0 ? "" : CSI + Math.abs(rows) + (rows < 0 ? "A" : "B");
    }

    /** Rows and columns count from 0. */
    public static String toColumn(int column) {
        return column == 0 ? "\r" : CSI + (column + 1) + "G";
    }

    public static String to(int row, int column) {
        return CSI + (row + 1) + ";" + (column + 1) + "H";
    }

    /** As {@link #ERASE_DOWN} does, for a screen of this height, but a line at a time. */
    public static String eraseLinesDown(int rows) {
        return "\r" + SAVE_CURSOR + (ERASE_LINE + down(1)).repeat(rows) + RESTORE_CURSOR;
    }

    public static String eraseCells(int count) {
        return CSI + count + "X";
    }

    public static String indexedForeground(int index) {
        return CSI + "38;5;" + index + "m";
    }

    /** Wraps a sequence so that tmux passes it through to the real terminal. */
    public static String throughTmux(String sequence) {
        return ESC + "Ptmux;" + sequence.replace(ESC, ESC + ESC) + STRING_END;
    }

    public static String title(String text) {
        return ESC + "]2;" + PlainText.of(text) + STRING_END;
    }
}
