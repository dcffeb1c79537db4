package bandmate.cli;

import bandmate.catalog.Catalog;
import bandmate.config.Setting;
import bandmate.config.Value;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.Model.UsageMessageSpec;

/** Builds a command's picocli model by calls, since reading annotations would slow every start. */
final class Usage {
    static final Iterable<String> PET_NAMES = () -> Catalog.names().iterator();

    private static final String APART = "apart";

    private final CommandSpec spec = CommandSpec.create();

    Usage(String description, String... examples) {
        spec.addOption(OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .description("Show this help.")
                .build());
        spec.usageMessage()
                .description(description)
                .abbreviateSynopsis(true)
                .sortOptions(false)
                .longOptionsMaxWidth(24)
                .footerHeading(examples.length == 1 ? "%nExample:%n" : "%nExamples:%n")
                .footer(Stream.of(examples).map(example -> "  " + example).toArray(String[]::new));
    }

    /** All of them: the everyday ones first, and those for experiments and odd terminals in lists of their own. */
    Usage allSettings() {
        spec.usageMessage()
                .sectionMap()
                .put(
                        APART,
                        help -> listOf("For odd terminals, and for scripts:", Setting.ADVANCED, help)
                                + listOf("For the lab:", Setting.LAB, help));
        List<String> sections = new ArrayList<>(spec.usageMessage().sectionKeys());
        sections.add(sections.indexOf(UsageMessageSpec.SECTION_KEY_FOOTER_HEADING), APART);
        spec.usageMessage().sectionKeys(sections);
        return settings(
                Setting.ALL,
                Stream.concat(Setting.ADVANCED.stream(), Setting.LAB.stream()).toList());
    }

    static void listLabCommandsApart(CommandLine root, List<String> names) {
        root.getHelpSectionMap().put(UsageMessageSpec.SECTION_KEY_COMMAND_LIST, help -> {
            Map<String, CommandLine.Help> everyday = new LinkedHashMap<>(help.subcommands());
            Map<String, CommandLine.Help> lab = new LinkedHashMap<>(everyday);
            everyday.keySet().removeAll(names);
            lab.keySet().retainAll(names);
            return help.commandList(everyday) + "\nCommands for the lab:\n" + help.commandList(lab);
        });
    }

    private static String listOf(String heading, List<Setting<?>> settings, CommandLine.Help help) {
        CommandSpec part = new Usage("").settings(settings).spec();
        List<OptionSpec> options =
                part.options().stream().filter(option -> !option.usageHelp()).toList();
        return "\n" + heading + "\n"
                + new CommandLine.Help(part, help.colorScheme()).optionListExcludingGroups(options);
    }

    Usage settings(Collection<Setting<?>> settings) {
        return settings(settings, List.of());
    }

    private Usage settings(Collection<Setting<?>> settings, Collection<Setting<?>> apart) {
        for (Setting<?> setting : settings) {
            String name = "--" + setting.key();
            OptionSpec.Builder option = setting.isSwitch()
                    ? OptionSpec.builder(name)
                            .type(boolean.class)
                            .negatable(true)
                            .description(setting.description())
                    : valued(name, setting.value(), setting.description() + defaultOf(setting));
            if (setting.equals(Setting.PET)) {
                option.completionCandidates(PET_NAMES);
            }
            spec.addOption(option.hidden(Setting.SERVERS.contains(setting) || apart.contains(setting))
                    .build());
        }
        return this;
    }

    private static String defaultOf(Setting<?> setting) {
        return setting.defaultText().isEmpty() ? "" : " Default: " + setting.defaultText() + ".";
    }

    Usage option(String name, Value<?> value, String description) {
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

    Usage flag(String name, String description) {
        spec.addOption(OptionSpec.builder(name)
                .type(boolean.class)
                .description(description)
                .build());
        return this;
    }

    /** For a flag that only our own scripts pass. */
    Usage hiddenFlag(String name) {
        spec.addOption(OptionSpec.builder(name).type(boolean.class).hidden(true).build());
        return this;
    }

    Usage hiddenOption(String name) {
        spec.addOption(OptionSpec.builder(name).type(String.class).hidden(true).build());
        return this;
    }

    /** Takes the words after the command; {@code arity} is picocli's, such as {@code 0..1}. */
    Usage words(String label, String arity, Iterable<String> candidates, String description) {
        spec.addPositional(PositionalParamSpec.builder()
                .paramLabel(label)
                .arity(arity)
                .type(String[].class)
                .completionCandidates(candidates)
                .description(description)
                .build());
        return this;
    }

    CommandSpec spec() {
        return spec;
    }
}
