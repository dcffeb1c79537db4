package bandmate.command;

import bandmate.pet.catalog.Catalog;
import bandmate.settings.Setting;
import bandmate.settings.Value;
import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** What a command takes, and where it works. It builds picocli's model by calls, since reading annotations would slow every start. */
public final class Usage {
    public static final Completer PET_NAMES = earlier -> Catalog.names();

    /** Gives the words that may follow the earlier ones, which are in lower case. */
    public interface Completer {
        Completer NOTHING = earlier -> List.of();

        List<String> after(List<String> earlier);

        static Completer firstOf(List<String> words) {
            return earlier -> earlier.isEmpty() ? words : List.of();
        }
    }

    private final CommandSpec spec = CommandSpec.create();
    private final String summary;
    private final List<String> examples;
    private String synopsis = "";
    private Completer completer = Completer.NOTHING;
    private Set<Prompt> prompts = EnumSet.allOf(Prompt.class);
    private boolean takesPet;

    /** The summary fits beside the command in 80 columns. Each example is what follows {@code bandmate}. */
    public Usage(String summary, String... examples) {
        this.summary = summary;
        this.examples = List.of(examples);
        spec.addOption(
                OptionSpec.builder("-h", "--help").usageHelp(true).hidden(true).build());
        spec.parser().overwrittenOptionsAllowed(true).expandAtFiles(false);
        spec.interpolateVariables(false);
        spec.usageMessage()
                .description(summary)
                .abbreviateSynopsis(true)
                .sortOptions(false)
                .longOptionsMaxWidth(24);
    }

    /** A paragraph for the command's own help. */
    public Usage details(String paragraph) {
        spec.usageMessage().description(summary, paragraph);
        return this;
    }

    public Usage onlyAt(Prompt first, Prompt... others) {
        prompts = EnumSet.of(first, others);
        return this;
    }

    /** Takes the words after the command. The label is as the help shows it, such as {@code [LABEL]}. */
    public Usage words(String label, Completer candidates, String description) {
        synopsis = label;
        completer = candidates;
        spec.addPositional(PositionalParamSpec.builder()
                .paramLabel(label)
                .hideParamSyntax(true)
                .arity("0..*")
                .type(String[].class)
                .completionCandidates(() -> everyCandidate().iterator())
                .description(description)
                .build());
        return this;
    }

    /** A shell's completion script has one list for all the words. */
    private List<String> everyCandidate() {
        List<String> first = completer.after(List.of());
        Stream<String> second =
                first.stream().limit(Setting.KEYS.size()).flatMap(word -> completer.after(List.of(word)).stream());
        return Stream.concat(first.stream(), second).distinct().toList();
    }

    /** Takes the pet that the command is about, as its words or as flags. */
    public Usage pet(String description) {
        takesPet = true;
        return words("[PET]", PET_NAMES, description)
                .settings(Setting.WHICH_PET)
                .settings(Setting.SERVERS);
    }

    /** A word that looks like an unknown flag counts as a word. */
    public Usage withDashesInWords() {
        spec.parser().unmatchedOptionsArePositionalParams(true);
        return this;
    }

    public Usage settings(Collection<Setting<?>> settings) {
        for (Setting<?> setting : settings) {
            String name = "--" + setting.key();
            OptionSpec.Builder option = setting.isSwitch()
                    ? OptionSpec.builder(name)
                            .type(boolean.class)
                            .negatable(true)
                            .description(setting.description())
                    : valued(name, setting.value(), setting.description() + defaultOf(setting));
            if (setting.equals(Setting.PET)) {
                option.completionCandidates(() -> Catalog.names().iterator());
            }
            spec.addOption(option.hidden(Setting.SERVERS.contains(setting)).build());
        }
        return this;
    }

    private static String defaultOf(Setting<?> setting) {
        return setting.defaultText().isEmpty() ? "" : " Default: " + setting.defaultText() + ".";
    }

    public Usage option(String name, Value<?> value, String description) {
        spec.addOption(valued(name, value, description).build());
        return this;
    }

    private static OptionSpec.Builder valued(String name, Value<?> value, String description) {
        boolean chosen = !value.choices().isEmpty();
        OptionSpec.Builder option = OptionSpec.builder(name)
                .type(String.class)
                .paramLabel(chosen ? name.substring(2).toUpperCase(Locale.ROOT) : value.label())
                .description(description + (chosen ? " One of " + String.join(", ", value.choices()) + "." : ""));
        return chosen ? option.completionCandidates(value.choices()) : option;
    }

    public Usage flag(String name, String description) {
        spec.addOption(OptionSpec.builder(name)
                .type(boolean.class)
                .description(description)
                .build());
        return this;
    }

    /** For a flag that only our own scripts pass. */
    public Usage hiddenFlag(String name) {
        spec.addOption(OptionSpec.builder(name).type(boolean.class).hidden(true).build());
        return this;
    }

    public Usage hiddenOption(String name) {
        spec.addOption(OptionSpec.builder(name).type(String.class).hidden(true).build());
        return this;
    }

    public CommandSpec spec() {
        return spec;
    }

    String summary() {
        return summary;
    }

    List<String> examples() {
        return examples;
    }

    String synopsis() {
        return synopsis;
    }

    Completer completer() {
        return completer;
    }

    Set<Prompt> prompts() {
        return prompts;
    }

    boolean takesPet() {
        return takesPet;
    }
}
