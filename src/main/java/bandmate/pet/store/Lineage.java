package bandmate.pet.store;

import bandmate.pet.model.Birth;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a pet is, and what it has been.
 *
 * @param kinds the keys of its listings, from the first to the present one
 * @param birth present once it has evolved
 * @param formerNicknames the oldest first; a flag or variable that we cannot rewrite may still use one
 * @param undoneKinds the evolutions that were taken back
 * @param hatched whether it came from an egg
 */
public record Lineage(
        List<String> kinds,
        Optional<Birth> birth,
        List<String> formerNicknames,
        List<String> undoneKinds,
        boolean hatched) {
    private static final int MAX_FORMER_NICKNAMES = 20;

    /** A second pet of a kind has that kind's key and a number as its id. */
    static Lineage ofNew(String id) {
        return new Lineage(
                List.of(id.startsWith("/") ? id : id.replaceFirst("#\\d+$", "")),
                Optional.empty(),
                List.of(),
                List.of(),
                false);
    }

    public Lineage fromAnEgg() {
        return new Lineage(kinds, birth, formerNicknames, undoneKinds, true);
    }

    List<String> kindsHad() {
        return Stream.concat(kinds.stream(), undoneKinds.stream()).distinct().toList();
    }

    public String kind() {
        return kinds.get(kinds.size() - 1);
    }

    public Optional<String> formerKind() {
        return kinds.size() < 2 ? Optional.empty() : Optional.of(kinds.get(kinds.size() - 2));
    }

    public Lineage evolved(String kind, Birth born) {
        return new Lineage(
                Stream.concat(kinds.stream(), Stream.of(kind)).toList(),
                birth.or(() -> Optional.of(born)),
                formerNicknames,
                undoneKinds,
                hatched);
    }

    public Lineage undone() {
        List<String> undone = Stream.concat(undoneKinds.stream(), Stream.of(kind()))
                .distinct()
                .toList();
        return new Lineage(kinds.subList(0, kinds.size() - 1), birth, formerNicknames, undone, hatched);
    }

    Lineage withFormerNickname(String nickname) {
        List<String> names = new ArrayList<>(formerNicknames);
        names.remove(nickname);
        names.add(nickname);
        return new Lineage(
                kinds,
                birth,
                List.copyOf(names.subList(Math.max(0, names.size() - MAX_FORMER_NICKNAMES), names.size())),
                undoneKinds,
                hatched);
    }
}
