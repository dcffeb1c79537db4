package bandmate.scene;

import bandmate.behaviour.Activity;
import bandmate.behaviour.Emotion;
import bandmate.text.PlainText;
import bandmate.text.Words;
import java.util.Optional;

/** The line under the pet. {@code note} is passing news, such as a download's progress. */
public record Caption(String name, Activity activity, boolean failed, int subagents, String note) {
    public static Caption of(String name, Activity activity, String note) {
        return new Caption(name, activity, false, 0, note);
    }

    private String state() {
        return failed && activity == Activity.IDLE ? "failed" : Words.of(activity);
    }

    /** What matters most comes first, so that it survives a narrow band. */
    String text(int columns, Optional<Emotion> unseen) {
        String who =
                name + unseen.map(emotion -> " (" + Words.of(emotion) + ")").orElse("");
        StringBuilder text =
                new StringBuilder(activity == Activity.WAITING ? "! waiting for you · " + who : who + " · " + state());
        if (columns < 24 && activity != Activity.WAITING) {
            text = new StringBuilder(state() + " · " + who);
        }
        if (subagents > 0) {
            text.append(" · ").append(subagents).append(subagents == 1 ? " subagent" : " subagents");
        }
        if (!note.isEmpty()) {
            text.append(" · ").append(note);
        }
        return columns <= 1 && activity == Activity.WAITING
                ? "!"
                : PlainText.fit(PlainText.of(text.toString()), columns);
    }
}
