package bandmate.scene;

import bandmate.behaviour.Activity;
import bandmate.behaviour.Emotion;
import bandmate.text.PlainText;
import bandmate.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What the band says. {@code note} is passing news, such as a download's progress. */
public record Caption(String name, Activity activity, boolean failed, int subagents, String note) {
    private static final String SEPARATOR = " · ";
    private static final int LEAST_COLUMNS_FOR_NAME_FIRST = 24;

    public static Caption of(String name, Activity activity, String note) {
        return new Caption(name, activity, false, 0, note);
    }

    /** What matters most comes first, so that it survives a narrow band. */
    private List<String> parts(int columns, String who) {
        String state = failed && activity == Activity.IDLE ? "failed" : Words.of(activity);
        boolean nameFirst =
                columns >= LEAST_COLUMNS_FOR_NAME_FIRST || PlainText.width(who + SEPARATOR + state) <= columns;
        List<String> parts = new ArrayList<>(
                activity == Activity.WAITING
                        ? List.of(columns <= 1 ? "!" : "! waiting for you", who)
                        : nameFirst ? List.of(who, state) : List.of(state, who));
        if (subagents > 0) {
            parts.add(subagents + (subagents == 1 ? " subagent" : " subagents"));
        }
        return parts;
    }

    /** All on one line. {@code unseen} is an emotion that there is no picture to show. */
    String line(int columns, Optional<Emotion> unseen) {
        List<String> parts = parts(
                columns,
                PlainText.of(name)
                        + unseen.map(emotion -> " (" + Words.of(emotion) + ")").orElse(""));
        if (!note.isEmpty()) {
            parts.add(PlainText.of(note));
        }
        return columns <= 1 && activity == Activity.WAITING
                ? "!"
                : PlainText.fit(String.join(SEPARATOR, parts), columns);
    }

    /** Broken between its parts, and the note between its words. */
    List<String> lines(int columns, int mostLines) {
        if (mostLines == 1) {
            return List.of(line(columns, Optional.empty()));
        }
        List<String> lines =
                new ArrayList<>(PlainText.wrap(parts(columns, PlainText.of(name)), SEPARATOR, columns, mostLines));
        if (!note.isEmpty() && lines.size() < mostLines) {
            lines.addAll(
                    PlainText.wrap(List.of(PlainText.of(note).split(" +")), " ", columns, mostLines - lines.size()));
        }
        return lines;
    }
}
