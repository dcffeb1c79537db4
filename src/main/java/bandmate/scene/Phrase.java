package bandmate.scene;

import bandmate.text.PlainText;
import java.util.List;

/**
 * One part of a caption, or a creature's label.
 *
 * @param forms the ways to say it in plain text, the longest first
 * @param subject the id of the agent that a click on it means, or empty
 */
public record Phrase(List<String> forms, Kind kind, Text.Style style, String subject) {
    /** Where room is short, an earlier kind is kept before a later one. */
    public enum Kind {
        OWN_WAIT,
        OTHERS_WAIT,
        OWN_STATE,
        OTHERS_OUTCOME,
        WARNING,
        NAME,
        DETAIL;

        /** Each of these is said at length before any other is said at all. */
        public boolean isNews() {
            return compareTo(NAME) < 0;
        }

        /** One that is left out is counted. */
        public boolean isAnotherAgents() {
            return this == OTHERS_WAIT || this == OTHERS_OUTCOME;
        }
    }

    public static Phrase quiet(Kind kind, String... forms) {
        return new Phrase(List.of(forms), kind, Text.Style.QUIET, "");
    }

    String longest() {
        return forms.get(0);
    }

    public String shortest() {
        return forms.get(forms.size() - 1);
    }

    /** The longest form that fits, or else the shortest, cut. */
    public String within(int columns) {
        for (String form : forms) {
            if (PlainText.width(form) <= columns) {
                return form;
            }
        }
        return columns == 1 && style == Text.Style.URGENT ? "!" : PlainText.fit(shortest(), columns);
    }
}
