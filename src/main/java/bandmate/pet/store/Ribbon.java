package bandmate.pet.store;

import java.time.Instant;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A mark of a pet's history. None is for a count of turns, so that nobody works for one. {@code colour} is ARGB. */
public record Ribbon(String name, int colour) {
    private static final int LEVELS_PER_RANK = 10;

    private static final List<Ribbon> RANKS = List.of(
            new Ribbon("Green", 0xFF35B560),
            new Ribbon("Blue", 0xFF55AEF5),
            new Ribbon("Red", 0xFFF5455C),
            new Ribbon("Violet", 0xFFA07EF0),
            new Ribbon("Bronze", 0xFFCD8544),
            new Ribbon("Silver", 0xFFB4BCD0),
            new Ribbon("Gold", 0xFFFFCF33),
            new Ribbon("Jade", 0xFF2FD6B5),
            new Ribbon("Rose", 0xFFFF8FB8),
            new Ribbon("Diamond", 0xFFB8F0FF));

    private record Anniversary(int days, Ribbon ribbon) {}

    private static final List<Anniversary> ANNIVERSARIES = List.of(
            new Anniversary(7, new Ribbon("One week", 0xFF8FD694)),
            new Anniversary(30, new Ribbon("One month", 0xFF7CC4F5)),
            new Anniversary(100, new Ribbon("100 days", 0xFFF58F7C)),
            new Anniversary(365, new Ribbon("One year", 0xFFFFCF33)));

    /** The ribbon that a pet wears. It has a new one every ten levels. */
    public static Optional<Ribbon> atLevel(int level) {
        return level < LEVELS_PER_RANK ? Optional.empty() : Optional.of(RANKS.get(level / LEVELS_PER_RANK - 1));
    }

    /** Each level since the last ribbon is a star on it. */
    public static int starsAtLevel(int level) {
        return level < LEVELS_PER_RANK ? 0 : level % LEVELS_PER_RANK;
    }

    /** The one that it wears comes first. */
    public static List<Ribbon> earnedBy(SavedPet pet, boolean shiny, Instant now) {
        List<Ribbon> ribbons = new ArrayList<>();
        atLevel(pet.growth().level()).ifPresent(ribbons::add);
        ANNIVERSARIES.stream()
                .filter(anniversary -> anniversary.days() <= pet.daysTogether(now))
                .reduce((earlier, later) -> later)
                .ifPresent(latest -> ribbons.add(latest.ribbon()));
        if (pet.lineage().hatched()) {
            ribbons.add(new Ribbon("Hatched", 0xFFF0C98A));
        }
        if (pet.lineage().formerKind().isPresent()) {
            ribbons.add(new Ribbon("Evolved", 0xFF8FD3FF));
        }
        if (shiny) {
            ribbons.add(new Ribbon("Shiny", 0xFFFF9D5C));
        }
        return ribbons;
    }

    public static boolean isAnniversary(LocalDate adopted, LocalDate today) {
        long days = ChronoUnit.DAYS.between(adopted, today);
        return ANNIVERSARIES.stream().anyMatch(anniversary -> anniversary.days() == days && days < 365)
                || (days > 0 && adopted.withYear(today.getYear()).equals(today));
    }
}
