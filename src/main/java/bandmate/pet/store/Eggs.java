package bandmate.pet.store;

import java.time.LocalDate;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;

/**
 * The eggs that have been found and hatched. Only days of use bring one, however many turns those days have.
 *
 * @param daysOfUse since the last egg was found
 * @param seed with the number hatched, it decides what the next egg holds
 * @param lastHatched the id of the pet that came from the latest egg, or empty
 */
public record Eggs(
        long daysOfUse,
        LocalDate lastDayOfUse,
        Optional<LocalDate> lastFound,
        long waiting,
        long hatched,
        long seed,
        String lastHatched) {
    public static final Eggs NONE = new Eggs(0, LocalDate.EPOCH, Optional.empty(), 0, 0, 0, "");

    private static final int DAYS_OF_USE_PER_EGG = 3;
    private static final int DAYS_BETWEEN_EGGS = 7;

    /** For a file that has no eggs yet. The days that its pets are known to have spent with the user count. */
    static Eggs startingWith(Collection<SavedPet> pets) {
        TreeSet<LocalDate> days = new TreeSet<>();
        pets.forEach(pet -> days.addAll(List.of(pet.adopted(), pet.growth().day())));
        return days.isEmpty() ? NONE : new Eggs(days.size(), days.last(), Optional.empty(), 0, 0, 0, "");
    }

    /** After time with the user today. {@code entropy} becomes the seed when the first egg is found. */
    public Eggs afterUse(LocalDate today, long entropy) {

        long days = today.isAfter(lastDayOfUse) ? daysOfUse + 1 : daysOfUse;
        LocalDate latest = Dates.isCounted(today, lastDayOfUse) ? lastDayOfUse : today;
        // A date from a clock that was ahead must not hold the next egg back until then.
        Optional<LocalDate> found = lastFound.map(day -> Dates.corrected(day, today));
        boolean isDue = days >= DAYS_OF_USE_PER_EGG
                && found.map(day -> !today.isBefore(day.plusDays(DAYS_BETWEEN_EGGS)))
                        .orElse(true);
        return isDue
                ? new Eggs(
                        0,
                        latest,
                        Optional.of(latest),
                        waiting + 1,
                        hatched,
                        found.isEmpty() ? entropy : seed,
                        lastHatched)
                : new Eggs(days, latest, found, waiting, hatched, seed, lastHatched);
    }

    /** An egg is ready from the day after it was found. */
    public long readyOn(LocalDate today) {
        return Math.max(
                0,
                waiting - (lastFound.filter(day -> Dates.isCounted(today, day)).isPresent() ? 1 : 0));
    }

    public Eggs afterHatching(String id) {
        return new Eggs(daysOfUse, lastDayOfUse, lastFound, waiting - 1, hatched + 1, seed, id);
    }

    /** Empty while no egg waits. */
    public Optional<String> describe(LocalDate today) {
        long ready = readyOn(today);
        if (ready > 0) {
            return Optional.of((ready == 1 ? "An egg is" : ready + " eggs are") + " ready: 'bandmate hatch' opens "
                    + (ready == 1 ? "it." : "one."));
        }
        return waiting > 0 ? Optional.of("An egg will be ready to hatch tomorrow.") : Optional.empty();
    }
}
