package bandmate.band.layout;

import bandmate.agent.model.Activity;
import bandmate.base.PlainText;
import bandmate.base.Words;
import bandmate.pet.model.Face;
import bandmate.terminal.scene.Text;
import java.util.ArrayList;
import java.util.List;

/**
 * All the text that the band shows.
 * @param phrases in reading order
 * @param unnamed how many more agents are followed that have neither a creature nor a phrase
 * @param note a temporary notice, such as a download's progress
 * @param labels one for each creature in a party, or for each visitor
 * @param aside a line about the pet, in plain text. It is shown only whole, and only in rows that nothing else needs
 */
public record Caption(List<Phrase> phrases, int unnamed, String note, List<Phrase> labels, String aside) {
    public Caption(List<Phrase> phrases, int unnamed, String note, List<Phrase> labels) {
        this(phrases, unnamed, note, labels, "");
    }

    public Caption withAside(String line) {
        return new Caption(phrases, unnamed, note, labels, line);
    }

    /**
     * A simple caption for a pet that follows no real agent, as in a recording.
     */
    public static Caption of(String name, Activity activity, String note) {
        Phrase state = Phrase.quiet(Phrase.Kind.OWN_STATE, Words.of(activity));
        return new Caption(
                activity == Activity.WAITING ? List.of(waiting(""), name(name)) : List.of(name(name), state),
                0,
                note,
                List.of());
    }

    public static Phrase name(String name) {
        String plain = PlainText.of(name);
        return Phrase.quiet(Phrase.Kind.NAME, plain, PlainText.fit(plain, 12), PlainText.fit(plain, 5));
    }

    public static Phrase waiting(String subject) {
        return new Phrase(
                List.of("! waiting for you", "! waiting", "!"), Phrase.Kind.OWN_WAIT, Text.Style.URGENT, subject);
    }

    /**
     * Adds the emotion after the pet's name, for a band with no picture to show it.
     */
    public Caption naming(Face face) {
        List<Phrase> withFace = new ArrayList<>();
        for (Phrase phrase : phrases) {
            List<String> forms = new ArrayList<>(phrase.forms());
            if (phrase.kind() == Phrase.Kind.NAME && face.isNews()) {
                forms.add(0, phrase.longest() + " (" + Words.of(face) + ")");
            }
            withFace.add(new Phrase(forms, phrase.kind(), phrase.style(), phrase.subject()));
        }
        return new Caption(withFace, unnamed, note, labels, aside);
    }

    /** The phrases about other agents that wait or have failed. */
    public List<Phrase> alarms() {
        List<Phrase> alarms = new ArrayList<>();
        for (Phrase phrase : phrases) {
            if (phrase.kind().isAboutAnotherAgent() && phrase.style() != Text.Style.GOOD) {
                alarms.add(phrase);
            }
        }
        return alarms;
    }
}
