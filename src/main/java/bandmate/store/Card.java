package bandmate.store;

import bandmate.behaviour.Traits;
import bandmate.catalog.Catalog;
import bandmate.catalog.Evolution;
import bandmate.catalog.Listing;
import bandmate.text.Words;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A summary of a pet's level, history and character.
 *
 * @param evolutions all that it may become next
 */
public record Card(Listing listing, SavedPet saved, Traits traits, List<Evolution> evolutions, Instant now) {
    private static final int BAR_COLUMNS = 20;

    /** As {@code card --json} prints it. */
    public record Summary(
            String name,
            String species,
            int level,
            long turnsWatched,
            List<String> canEvolveTo,
            long experience,
            @Nullable Long nextLevelAt,
            String adopted,
            List<String> character) {}

    public Summary summary() {
        return new Summary(
                saved.nameOr(listing.name()),
                listing.name(),
                level(),
                saved.turnsWatched(),
                ready().stream().map(Evolution::to).toList(),
                saved.growth().experience(),
                level() < Levels.HIGHEST ? Levels.experienceFor(level() + 1) : null,
                saved.adopted().toString(),
                traits.inWords());
    }

    private int level() {
        return saved.growth().level();
    }

    private List<Evolution> ready() {
        return evolutions.stream().filter(step -> step.level() <= level()).toList();
    }

    /** Whether {@code evolve}, with these words after it, is likely to be for this pet. */
    public boolean isMeantBy(String typed, Catalog catalog) {
        return Evolver.formerOf(listing, saved, catalog)
                        .filter(former -> Evolver.asksFor(former, typed))
                        .isPresent()
                || ready().stream().anyMatch(step -> typed.isEmpty() || Evolver.isNamed(step.to(), typed));
    }

    public List<String> lines() {
        String kind = (listing.request().variant().shiny() ? "shiny " : "") + listing.name();
        long days = Math.max(0, ChronoUnit.DAYS.between(saved.adopted(), SavedPet.dayOf(now)));
        return List.of(
                saved.nickname().isEmpty() ? capitalised(kind) : saved.nameOr("") + " the " + kind,
                progress(),
                next(),
                (days == 0 ? "Adopted today" : "Together for " + Words.count(days, "day")) + ", with "
                        + Words.count(saved.turnsWatched(), "turn") + " watched",
                capitalised(Words.list(traits.inWords(), "and")));
    }

    private String progress() {
        if (level() == Levels.HIGHEST) {
            return "Level " + level() + ", the highest";
        }
        long begun = Levels.experienceFor(level());
        long span = Levels.experienceFor(level() + 1) - begun;
        long gained = saved.growth().experience() - begun;
        int filled = (int) (BAR_COLUMNS * gained / span);
        return "Level " + level() + "  " + "█".repeat(filled) + "░".repeat(BAR_COLUMNS - filled) + "  "
                + 100 * gained / span + "%";
    }

    private String next() {
        if (!ready().isEmpty()) {
            return "Ready to evolve into " + namesOf(ready());
        }
        return evolutions.isEmpty()
                ? "Does not evolve further"
                : "Evolves at level "
                        + evolutions.stream().mapToInt(Evolution::level).min().orElseThrow() + " into "
                        + namesOf(evolutions);
    }

    static String namesOf(List<Evolution> steps) {
        return Words.list(steps.stream().map(Evolution::to).toList(), "or");
    }

    private static String capitalised(String text) {
        return text.isEmpty() ? text : text.substring(0, 1).toUpperCase(Locale.ROOT) + text.substring(1);
    }
}
