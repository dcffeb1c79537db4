package bandmate.settings;

import bandmate.behaviour.Vitals;
import bandmate.text.PlainText;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;

/** What an adopted pet keeps. An empty nickname or personality is none. */
public record SavedPet(
        String nickname, String personality, LocalDate adopted, Vitals vitals, long turnsWatched, Instant lastSeen) {

    public static SavedPet adoptedAt(Instant now) {
        return new SavedPet("", "", LocalDate.ofInstant(now, ZoneId.systemDefault()), Vitals.FRESH, 0, now);
    }

    public SavedPet named(String newNickname, String newPersonality) {
        return new SavedPet(newNickname, newPersonality, adopted, vitals, turnsWatched, lastSeen);
    }

    /** With the nickname and personality that the settings give it, if they do. */
    public SavedPet namedBy(Settings settings) {
        return named(
                settings.given(Setting.NICKNAME).orElse(nickname),
                settings.given(Setting.PERSONALITY).orElse(personality));
    }

    /** Counters add up across sessions, and the last mood wins. */
    public SavedPet after(Vitals latest, long moreTurns, Instant now) {
        return new SavedPet(nickname, personality, adopted, latest, turnsWatched + moreTurns, now);
    }

    public Vitals vitalsAt(Instant now) {
        return vitals.restedFor(Duration.between(lastSeen, now));
    }

    public String describe() {
        return "adopted on " + adopted + ", " + turnsWatched + (turnsWatched == 1 ? " turn" : " turns")
                + " watched, mood " + Math.round(vitals.mood()) + ", energy " + Math.round(100 * vitals.energy()) + "%"
                + (personality.isEmpty() ? "" : ", personality '" + PlainText.of(personality) + "'");
    }
}
