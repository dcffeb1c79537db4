package bandmate.pet.store;

import bandmate.base.PlainText;
import bandmate.base.Words;
import bandmate.pet.catalog.Species;
import bandmate.pet.model.Vitals;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;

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

    public static LocalDate dayOf(Instant instant) {
        return LocalDate.ofInstant(instant, ZoneId.systemDefault());
    }

    /** Its nickname, or the species' name if it has none. */
    public String nameOr(String species) {
        return nickname.isEmpty() ? species : PlainText.fit(nickname, LONGEST_NAME);
    }

    public SavedPet named(String newNickname, String newPersonality) {
        Lineage after =
                nickname.isEmpty() || nickname.equals(newNickname) ? lineage : lineage.withFormerNickname(nickname);
        return new SavedPet(newNickname, newPersonality, adopted, vitals, turnsWatched, lastSeen, growth, after);
    }

    public boolean isCalled(String typed) {
        return isSameName(nickname, typed);
    }

    public boolean wasCalled(String typed) {
        return lineage.formerNicknames().stream().anyMatch(former -> isSameName(former, typed));
    }

    /** Ignores letter case, accents and punctuation, unless the name is nothing else. */
    public static boolean isSameName(String nickname, String typed) {
        String wanted = Species.simplified(typed);
        return !nickname.isEmpty()
                && (wanted.isEmpty()
                        ? nickname.equals(typed.strip())
                        : Species.simplified(nickname).equals(wanted));
    }

    /** With several sessions, the last mood wins. */
    public SavedPet withVitals(Vitals latest, Instant now) {
        return new SavedPet(nickname, personality, adopted, latest, turnsWatched, now, growth, lineage);
    }

    /** After time with the user, in which it watched this many turns. */
    public SavedPet withMoreTurns(long turns, Instant now) {
        LocalDate today = dayOf(now);
        // Any other pet keeps its date: a clock that is behind must not make it older for good.
        boolean isFirstDay = adopted.equals(growth.day());
        return new SavedPet(
                nickname,
                personality,
                isFirstDay ? Dates.corrected(adopted, today) : adopted,
                vitals,
                turnsWatched + turns,
                lastSeen,
                growth.after(today, turns),
                lineage);
    }

    public SavedPet withLineage(Lineage changed) {
        return new SavedPet(nickname, personality, adopted, vitals, turnsWatched, lastSeen, growth, changed);
    }

    /** This pet with the names, growth and lineage of a later record. Its mood stays. */
    public SavedPet grownAs(SavedPet latest) {
        return new SavedPet(
                latest.nickname,
                latest.personality,
                latest.adopted,
                vitals,
                latest.turnsWatched,
                lastSeen,
                latest.growth,
                latest.lineage);
    }

    /** Whether it is more than a pet that was only tried. */
    public boolean hasHistory() {
        return turnsWatched > 0 || lineage.hatched();
    }

    public long daysTogether(Instant now) {
        return Math.max(0, ChronoUnit.DAYS.between(adopted, dayOf(now)));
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
