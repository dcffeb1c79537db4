package bandmate.pet.store;

import bandmate.base.PlainText;
import bandmate.pet.catalog.Listing;
import bandmate.pet.catalog.Species;
import bandmate.pet.catalog.Style;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Every kind of pet that the user has kept: Pokémon in the order of their numbers, and then the others. */
public record Dex(List<Entry> entries) {
    /** {@code listing} is empty if the pet's files have been moved. */
    public record Entry(String title, Row row, Optional<Listing> listing) {
        public String number() {
            return row.dex() == null ? "" : "#" + Species.fourDigits(row.dex());
        }
    }

    /**
     * As {@code dex --json} prints it.
     *
     * @param owned whether a pet is of this kind now
     */
    public record Row(
            String name, @Nullable Integer dex, @Nullable String form, boolean shiny, boolean owned, boolean hatched) {}

    public static Dex of(PetCollection collection, PetFinder finder, Style style) {
        Map<String, Entry> entries = new LinkedHashMap<>();
        for (String kind : collection.kindsHad()) {
            Optional<Listing> listing = finder.findKind(kind, style);
            Stream<Lineage> lineages = collection.pets().values().stream().map(SavedPet::lineage);
            List<Lineage> related =
                    lineages.filter(lineage -> lineage.kinds().contains(kind)).toList();
            Row row = new Row(
                    finder.nameOfKind(kind),
                    listing.flatMap(Listing::artKey)
                            .map(art -> art.species().dex())
                            .orElse(null),
                    listing.flatMap(finder.catalog()::formTitleOf).orElse(null),
                    listing.filter(pet -> pet.request().variant().shiny()).isPresent(),
                    related.stream().anyMatch(lineage -> lineage.kind().equals(kind)),
                    related.stream()
                            .anyMatch(lineage ->
                                    lineage.hatched() && lineage.kinds().get(0).equals(kind)));
            entries.put(kind, new Entry(finder.titleOfKind(kind), row, listing));
        }
        return new Dex(entries.entrySet().stream()
                .sorted(Comparator.<Map.Entry<String, Entry>, Boolean>comparing(
                                entry -> entry.getValue().row().dex() == null)
                        .thenComparing(Map.Entry::getKey))
                .map(Map.Entry::getValue)
                .toList());
    }

    public String summary() {
        long species = entries.stream()
                .map(entry -> entry.row().dex())
                .filter(Objects::nonNull)
                .distinct()
                .count();
        return "You have had " + species + " of " + Species.all().size() + " Pokémon.";
    }

    /** One for each entry, and then the summary. */
    public List<String> lines() {
        String table = PlainText.table(entries.stream()
                .map(entry -> List.of(entry.number(), entry.title(), entry.row().hatched() ? "from an egg" : ""))
                .toList());
        return Stream.concat(table.lines(), Stream.of(summary())).toList();
    }
}
