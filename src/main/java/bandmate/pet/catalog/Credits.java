package bandmate.pet.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;

import bandmate.base.PlainText;
import bandmate.base.Words;
import bandmate.pet.sprite.SpriteFiles;
import bandmate.pet.sprite.SpriteSource;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Who drew a pet, and under what terms. Every string is plain text. */
public record Credits(List<String> artists, List<String> licences, String source) {
    static final String FILE = "credits.txt";
    static final String NAMES_FILE = "credit_names.txt";
    static final Credits POKEAPI = new Credits(
            List.of("Game Freak"), List.of("© Nintendo, Game Freak and The Pokémon Company"), "PokeAPI's sprites");

    private static final String COLLAB = "PMDCollab's SpriteCollab";
    private static final String UNRESOLVED = "Discord user ";
    private static final Pattern COPYRIGHT = Pattern.compile("Copyright (?:\\([cC]\\)|©)[\\d\\s,-]*+(\\S.{0,200})");
    private static final String GAME_STUDIO = "CHUNSOFT";
    private static final String COLLAB_LICENCE = "CC BY-NC 4.0";

    /** A lone picture may lie beside any licence, so only a set's counts. */
    static Credits of(SpriteSource art) {
        Credits listed = read(art.files());
        return listed.artists.isEmpty() && art.name().isPresent() ? inLicenceFile(art.files()) : listed;
    }

    /**
     * The columns are time, author, CUR or OLD, licence and clips. Older files may have only the first two or more.
     */
    static Credits read(SpriteFiles files) {
        Map<String, String> names = new HashMap<>();
        rows(files, NAMES_FILE).filter(row -> !row[0].isEmpty()).forEach(row -> names.put(row[1], row[0]));
        Set<String> artists = new LinkedHashSet<>();
        Set<String> licences = new LinkedHashSet<>();
        Stream.concat(rows(files, FILE), rows(files, SpriteFiles.PORTRAITS + "/" + FILE))
                .filter(row -> !row[1].isEmpty() && !(row.length > 2 && row[2].equals("OLD")))
                .forEach(row -> {
                    artists.add(names.getOrDefault(row[1], row[1].replaceFirst("^<@!?(\\d+)>$", UNRESOLVED + "$1")));
                    licences.add(licence(row));
                });
        boolean fromCollab = licences.stream().anyMatch(terms -> terms.startsWith("CC BY") || terms.startsWith("©"));
        return new Credits(List.copyOf(artists), List.copyOf(licences), fromCollab ? COLLAB : "");
    }

    /** The copyright holders in the licence at the top of a set.  */
    private static Credits inLicenceFile(SpriteFiles files) {
        Optional<String> file = files.names().stream()
                .filter(name -> name.matches("(?i)([^/]+/)?licen[cs]e(\\.\\w+)?"))
                .min(Comparator.comparing(String::length));
        List<String> holders = new String(file.flatMap(files::find).orElse(new byte[0]), UTF_8)
                .lines()
                .map(String::strip)
                .map(COPYRIGHT::matcher)
                .filter(Matcher::matches)
                .map(line -> PlainText.fit(PlainText.of(line.group(1)), 60))
                .distinct()
                .limit(3)
                .toList();
        return new Credits(
                holders,
                file.stream().map(name -> "see its " + PlainText.of(name)).toList(),
                "");
    }

    /**
     * Falls back to SpriteCollab's licence, which applies to its art even when no artist is named.
     */
    Credits orCollabDefault() {
        return artists.isEmpty() ? new Credits(List.of("unnamed artists"), List.of(COLLAB_LICENCE), COLLAB) : this;
    }

    private static String licence(String[] row) {
        if (row[1].equals(GAME_STUDIO)) {
            return "© Spike Chunsoft, Nintendo and The Pokémon Company";
        }
        boolean usual = row.length < 4 || row[3].matches("|Unspecified|PMDCollab_\\d+|CC_BY-NC_4");
        return usual ? COLLAB_LICENCE : row[3];
    }

    private static Stream<String[]> rows(SpriteFiles files, String name) {
        return new String(files.find(name).orElse(new byte[0]), UTF_8)
                .lines()
                .map(line -> Stream.of(line.split("\t", -1))
                        .map(field ->
                                PlainText.fit(PlainText.of(field.substring(0, Math.min(200, field.length()))), 60))
                        .toArray(String[]::new))
                .filter(row -> row.length >= 2);
    }

    public String describe(String pet) {
        if (artists.isEmpty()) {
            return pet + "'s art came with no credits.";
        }
        return pet + "'s art is by " + String.join(", ", artists) + (source.isEmpty() ? "" : ", from " + source)
                + ". Licence: " + String.join("; ", licences) + ".";
    }

    /** As {@link #describe}, but an artist who is known only by a number is counted and not named. */
    public String inBrief(String pet) {
        List<String> named = new ArrayList<>(artists);
        named.removeIf(artist -> artist.matches("(" + UNRESOLVED + ")?\\d{15,}|" + UNRESOLVED + "\\d+"));
        int unnamed = artists.size() - named.size();
        if (unnamed > 0) {
            named.add(Words.count(unnamed, "unnamed artist"));
        }
        return new Credits(named, licences, source).describe(pet);
    }
}
