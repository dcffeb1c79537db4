package bandmate.pet.catalog;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import bandmate.base.Words;
import bandmate.pet.sprite.SpriteFiles;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToIntFunction;

/** A Pokémon, and how to find one by what people type. */
public record Species(int dex, String name) {
    private static final int MOST_TYPOS = 3;
    private static final int LONGEST_COMPARED = 255;
    private static final List<Species> ALL = read();

    private static List<Species> read() {
        List<Species> all = new ArrayList<>();
        for (String name : linesOf("species.txt")) {
            all.add(new Species(all.size() + 1, name));
        }
        return List.copyOf(all);
    }

    /**
     * Reads a table from the jar, without its comment lines.
     */
    static List<String> linesOf(String table) {
        List<String> lines = new ArrayList<>(List.of(
                new String(SpriteFiles.inJar("bandmate/pet/catalog").find(table).orElseThrow(), UTF_8).split("\n", 0)));
        lines.removeIf(line -> line.startsWith("#"));
        return lines;
    }

    /**
     * A holder class, so that the table is read only when it is first needed.
     */
    private static final class Types {
        static final List<String> BY_DEX = linesOf("types.txt");
    }

    public List<String> types() {
        return List.of(Types.BY_DEX.get(dex - 1).split(" ", 0));
    }

    public static List<Species> all() {
        return ALL;
    }

    static Optional<Species> numbered(int dex) {
        return dex >= 1 && dex <= ALL.size() ? Optional.of(ALL.get(dex - 1)) : Optional.empty();
    }

    /**
     * Finds a species by name or number, ignoring case, accents, spaces and punctuation.
     */
    public static Optional<Species> find(String typed) {
        String wanted = simplified(typed).replaceFirst("^nidoran(f)emale$|^nidoran(m)ale$", "nidoran$1$2");
        if (typed.strip().matches("#?\\s*\\d{1,6}")) {
            return numbered(Integer.parseInt(wanted));
        }
        for (Species species : ALL) {
            if (simplified(species.name).equals(wanted)) {
                return Optional.of(species);
            }
        }
        return Optional.empty();
    }

    /**
     * Returns "Did you mean …?" with up to three similar names, the closest first.
     */
    public static Optional<String> suggestion(String typed) {
        String wanted = simplified(typed);
        ToIntFunction<Species> distance =
                species -> wanted.length() >= 3 && simplified(species.name).startsWith(wanted)
                        ? 1
                        : Words.editDistance(simplified(species.name), wanted, MOST_TYPOS);
        return ALL.stream()
                .filter(species -> distance.applyAsInt(species) <= Math.min(MOST_TYPOS, 1 + wanted.length() / 4))
                .sorted(Comparator.comparingInt(distance))
                .limit(3)
                .map(Species::name)
                .reduce((nearer, next) -> nearer + " or " + next)
                .map(names -> "Did you mean " + names + "?");
    }

    /**
     * Whether the text is this species' number, one of its types, or part of its name.
     */
    public boolean matches(String typed) {
        String wanted = simplified(typed);
        return simplified(name).contains(wanted)
                || types().contains(wanted)
                || wanted.replaceFirst("^0+", "").equals(String.valueOf(dex));
    }

    /**
     * The name as one shell word, such as {@code mr-mime}.
     */
    public String slug() {
        return unaccented(name).replaceAll("[^a-z0-9 -]", "").replace(' ', '-');
    }

    /** Only the letters and digits, in lower case. No name is long, so the rest of a long text is left out. */
    public static String simplified(String text) {
        StringBuilder simple = new StringBuilder();
        for (char character : unaccented(text.substring(0, Math.min(text.length(), LONGEST_COMPARED)))
                .toCharArray()) {
            if (Character.isLetterOrDigit(character)) {
                simple.append(character);
            }
        }
        return simple.toString();
    }

    private static String unaccented(String text) {
        // The normalizer is slow to load, and most names have no need of it.
        return (US_ASCII.newEncoder().canEncode(text) ? text : Normalizer.normalize(text, Normalizer.Form.NFKD))
                .toLowerCase(Locale.ROOT)
                .replace("♀", "-f")
                .replace("♂", "-m");
    }

    public static String fourDigits(int number) {
        return "0".repeat(Math.max(0, 4 - String.valueOf(number).length())) + number;
    }
}
