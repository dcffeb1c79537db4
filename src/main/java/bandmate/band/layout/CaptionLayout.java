package bandmate.band.layout;

import bandmate.base.PlainText;
import bandmate.terminal.scene.Scene;
import bandmate.terminal.scene.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Fits a caption into a box. It keeps as many phrases as fit, the most urgent first, and shows a count of the agents left out.
 */
public final class CaptionLayout {
    private static final String SEPARATOR = " · ";

    /** Comes before the other agents where they cannot have a line of their own. It is as wide as the separator. */
    private static final String DIVIDER = " │ ";

    private static final int MIN_NOTE_COLUMNS = 8;

    /** A phrase in the form that was chosen. */
    private record Part(String content, Text.Style style, String subject, boolean isAboutOthers) {
        Part(String content, Text.Style style, String subject) {
            this(content, style, subject, false);
        }

        boolean startsOthersAfter(Part previous) {
            return isAboutOthers && !previous.isAboutOthers;
        }
    }

    private final Caption caption;
    private final int columns;
    private final int maxLines;
    private final int phraseLines;
    /**
     * The form chosen for each phrase, or null if the phrase is left out.
     */
    private final @Nullable String[] chosen;

    private final List<List<Part>> lines;

    public CaptionLayout(Caption caption, int columns, int maxLines) {
        this.caption = caption;
        this.columns = columns;
        this.maxLines = maxLines;
        this.phraseLines = caption.note().isEmpty() ? maxLines : Math.max(1, maxLines - 1);
        this.chosen = new String[caption.phrases().size()];
        choose(byImportance(true));
        choose(byImportance(false));
        this.lines = flow();
        lines.subList(Math.min(lines.size(), phraseLines), lines.size()).clear();
        addNote();
        if (caption.note().isEmpty() && !caption.aside().isEmpty()) {
            new TextBox(columns, maxLines - lines.size())
                    .wrap(caption.aside())
                    .orElse(List.of())
                    .forEach(line -> lines.add(List.of(new Part(line, Text.Style.QUIET, ""))));
        }
    }

    static TextBox roomForAside(Caption caption, int columns, int maxLines) {
        return caption.note().isEmpty()
                ? new TextBox(columns, maxLines - new CaptionLayout(caption.withAside(""), columns, maxLines).rows())
                : TextBox.NONE;
    }

    private List<Integer> byImportance(boolean highPriority) {
        List<Integer> indices = new ArrayList<>();
        for (Phrase.Kind kind : Phrase.Kind.values()) {
            for (int i = 0; i < chosen.length; i++) {
                if (kind.isHighPriority() == highPriority
                        && caption.phrases().get(i).kind() == kind) {
                    indices.add(i);
                }
            }
        }
        return indices;
    }

    /**
     * Gives each phrase its shortest form, then lengthens the phrases in turn while everything still fits.
     */
    private void choose(List<Integer> indices) {
        boolean more = true;
        for (int length = 1; more; length++) {
            more = false;
            for (int i : indices) {
                Phrase phrase = caption.phrases().get(i);
                if (length <= phrase.forms().size()) {
                    more = true;
                    attempt(i, phrase.forms().get(phrase.forms().size() - length));
                }
            }
            keepAtLeastOneOf(indices);
        }
    }

    private void attempt(int index, String form) {
        String before = chosen[index];
        chosen[index] = form;
        if (PlainText.width(form) > columns || flow().size() > phraseLines || followsOneLeftOut(index)) {
            chosen[index] = before;
        }
    }

    /** A short label must not take the place of a more urgent long one. */
    private boolean followsOneLeftOut(int index) {
        for (int i = 0; i < index && caption.phrases().get(index).kind().isAboutAnotherAgent(); i++) {
            if (chosen[i] == null && caption.phrases().get(i).kind().isAboutAnotherAgent()) {
                return true;
            }
        }
        return false;
    }

    private void keepAtLeastOneOf(List<Integer> indices) {
        if (!indices.isEmpty()
                && caption.phrases().get(indices.get(0)).kind().isHighPriority()
                && chosen[indices.get(0)] == null) {
            Arrays.fill(chosen, null);
            chosen[indices.get(0)] = caption.phrases().get(indices.get(0)).within(columns);
        }
    }

