package bandmate.terminal;

import bandmate.image.Colours;
import bandmate.text.PlainText;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Parts a terminal's answers from the keys around them, wherever the reads happen to be split. */
public final class InputDecoder {
    private static final int LONGEST_SEQUENCE = 512;
    private static final List<String> ANSWER_STRINGS = List.of(Ansi.ESC + "_G", Ansi.ESC + "P>|", Ansi.ESC + "]11;");
    private static final Pattern NUMBERS = Pattern.compile("\033\\[([<?]?)(\\d{1,5});(\\d{1,5})(?:;(\\d{1,5}))?(.)");
    private static final Pattern COLOUR =
            Pattern.compile("rgba?:(\\p{XDigit}{2})\\w*/(\\p{XDigit}{2})\\w*/(\\p{XDigit}{2})");
    private static final int MOTION = 32;
    private static final int WHEEL = 64;

    private final Consumer<Input> listener;
    private final StringBuilder sequence = new StringBuilder();
    private final StringBuilder keys = new StringBuilder();

    public InputDecoder(Consumer<Input> listener) {
        this.listener = listener;
    }

    /** An unfinished sequence waits for the next call. A lone Esc does too, which suits a prefix key. */
    public void feed(CharSequence text) {
        for (int i = 0; i < text.length(); i++) {
            char next = text.charAt(i);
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
                    decodeString(
                            text, PlainText.of(text.substring(opening.length()).replace(Ansi.STRING_END, "")));
                }
                return;
            }
        }
        boolean control = text.startsWith(Ansi.CSI);
        if (control && (text.length() == 2 || (next >= ' ' && next < '@')) && text.length() < LONGEST_SEQUENCE) {
            return;
        }
        sequence.setLength(0);
        if (next == '\033') {
            keys.append(text, 0, text.length() - 1);
            sequence.append(next);
        } else if (!control || !decodeControl(text)) {
            keys.append(text);
        }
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
            case "<M" -> emitIf(first < WHEEL, new Input.Pointer(third - 1, second - 1, first < MOTION));
            case "<m" -> {}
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

    private void flushKeys() {
        if (!keys.isEmpty()) {
            listener.accept(new Input.Keys(keys.toString()));
            keys.setLength(0);
        }
    }
}
