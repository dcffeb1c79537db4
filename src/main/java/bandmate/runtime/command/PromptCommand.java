package bandmate.runtime.command;

import bandmate.catalog.Catalog;
import bandmate.config.Setting;
import bandmate.store.Evolver;
import bandmate.text.PlainText;
import bandmate.text.Words;
import bandmate.world.TeamEditor;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What can be typed at the prompt, or after /bandmate. */
public enum PromptCommand {
    POKE("[LABEL]", "poke the pet"),
    STROKE("[LABEL]", "stroke it"),
    FEED("[LABEL]", "give it a berry"),
    JUMP("[LABEL]", "go to the agent that most needs you"),
    CLEAR("[LABEL]", "mark 'done' and 'failed' as seen"),
    PET("NAME", "adopt a Pokémon, 'shiny NAME', a nickname, random or a path"),
    PICK("", "choose one from a list"),
    CARD("", "its level, history and character"),
    EVOLVE("[NAME]", "evolve it, once it is ready; 'evolve undo' takes that back"),
    HATCH("", "open an egg that is ready"),
    TEAM("", "the pets that sessions get; 'team add NAME', 'team remove NAME'"),
    DEX("", "every pet that you have had"),
    ALERT("on|off", "notify when an agent waits; 'alert on 2m' for long turns too"),
    OFF("[TIME]", "hide every pet and hold every alert; 'off 45m' ends by itself"),
    ON("", "bring them back"),
    SET("KEY VALUE", "change any setting; 'set' alone lists them"),
    UNSET("KEY", "put it back to its default"),
    PERCH("", "in Claude Code, live on the prompt and take no rows"),
    BAND("", "live in the band again"),
    HIDE("", "hide the pet for this session"),
    SHOW("", "show it again, or restart it if it has stopped"),
    PANE("[off]", "move it to a pane, or close that pane"),
    SETUP("", "build and install the program"),
    STATUS("", "how it feels, and what each agent is doing"),
    HELP("", ""),
    QUIT("", "leave; Ctrl+C and Ctrl+D do too");

    /** Where commands are typed, which decides the ones that help and completion offer. */
    public enum Prompt {
        /** The pet's own prompt. */
        OWN,
        /** The prompt of a host that can hide the band and open a pane, such as Claude Code. */
        HOST
    }

    /** A typed line, as its first word and the rest. */
    public record Line(String word, String argument) {
        public static Line of(String text) {
            String[] words = text.strip().split("\\s+", 2);
            return new Line(words[0], words.length > 1 ? words[1] : "");
        }

        public Optional<PromptCommand> command() {
            return named(word);
        }
    }

    private record Usage(String typed, String description) {}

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

    private static List<PromptCommand> offeredAt(Prompt prompt) {
        Set<PromptCommand> others = prompt == Prompt.OWN ? EnumSet.of(PICK, HIDE, SHOW, PANE, SETUP) : EnumSet.of(QUIT);
        return Stream.of(values()).filter(command -> !others.contains(command)).toList();
    }

    /** The completions of the last word, which may be empty, in alphabetical order. */
    public static List<String> completionsOf(String typed, Prompt prompt) {
        List<String> words =
                List.of(typed.stripLeading().toLowerCase(Locale.ROOT).split("\\s+", -1));
        String last = words.get(words.size() - 1);
        return choicesAfter(words.subList(0, words.size() - 1), prompt).stream()
                .filter(word -> word.startsWith(last))
                .sorted()
                .toList();
    }

    private static List<String> choicesAfter(List<String> words, Prompt prompt) {
        if (words.isEmpty()) {
            return offeredAt(prompt).stream().map(Words::of).toList();
        }
        return switch (named(words.get(0)).orElse(HELP)) {
            case PET -> Catalog.names();
            case EVOLVE ->
                Stream.concat(Stream.of(Evolver.UNDO), Catalog.names().stream()).toList();
            case TEAM -> words.size() == 1 ? TeamEditor.ACTIONS : Catalog.names();
            case ALERT -> words.size() == 1 ? AlertCommand.WORDS : List.of();
            case PANE -> words.size() == 1 && prompt == Prompt.HOST ? List.of("on", "off") : List.of();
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

    boolean changesFiles() {
        return EnumSet.of(PET, EVOLVE, HATCH, TEAM, DEX, SET, UNSET, ALERT, OFF, ON, PERCH, BAND)
                .contains(this);
    }

    /** A table, one line for each command. */
    static List<String> help() {
        return usages(Prompt.OWN).stream()
                .map(usage -> PlainText.pad(usage.typed(), 16) + usage.description())
                .toList();
    }

    /** One paragraph, for a host that shows no blocks, and so may drop line breaks. */
    public static String helpForHost() {
        return usages(Prompt.HOST).stream()
                .map(usage -> usage.typed() + " (" + usage.description() + ")")
                .collect(Collectors.joining(", ", "The commands are ", "."));
    }

    /** A table that fits above a host's prompt in 80 by 24, with related commands on one line. */
    public static List<String> shortHelp() {
        return Stream.of(
                        new Usage("jump, clear [LABEL]", "go to the agent that needs you; dismiss outcomes"),
                        new Usage("status, card", "what each agent is doing; the pet's level"),
                        new Usage("poke, stroke, feed", "play with the pet"),
                        new Usage("pick, pet NAME [here]", "adopt another pet; 'here' is for this project"),
                        new Usage("team [add|remove NAME]", "give each session a different pet"),
                        new Usage("evolve, hatch, dex", "evolve it; open an egg; all that you have had"),
                        new Usage("alert on [TIME]|off", "notify when an agent waits, or ends a long turn"),
                        new Usage("perch, band, pane [off]", "live on the prompt, above it, or in a pane"),
                        new Usage("hide, show, off [TIME], on", "hide this pet, or every pet and alert"),
                        new Usage("set, unset KEY", "list the settings, 'set KEY VALUE', or reset one"),
                        new Usage("setup", "build and install the program"))
                .map(usage -> PlainText.pad(usage.typed(), 28) + usage.description())
                .toList();
    }

    private static List<Usage> usages(Prompt prompt) {
        List<Usage> usages = new ArrayList<>();
        for (PromptCommand command : offeredAt(prompt)) {
            if (command != HELP) {
                usages.add(new Usage((Words.of(command) + " " + command.argument).strip(), command.description));
            }
            if (command == PET) {
                usages.add(new Usage("pet NAME here", "for this project alone; or 'for LABEL'. 'pet usual' undoes it"));
            }
        }
        return usages;
    }
}
