package bandmate.command;

import static java.util.Objects.requireNonNullElse;

import bandmate.base.PlainText;
import bandmate.base.Problem;
import bandmate.base.Words;
import bandmate.pet.catalog.Catalog;
import bandmate.pet.catalog.OwnPet;
import bandmate.pet.catalog.PetRequest;
import bandmate.pet.catalog.Species;
import bandmate.settings.Setting;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Every command, in the order of the help. It parses and completes what is typed, at any prompt. */
public final class CommandTable {
    private static final Pattern WORD = Pattern.compile("\"([^\"]*+)\"(?!\\S)|'([^']*+)'(?!\\S)|\\S++");

    /** The value of this setting is for a shell, and keeps its own quotes. */
    private static final Pattern ENDS_IN_SCRIPT =
            Pattern.compile("(?is)((?:\\S++\\s++){0,3}?alert[-_]command)[\\s=]++(.+)");

    private static final Pattern HINT = Pattern.compile("'bandmate ([a-z]+)");

    /** {@code isEveryday} is whether the short help has it. One with no title is in no help. */
    public record Section(String title, boolean isEveryday, List<Command> commands) {}

    public record Parsed(Command command, Arguments arguments) {}

    private final List<Section> sections;
    private final Command help = new HelpCommand(this);

    public CommandTable(List<Section> sections) {
        this.sections = sections;
    }

    List<Section> sections() {
        return sections;
    }

    /** Those that the user is told of. */
    public List<Command> listed() {
        return Stream.concat(
                        sections.stream()
                                .filter(section -> !section.title().isEmpty())
                                .flatMap(section -> section.commands().stream()),
                        Stream.of(help))
                .toList();
    }

    Optional<Command> named(String word) {
        String name = word.toLowerCase(Locale.ROOT);
        return Stream.concat(sections.stream().flatMap(section -> section.commands().stream()), Stream.of(help))
                .filter(command ->
                        command.name().equals(name) || command.aliases().contains(name))
                .findFirst();
    }

    /** Splits a prompt's line at spaces. Quotes around a whole word keep it together, as in a shell. */
    public static List<String> wordsOf(String line) {
        Matcher script = ENDS_IN_SCRIPT.matcher(line.strip());
        if (script.matches() && split(script.group(2)).size() > 1) {
            return Stream.concat(split(script.group(1)).stream(), Stream.of(script.group(2)))
                    .toList();
        }
        return split(line);
    }

    private static List<String> split(String line) {
        return WORD.matcher(line)
                .results()
                .map(word -> requireNonNullElse(word.group(1), requireNonNullElse(word.group(2), word.group())))
                .toList();
    }

    /** Fails if the words are no command, or one that does not work at this prompt. */
    public Parsed parse(List<String> typed, Prompt prompt) {
        List<String> words = withCommandName(typed);
        Command command = named(words.get(0)).orElseThrow(() -> unknown(words.get(0)));
        Usage usage = command.usage();
        Arguments arguments = Arguments.parse(command.name(), usage, words.subList(1, words.size()));
        if (arguments.has("--help")) {
            return new Parsed(help, Arguments.parse(help, List.of(command.name())));
        } else if (!usage.prompts().contains(prompt)) {
            throw new Problem.Usage("'" + command.name() + "' works " + Prompt.onlyAt(usage.prompts()) + ".");
        }
        return new Parsed(command, arguments);
    }

    /** A setting's key by itself means {@code set}, and a pet's name means {@code pet}. Another prompt's prefix is dropped. */
    private List<String> withCommandName(List<String> words) {
        if (words.isEmpty() || words.get(0).matches("-h|--help")) {
            return List.of(help.name());
        }
        String first = words.get(0);
        if (first.matches("(?i)/?bandmate")) {
            return withCommandName(words.stream().dropWhile(first::equals).toList());
        } else if (named(first).isPresent()) {
            return words;
        } else if (isPetName(String.join(" ", words))) {
            return Stream.concat(Stream.of("pet"), words.stream()).toList();
        }
        return Setting.named(first.split("=", -1)[0]).isPresent()
                ? Stream.concat(Stream.of("set"), words.stream()).toList()
                : words;
    }

    private static boolean isPetName(String text) {
        String name = text.replaceFirst("(?i)^shiny ", "");
        return !name.matches("\\d*")
                && name.length() <= PetRequest.LONGEST_NAME
                && (Words.find(OwnPet.class, name).isPresent()
                        || Species.find(name).isPresent());
    }

    Problem unknown(String word) {
        List<String> known = Stream.concat(listed().stream().map(Command::name), Setting.KEYS.stream())
                .toList();
        Optional<String> meant = Words.nearest(word, known)
                .or(() -> Words.nearest(word, Catalog.names()).map(pet -> "pet " + pet));
        return new Problem.Usage("there is no command '" + PlainText.fit(word, 30) + "'. "
                + meant.map(name -> "Did you mean 'bandmate "
                                + (named(name).isEmpty() && Setting.KEYS.contains(name) ? "set " : "") + name + "'?")
                        .orElse("See 'bandmate help'."));
    }

    /** The completions of the last word, which may be empty, in alphabetical order. */
    public List<String> completionsOf(String line, Prompt prompt) {
        List<String> words =
                List.of(line.stripLeading().toLowerCase(Locale.ROOT).split("\\s+", -1));
        String last = words.get(words.size() - 1);
        List<String> candidates = words.size() == 1
                ? listed().stream()
                        .filter(command -> worksAt(command, prompt))
                        .map(Command::name)
                        .toList()
                : named(words.get(0))
                        .filter(command -> worksAt(command, prompt))
                        .map(command -> command.usage().completer().after(words.subList(1, words.size() - 1)))
                        .orElse(List.of());
        return candidates.stream()
                .filter(word -> word.startsWith(last))
                .sorted()
                .toList();
    }

    public static boolean worksAt(Command command, Prompt prompt) {
        return command.usage().prompts().contains(prompt);
    }

    /** A message quotes a command as it is typed in a shell. This rewrites each one that can be typed at the given prompt. */
    public String withHintsFor(Prompt prompt, String message) {
        return HINT.matcher(message)
                .replaceAll(hint -> named(hint.group(1))
                                .filter(command -> worksAt(command, prompt))
                                .isPresent()
                        ? "'" + prompt.prefix() + "$1"
                        : "$0");
    }
}
