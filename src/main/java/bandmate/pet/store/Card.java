package bandmate.pet.store;

import bandmate.base.Words;
import bandmate.pet.catalog.Evolution;
import bandmate.pet.catalog.Learnset;
import bandmate.pet.catalog.Listing;
import bandmate.pet.model.Move;
import bandmate.pet.model.Traits;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A summary of a pet's level, history and character.
 *
 * @param evolutions all that it may become next
 */
public record Card(Listing listing, SavedPet saved, Traits traits, List<Evolution> evolutions, Instant now) {
    private static final int BAR_COLUMNS = 20;
    private static final int MOST_BRANCHES_NAMED = 2;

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
            List<String> character,
            List<String> ribbons,
            List<String> moves) {}

    public Summary summary() {
        return new Summary(
                saved.nameOr(listing.name()),
                listing.name(),
                level(),
                saved.turnsWatched(),
                ready().stream().map(Evolution::title).toList(),
                saved.growth().experience(),
                level() < Levels.HIGHEST ? Levels.experienceFor(level() + 1) : null,
                saved.adopted().toString(),
                traits.inWords(),
                ribbons().stream().map(Ribbon::name).toList(),
                moves().stream().map(Move::name).toList());
    }

    public List<Move> moves() {
        return Learnset.of(listing).knownAt(level());
    }

    public String movesLine() {
        return "Moves: " + moves().stream().map(Move::name).collect(Collectors.joining(", "));
    }

    public List<Ribbon> ribbons() {
        return Ribbon.earnedBy(saved, listing.request().variant().shiny(), now);
    }

    public int level() {
        return saved.growth().level();
    }

    private List<Evolution> ready() {
        return evolutions.stream().filter(step -> step.level() <= level()).toList();
    }

    public List<String> lines() {
        List<String> lines = new ArrayList<>(List.of(title(), progress(), next(), history(), character(), movesLine()));
        List<String> ribbons =
                new ArrayList<>(ribbons().stream().map(Ribbon::name).toList());
        if (!ribbons.isEmpty()) {
            ribbons.set(0, (ribbons.get(0) + " " + "★".repeat(Ribbon.starsAtLevel(level()))).strip());
            lines.add("Ribbons: " + String.join(", ", ribbons));
        }
        return lines;
    }

    public String title() {
        String kind = listing.fullName();
        return saved.nickname().isEmpty() ? Words.capitalised(kind) : saved.nameOr("") + " the " + kind;
    }

    public String history() {
        long days = saved.daysTogether(now);
        return (days == 0 ? "Adopted today" : "Together for " + Words.count(days, "day")) + ", with "
                + Words.count(saved.turnsWatched(), "turn") + " watched";
    }

    public String character() {
        return Words.capitalised(Words.list(traits.inWords(), "and"));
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

    /** Many branches are only counted. */
    public static String namesOf(List<Evolution> steps) {
        long branches = steps.stream().filter(Evolution::isBranch).count();
        boolean counts = branches > MOST_BRANCHES_NAMED;
        List<String> names = new ArrayList<>(steps.stream()
                .filter(step -> !counts || !step.isBranch())
                .map(Evolution::title)
                .toList());
        if (counts) {
            names.add("one of " + branches + " other forms");
        }
        return Words.list(names, "or");
    }
}
