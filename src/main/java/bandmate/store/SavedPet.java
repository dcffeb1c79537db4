package bandmate.store;

import bandmate.behaviour.Vitals;
import bandmate.config.Setting;
import bandmate.config.Settings;
import bandmate.text.PlainText;
import bandmate.text.Words;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;

/** What an adopted pet keeps. An empty nickname or personality is none. */
public record SavedPet(
        String nickname,
        String personality,
        LocalDate adopted,
        Vitals vitals,
        long turnsWatched,
        Instant lastSeen,
        Growth growth,
        Lineage lineage) {
    private static final int LONGEST_NAME = 80;

    public static SavedPet adoptedAt(Instant now, String id) {
        return new SavedPet("", "", dayOf(now), Vitals.FRESH, 0, now, Growth.beginning(dayOf(now)), Lineage.ofNew(id));
    }

    static LocalDate dayOf(Instant instant) {
        return LocalDate.ofInstant(instant, ZoneId.systemDefault());
    }

    /** Its nickname, or else this. */
    public String nameOr(String species) {
        return nickname.isEmpty() ? species : PlainText.fit(nickname, LONGEST_NAME);
    }

    public SavedPet named(String newNickname, String newPersonality) {
        return new SavedPet(newNickname, newPersonality, adopted, vitals, turnsWatched, lastSeen, growth, lineage);
    }

    /** With the nickname and personality that the settings give it. One that was asked for by its nickname keeps its own. */
    public SavedPet namedBy(Settings settings) {
        boolean isForAnother = settings.get(Setting.PET).equalsIgnoreCase(nickname)
                && settings.source(Setting.PET).compareTo(settings.source(Setting.NICKNAME)) > 0;
        return named(
                settings.find(Setting.NICKNAME).filter(any -> !isForAnother).orElse(nickname),
                settings.find(Setting.PERSONALITY).orElse(personality));
    }

    /** The setting is the nickname or the personality. */
    public SavedPet with(Setting<?> setting, String value) {
        return setting.equals(Setting.NICKNAME) ? named(value, personality) : named(nickname, value);
    }

    /** With several sessions, the last mood wins. */
    public SavedPet withVitals(Vitals latest, Instant now) {
        return new SavedPet(nickname, personality, adopted, latest, turnsWatched, now, growth, lineage);
    }

    /** After time with the user, in which it watched this many turns. */
    public SavedPet withMoreTurns(long turns, Instant now) {
        return new SavedPet(
                nickname,
                personality,
                adopted,
                vitals,
                turnsWatched + turns,
                lastSeen,
                growth.after(dayOf(now), turns),
                lineage);
    }

    SavedPet withLineage(Lineage changed) {
        return new SavedPet(nickname, personality, adopted, vitals, turnsWatched, lastSeen, growth, changed);
    }

    /** With all that another band or a command may have added to its record, but its own mood. */
    public SavedPet grownAs(SavedPet latest) {
        return new SavedPet(
                latest.nickname,
                latest.personality,
                adopted,
                vitals,
                latest.turnsWatched,
                lastSeen,
                latest.growth,
                latest.lineage);
    }

    public Vitals vitalsAt(Instant now) {
        return vitals.restedFor(Duration.between(lastSeen, now));
    }

    public String describe() {
        return "adopted on " + adopted + ", " + Words.count(turnsWatched, "turn") + " watched, mood "
                + Math.round(vitals.mood()) + ", energy " + Math.round(100 * vitals.energy()) + "%, level "
                + growth.level()
                + (personality.isEmpty()
                        ? ""
                        : ", personality '" + PlainText.fit(PlainText.of(personality), 200) + "'");
    }
}
