package bandmate.store;

import bandmate.behaviour.Vitals;
import bandmate.config.Setting;
import bandmate.config.Settings;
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
                settings.find(Setting.NICKNAME).orElse(nickname),
                settings.find(Setting.PERSONALITY).orElse(personality));
    }

    /** With several sessions, the last mood wins. */
    public SavedPet withVitals(Vitals latest, Instant now) {
        return new SavedPet(nickname, personality, adopted, latest, turnsWatched, now);
    }

    public SavedPet withMoreTurns(long turns) {
        return new SavedPet(nickname, personality, adopted, vitals, turnsWatched + turns, lastSeen);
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
