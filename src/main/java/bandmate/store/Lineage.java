package bandmate.store;

import bandmate.behaviour.Birth;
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
 */
public record Lineage(List<String> kinds, Optional<Birth> birth, List<String> formerNicknames) {
    private static final int MAX_FORMER_NICKNAMES = 20;

    /** A second pet of a kind has that kind's key and a number as its id. */
    static Lineage ofNew(String id) {
        return new Lineage(
                List.of(id.startsWith("/") ? id : id.replaceFirst("#\\d+$", "")), Optional.empty(), List.of());
    }

    public String kind() {
        return kinds.get(kinds.size() - 1);
    }

    Optional<String> formerKind() {
        return kinds.size() < 2 ? Optional.empty() : Optional.of(kinds.get(kinds.size() - 2));
    }

    Lineage evolved(String kind, Birth born) {
        return new Lineage(
                Stream.concat(kinds.stream(), Stream.of(kind)).toList(),
                birth.or(() -> Optional.of(born)),
                formerNicknames);
    }

    Lineage undone() {
        return new Lineage(kinds.subList(0, kinds.size() - 1), birth, formerNicknames);
    }

    Lineage withFormerNickname(String nickname) {
        List<String> names = new ArrayList<>(formerNicknames);
        names.remove(nickname);
        names.add(nickname);
        return new Lineage(
                kinds,
                birth,
                List.copyOf(names.subList(Math.max(0, names.size() - MAX_FORMER_NICKNAMES), names.size())));
    }
}
