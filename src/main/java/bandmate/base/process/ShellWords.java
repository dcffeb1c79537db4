package bandmate.base.process;

import java.util.List;
import java.util.stream.Collectors;

/** Quotes text so that a shell reads it as words, and never as commands. */
public final class ShellWords {
    private ShellWords() {}

    public static String quoted(String word) {
        return "'" + word.replace("'", "'\\''") + "'";
    }

    public static String joined(List<String> words) {
        return words.stream().map(ShellWords::quoted).collect(Collectors.joining(" "));
    }
}
