package bandmate.text;

import bandmate.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** How enum constants are spelled in flags, files and JSON. */
public final class Words {
    private Words() {}

    /** {@code KITTY_PLACEHOLDER} is {@code kitty-placeholder}. */
    public static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public static List<String> all(Class<? extends Enum<?>> type) {
        List<String> words = new ArrayList<>();
        for (Enum<?> constant : type.getEnumConstants()) {
            words.add(of(constant));
        }
        return words;
    }

    /** The constant with this spelling, in any letter case. */
    public static <E extends Enum<E>> Optional<E> find(Class<E> type, String word) {
        String name = word.strip().replace('-', '_');
        for (E constant : type.getEnumConstants()) {
            if (constant.name().equalsIgnoreCase(name)) {
                return Optional.of(constant);
            }
        }
        return Optional.empty();
    }

    /** As {@link #find}, with an error that names {@code what} was being given and lists the choices. */
    public static <E extends Enum<E>> E parse(Class<E> type, String word, String what) {
        return find(type, word)
                .orElseThrow(() -> new Problem.Usage(what + " must be one of " + String.join(", ", all(type))
                        + ", not '" + PlainText.fit(word, 40) + "'"));
    }
}
