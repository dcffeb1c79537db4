package bandmate.runtime;

import bandmate.catalog.PetRequest;
import bandmate.catalog.Style;
import bandmate.catalog.Variant;
import bandmate.text.PlainText;
import bandmate.text.Words;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What can be typed at the prompt, or after /bandmate. */
public enum PromptCommand {
    POKE("", "poke the pet"),
    STROKE("", "stroke it"),
    PET("NAME", "adopt another: a Pokémon, plink, random or a path; 'pet shiny NAME' too"),
    PERCH("", "in Claude Code, live on the prompt and take no rows"),
    BAND("", "live in the band again"),
    STATUS("", "how it feels, and how long you have had it"),
    HELP("", ""),
    QUIT("", "leave; Ctrl+C and Ctrl+D do too");

    public static final List<String> WORDS = List.copyOf(Words.all(PromptCommand.class));

    private final String argument;
    private final String description;

    PromptCommand(String argument, String description) {
        this.argument = argument;
        this.description = description;
    }

    static Optional<PromptCommand> named(String word) {
        return word.equals("?")
                ? Optional.of(HELP)
                : word.equalsIgnoreCase("exit") ? Optional.of(QUIT) : Words.find(PromptCommand.class, word);
    }

    static List<String> help() {
        return Stream.of(values())
                .filter(command -> command != HELP)
                .map(command -> PlainText.pad(Words.of(command) + " " + command.argument, 12) + command.description)
                .toList();
    }

    /** What follows {@code pet}. */
    static PetRequest petNamed(String typed, Style style) {
        String name = typed.replaceFirst("(?i)^shiny\\s+", "");
        return new PetRequest(
                name.replaceFirst("^([\"'])(.+)\\1$", "$2"), new Variant(0, !name.equals(typed), false), style);
    }
}
