package bandmate.pet.catalog;

import static java.util.Objects.requireNonNullElse;

import bandmate.base.PlainText;
import bandmate.base.Problem;
import bandmate.base.Words;
import bandmate.base.json.Json;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The names of one species' forms, by SpriteCollab's form number. They come from the sprite server.
 *
 * @param undrawn the forms that have portraits, but no sprite
 */
public record Forms(Species species, Map<Integer, String> names, Set<Integer> undrawn) {
    private static final Map<String, String> ADJECTIVES =
            Map.of("alola", "Alolan", "galar", "Galarian", "hisui", "Hisuian");

    private static final Map<String, String> SPELLINGS = Map.of(
            "alolan",
            "alola",
            "galarian",
            "galar",
            "hisuian",
            "hisui",
            "paldean",
            "paldea",
            "gmax",
            "gigantamax",
            "form",
            "",
            "forme",
            "",
            "striped",
            "",
            "f",
            "female");

    /**
     * Thrown when a species' form names are needed but have not been downloaded.
     */
    public static final class Unknown extends Problem {
        private final Species species;

        Unknown(Species species) {
            super("the names of " + species.name() + "'s forms have not been fetched; 'bandmate fetch' gets them");
            this.species = species;
        }

        Species species() {
            return species;
        }
    }

    /** A species with the words for one of its forms before or after it, as in "mega charizard x". */
    record Typed(Species species, String form) {
        private static final int MAX_WORDS = 6;

        static Optional<Typed> of(String text) {
            List<String> words = List.of(text.strip().split("[\\s_()-]+", 0));
            for (int length = words.size() > MAX_WORDS ? 0 : words.size() - 1; length > 0; length--) {
                for (int start = 0; start + length <= words.size(); start++) {
                    List<String> rest = new ArrayList<>(words);
                    rest.subList(start, start + length).clear();
                    Optional<Typed> found = Species.find(String.join(" ", words.subList(start, start + length)))
                            .map(species -> new Typed(species, String.join(" ", rest)));
                    if (found.isPresent()) {
                        return found;
                    }
                }
            }
            return Optional.empty();
        }
    }

    private record Response(@Nullable Data data) {}

    private record Data(@Nullable List<Monster> monster) {}

    private record Monster(@Nullable List<Form> forms) {}

    private record Form(
            @Nullable String path,
            @Nullable String fullName,
            boolean isShiny,
            boolean isFemale,
            @Nullable Sprites sprites) {
        /** A list that an earlier release cached does not say. */
        boolean isUndrawn() {
            return sprites != null && sprites.zipUrl() == null;
        }
    }

    private record Sprites(@Nullable String zipUrl) {}

    static String query(Species species) {
        return "{monster(filter:[" + species.dex() + "]){forms{path fullName isShiny isFemale sprites{zipUrl}}}}";
    }

    /**
     * Parses the server's response to {@link #query}.
     */
    static Forms parse(Species species, String response) {
        String source = "the list of " + species.name() + "'s forms";
        List<Form> forms = Optional.ofNullable(
                        Json.read(Response.class, response, source).data())
                .map(Data::monster)
                .filter(found -> !found.isEmpty())
                .map(found -> found.get(0))
                .map(Monster::forms)
                .orElseThrow(() -> new Problem(source + " from the server has an unexpected format"));
        Map<Integer, String> names = new TreeMap<>();
        Set<Integer> undrawn = new HashSet<>();
        for (Form form : forms) {
            if (form != null && form.fullName() != null && !form.isShiny() && !form.isFemale()) {
                String number = requireNonNullElse(form.path(), "")
                        .replaceFirst("^" + Species.fourDigits(species.dex()) + "/", "");
                if (number.matches("(?!0+$)\\d{1,4}") && !isSameName(form.fullName(), species.name())) {
                    names.put(Integer.parseInt(number), PlainText.fit(PlainText.of(form.fullName()), 40));
                    if (form.isUndrawn()) {
                        undrawn.add(Integer.parseInt(number));
                    }
                }
            }
        }
        return new Forms(species, names, undrawn);
    }

    private Stream<Integer> drawn() {
        return names.keySet().stream().filter(number -> !undrawn.contains(number));
    }

    /** Only a form that has a sprite is found. */
    Optional<Integer> find(String typed) {
        // Each of Alcremie's creams has a form for every sweet, and the first stands for the cream.
        return drawn().filter(number -> isSameName(typed, nameOf(number)))
                .findFirst()
                .or(() -> drawn().filter(
                                number -> isSameName(typed, nameOf(number).replaceFirst("[_ ][A-Za-z]+[_ ]Sweet$", "")))
                        .findFirst());
    }

    int require(String typed) {
        List<String> offered = drawn().map(this::nameOf).toList();
        return find(typed)
                .orElseThrow(() -> new Problem.Usage(species.name() + " has no form '" + PlainText.fit(typed, 40)
                        + "'. "
                        + (offered.isEmpty()
                                ? "It has only its default form"
                                : "It has " + String.join(", ", offered).replace('_', ' '))));
    }

    /**
     * Returns "" for the default form, and for a number that is not listed.
     */
    String nameOf(int number) {
        return names.getOrDefault(number, "");
    }

    /** A form of the evolutions' table, as it stands before the species' name. */
    static String titleOf(String form) {
        return ADJECTIVES.getOrDefault(
                form, Stream.of(form.split("_", 0)).map(Words::capitalised).collect(Collectors.joining(" ")));
    }

    static boolean isSameName(String one, String other) {
        return wordsOf(one).equals(wordsOf(other)) || Species.simplified(one).equals(Species.simplified(other));
    }

    private static List<String> wordsOf(String name) {
        return Stream.of(name.split("[\\s_-]+", 0))
                .map(Species::simplified)
                .map(word -> SPELLINGS.getOrDefault(word, word))
                .filter(word -> !word.isEmpty())
                .sorted()
                .toList();
    }
}
