package bandmate.band.layout;

import bandmate.base.PlainText;
import bandmate.terminal.scene.Text;
import java.util.List;

/**
 * One part of a caption, or a creature's label.
 * @param forms alternative wordings in plain text, the longest first
 * @param subject the id of the agent that a click on the phrase selects, or empty
 */
public record Phrase(List<String> forms, Kind kind, Text.Style style, String subject) {
    /**
     * In order of priority: when space is short, later kinds are dropped first.
     */
    public enum Kind {
        OWN_WAIT,
        OTHERS_WAIT,
        OWN_STATE,
        OTHERS_OUTCOME,
        WARNING,
        NAME,
        DETAIL;

        /**
         * Phrases of these kinds get their longest form before any other phrase is shown.
         */
        public boolean isHighPriority() {
            return compareTo(NAME) < 0;
        }

        /**
         * Such a phrase is included in the "+N" count if it is left out.
         */
        public boolean isAboutAnotherAgent() {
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

    /**
     * Returns the longest form that fits, or else the shortest form, truncated.
     */
    public String within(int columns) {
        for (String form : forms) {
            if (PlainText.width(form) <= columns) {
                return form;
            }
        }
        return columns == 1 && style == Text.Style.URGENT ? "!" : PlainText.fit(shortest(), columns);
    }
}