    private List<List<Part>> flow() {
        List<List<Part>> flowed = new ArrayList<>();
        int leftOut = caption.unnamed();
        int waiting = 0;
        for (int i = 0; i < chosen.length; i++) {
            Phrase phrase = caption.phrases().get(i);
            String form = chosen[i];
            if (form != null) {
                append(
                        flowed,
                        new Part(
                                form,
                                phrase.style(),
                                phrase.subject(),
                                phrase.kind().isAboutAnotherAgent()));
            } else if (phrase.kind() == Phrase.Kind.OTHERS_WAIT) {
                waiting++;
            } else if (phrase.kind().isAboutAnotherAgent()) {
                leftOut++;
            }
        }
        if (waiting > 0) {
            append(flowed, new Part(PlainText.fit("! +" + waiting, columns), Text.Style.URGENT, "", true));
        }
        if (leftOut > 0) {
            String count = "+" + leftOut + (maxLines > 1 ? " more" : "");
            append(flowed, new Part(PlainText.fit(count, columns), Text.Style.QUIET, "", true));
        }
        return flowed;
    }

    /** The other agents start a line, so that their news is not read as the pet's. */
    private void append(List<List<Part>> flowed, Part part) {
        List<Part> line = flowed.isEmpty() ? List.of() : flowed.get(flowed.size() - 1);
        if (line.isEmpty()
                || roomAfter(line) < PlainText.width(part.content())
                || (phraseLines > 1 && part.startsOthersAfter(line.get(line.size() - 1)))) {
            flowed.add(new ArrayList<>());
        }
        flowed.get(flowed.size() - 1).add(part);
    }

    private int roomAfter(List<Part> line) {
        int room = columns;
        for (Part part : line) {
            room -= PlainText.width(part.content()) + SEPARATOR.length();
        }
        return room;
    }

    private void addNote() {
        String note = PlainText.of(caption.note());
        if (!note.isEmpty() && lines.size() < maxLines) {
            for (String line : PlainText.wrap(List.of(note.split(" +")), " ", columns, maxLines - lines.size())) {
                lines.add(List.of(new Part(line, Text.Style.QUIET, "")));
            }
        } else if (!note.isEmpty() && roomAfter(lines.get(0)) >= MIN_NOTE_COLUMNS) {
            lines.get(0).add(new Part(PlainText.fit(note, roomAfter(lines.get(0))), Text.Style.QUIET, ""));
        }
    }

    int rows() {
        return lines.size();
    }

    /**
     * Returns the texts, with the box's top left corner at this cell.
     */
    public List<Text> at(int top, int left) {
        List<Text> texts = new ArrayList<>();
        for (int row = 0; row < lines.size(); row++) {
            int column = left;
            for (Part run : runsOf(lines.get(row))) {
                texts.add(new Text(top + row, column, run.content(), run.style(), run.subject()));
                column += PlainText.width(run.content()) + 1;
            }
        }
        return texts;
    }

    /**
     * Merges adjacent parts with the same style and subject into one text, because each text adds to the host's drawing cost.
     */
    private static List<Part> runsOf(List<Part> line) {
        List<Part> runs = new ArrayList<>();
        for (int i = 0; i < line.size(); i++) {
            if (i > 0) {
                String between = line.get(i).startsOthersAfter(line.get(i - 1)) ? DIVIDER : SEPARATOR;
                join(runs, new Part(between.strip(), Text.Style.QUIET, ""));
            }
            join(runs, line.get(i));
        }
        return runs;
    }

    private static void join(List<Part> runs, Part part) {
        int last = runs.size() - 1;
        if (last >= 0
                && runs.get(last).style() == part.style()
                && runs.get(last).subject().equals(part.subject())) {
            runs.set(last, new Part(runs.get(last).content() + " " + part.content(), part.style(), part.subject()));
        } else {
            runs.add(part);
        }
    }

    /** The caption as one line of plain text. */
    public static String lineOf(Caption caption, int columns) {
        return new Scene(1, List.of(), new CaptionLayout(caption, columns, 1).at(0, 0)).words();
    }
}
