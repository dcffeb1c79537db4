package bandmate.terminal.tty;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import bandmate.base.PlainText;
import bandmate.terminal.image.Colours;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Separates a terminal's answers and mouse reports from the keys around them, wherever the reads are split. It works on
 * bytes, because a legacy mouse report is not UTF-8. A key's escape sequence is never split between two events.
 */
public final class InputDecoder {
    private static final int LONGEST_SEQUENCE = 512;
    private static final List<String> ANSWER_STRINGS = List.of(Ansi.ESC + "_G", Ansi.ESC + "P>|", Ansi.ESC + "]11;");

    /** A terminal without SGR reports sends this and three bytes: the button, column and row, each plus 32. */
    private static final String LEGACY_MOUSE = Ansi.CSI + "M";

    /** The start of a CSI or SS3 sequence, a Linux console function key or a legacy mouse report. */
    private static final Pattern UNFINISHED = Pattern.compile("\033(?:\\[[ -?]*|O[0-9;]*|\\[\\[|\\[M[^\033]{0,2})");

    private static final Pattern NUMBERS = Pattern.compile("\033\\[([<?]?)(\\d{1,5});(\\d{1,5})(?:;(\\d{1,5}))?(.)");
    private static final Pattern COLOUR =
            Pattern.compile("rgba?:(\\p{XDigit}{2})\\w*/(\\p{XDigit}{2})\\w*/(\\p{XDigit}{2})");
    private static final int RELEASE = 3;
    private static final int MOTION = 32;
    private static final int WHEEL = 64;

    private final Consumer<Input> listener;
    private final CharsetDecoder utf8 = UTF_8.newDecoder().onMalformedInput(CodingErrorAction.REPLACE);

    // Each character of these two stands for one byte.
    private final StringBuilder sequence = new StringBuilder();
    private final StringBuilder keys = new StringBuilder();

    private boolean isPressed;

    public InputDecoder(Consumer<Input> listener) {
        this.listener = listener;
    }

    /** An unfinished sequence or character waits for the next call. So does a lone Esc, which is a prefix key. */
    public void feed(byte[] bytes) {
        for (char next : new String(bytes, ISO_8859_1).toCharArray()) {
            if (sequence.isEmpty() && next != '\033') {
                keys.append(next);
            } else {
                extend(next);
            }
        }
        flushKeys();
    }

    private void extend(char next) {
        String text = sequence.append(next).toString();
        for (String opening : ANSWER_STRINGS) {
            if (opening.startsWith(text)) {
                return;
            } else if (text.startsWith(opening)) {
                if (next == '\007' || text.endsWith(Ansi.STRING_END) || text.length() > LONGEST_SEQUENCE) {
                    sequence.setLength(0);
                    String body = text.substring(opening.length()).replace(Ansi.STRING_END, "");
                    decodeString(text, PlainText.of(new String(body.getBytes(ISO_8859_1), UTF_8)));
                }
                return;
            }
        }
        if (UNFINISHED.matcher(text).matches() && text.length() < LONGEST_SEQUENCE) {
            return;
        }
        sequence.setLength(0);
        if (next == '\033') {
            // A lone Esc is a key. Any longer sequence was cut short, and is dropped.
            keys.append(text.length() == 2 ? Ansi.ESC : "");
            sequence.append(next);
        } else if (text.startsWith(LEGACY_MOUSE)) {
            decodeLegacyMouse(text.charAt(3) - 32, text.charAt(4) - 32, text.charAt(5) - 32);
        } else if (!decodeControl(text)) {
            keys.append(text);
        }
    }

    /** A release has no button number, and a position past 223 is sent as 0. Neither is reported. */
    private void decodeLegacyMouse(int button, int column, int row) {
        boolean release = button < MOTION && (button & RELEASE) == RELEASE;
        if (!release && button >= 0 && column > 0 && row > 0) {
            emitPointer(button, column, row);
        }
    }

    /** Columns and rows count from 1. */
    private void emitPointer(int button, int column, int row) {
        emitIf(button < WHEEL, new Input.Pointer(row - 1, column - 1, button < MOTION));
    }

    private void decodeString(String whole, String body) {
        Matcher colour = COLOUR.matcher(body);
        if (whole.charAt(1) == '_') {
            emit(new Input.KittyGraphics(body.endsWith(";OK")));
        } else if (whole.charAt(1) == 'P') {
            emit(new Input.Name(body));
        } else if (colour.lookingAt()) {
            emit(new Input.Background(
                    Colours.BLACK | Integer.parseInt(colour.group(1) + colour.group(2) + colour.group(3), 16)));
        }
    }

    /** Returns false for a key. */
    private boolean decodeControl(String text) {
        if (text.startsWith(Ansi.CSI + "?")) {
            if (text.endsWith("c")) {
                emit(new Input.Attributes(text.contains(";4;") || text.endsWith(";4c")));
            }
            return true;
        }
        Matcher numbers = NUMBERS.matcher(text);
        if (!numbers.matches()) {
            return false;
        }
        int first = Integer.parseInt(numbers.group(2));
        int second = Integer.parseInt(numbers.group(3));
        int third = numbers.group(4) == null ? 0 : Integer.parseInt(numbers.group(4));
        switch (numbers.group(1) + numbers.group(5)) {
            case "R" -> emit(new Input.Cursor(first - 1, second - 1));
            case "t" -> emitIf(first == 6, new Input.Cell(third, second));
            case "<M" -> {
                isPressed |= first < MOTION;
                emitPointer(first, second, third);
            }
            case "<m" -> {
                // Zellij keeps the press that gives a pane the focus, and passes on only the release.
                if (!isPressed) {
                    emitPointer(first, second, third);
                }
                isPressed = false;
            }
            default -> {
                return false;
            }
        }
        return true;
    }

    private void emitIf(boolean condition, Input input) {
        if (condition) {
            emit(input);
        }
    }

    private void emit(Input input) {
        flushKeys();
        listener.accept(input);
    }

    /** Leaves the bytes of an unfinished character for later. */
    private void flushKeys() {
        ByteBuffer bytes = ISO_8859_1.encode(keys.toString());
        CharBuffer text = CharBuffer.allocate(keys.length());
        utf8.decode(bytes, text, false);
        keys.delete(0, bytes.position());
        if (text.position() > 0) {
            listener.accept(new Input.Keys(text.flip().toString()));
        }
    }
}
