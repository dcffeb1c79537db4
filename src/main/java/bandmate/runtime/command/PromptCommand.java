package bandmate.runtime.command;

import bandmate.catalog.Catalog;
import bandmate.config.Setting;
import bandmate.store.Evolver;
import bandmate.text.PlainText;
import bandmate.text.Words;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** What can be typed at the prompt, or after /bandmate. */
public enum PromptCommand {
    POKE("[LABEL]", "poke the pet"),
    STROKE("[LABEL]", "stroke it"),
    FEED("[LABEL]", "give it a berry"),
    JUMP("[LABEL]", "go to the agent that most needs you"),
    PET("NAME", "adopt another: a Pokémon, a nickname, plink, random or a path; 'pet shiny NAME' too"),
    CARD("", "its level, history and character"),
    EVOLVE("[NAME]", "evolve it, once it is ready; 'evolve undo' takes that back"),
    ALERT("on|off", "notify when an agent waits; 'alert on 2m' for long turns too"),
    SET("KEY VALUE", "change any setting; 'set' alone lists them"),
    UNSET("KEY", "put it back to its default"),
    PERCH("", "in Claude Code, live on the prompt and take no rows"),
    BAND("", "live in the band again"),
    STATUS("", "how it feels, and how long you have had it"),
    HELP("", ""),
    QUIT("", "leave; Ctrl+C and Ctrl+D do too");

    private static final List<String> WORDS = List.copyOf(Words.all(PromptCommand.class));

    private final String argument;
    private final String description;

    PromptCommand(String argument, String description) {
        this.argument = argument;
        this.description = description;
    }

    static Optional<PromptCommand> named(String word) {
        return switch (word.toLowerCase(Locale.ROOT)) {
            case "?" -> Optional.of(HELP);
            case "exit" -> Optional.of(QUIT);
            case "alerts" -> Optional.of(ALERT);
            default -> Words.find(PromptCommand.class, word);
        };
    }

    /** What the last of these words, which may be empty, can be the beginning of. In order. */
    public static List<String> completionsOf(List<String> typed) {
        List<String> words =
                typed.stream().map(word -> word.toLowerCase(Locale.ROOT)).toList();
        String last = words.get(words.size() - 1);
        return choicesAfter(words.subList(0, words.size() - 1)).stream()
                .filter(word -> word.startsWith(last))
                .sorted()
                .toList();
    }

    private static List<String> choicesAfter(List<String> words) {
        if (words.isEmpty()) {
            return WORDS;
        }
        return switch (named(words.get(0)).orElse(HELP)) {
            case PET -> Catalog.names();
            case EVOLVE ->
                Stream.concat(Stream.of(Evolver.UNDO), Catalog.names().stream()).toList();
            case ALERT -> words.size() == 1 ? AlertCommand.WORDS : List.of();
            case SET, UNSET ->
                words.size() == 1
                        ? Setting.KEYS
                        : Setting.named(words.get(1))
                                .filter(any -> words.size() == 2)
                                .map(setting -> setting.equals(Setting.PET)
                                        ? Catalog.names()
                                        : setting.value().choices())
                                .orElse(List.of());
            default -> List.of();
        };
    }

    boolean changesSettings() {
        return this == PET || this == SET || this == UNSET || this == ALERT || this == PERCH || this == BAND;
    }

    static List<String> help() {
        List<String> lines = new ArrayList<>();
        for (PromptCommand command : EnumSet.complementOf(EnumSet.of(HELP))) {
            lines.add(helpLine(Words.of(command) + " " + command.argument, command.description));
            if (command == PET) {
                lines.add(helpLine("pet NAME here", "for this project alone; or 'for LABEL'. 'pet usual' undoes it"));
            }
        }
        return lines;
    }

    private static String helpLine(String typed, String description) {
        return PlainText.pad(typed, 16) + description;
    }
}
