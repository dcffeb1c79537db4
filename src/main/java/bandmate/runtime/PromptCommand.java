package bandmate.runtime;

import bandmate.text.PlainText;
import bandmate.text.Words;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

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
        return switch (word.toLowerCase(Locale.ROOT)) {
            case "?" -> Optional.of(HELP);
            case "exit" -> Optional.of(QUIT);
            case "alerts" -> Optional.of(ALERT);
            default -> Words.find(PromptCommand.class, word);
        };
    }

    boolean changesSettings() {
        return this == PET || this == ALERT || this == PERCH || this == BAND;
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
