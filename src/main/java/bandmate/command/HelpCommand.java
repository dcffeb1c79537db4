package bandmate.command;

import bandmate.base.PlainText;
import bandmate.settings.Setting;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

record HelpCommand(CommandTable table) implements Command {
    private static final String ALL = "all";
    private static final int NAME_COLUMNS = 19;

    @Override
    public String name() {
        return "help";
    }

    @Override
    public List<String> aliases() {
        return List.of("?");
    }

    @Override
    public Usage usage() {
        return new Usage("List the everyday commands.", "help all", "help team")
                .words(
                        "[all|COMMAND]",
                        earlier -> earlier.isEmpty()
                                ? Stream.concat(
                                                Stream.of(ALL),
                                                table.listed().stream().map(Command::name))
                                        .toList()
                                : List.of(),
                        "Every command and flag, or one command.");
    }

    @Override
    public Order order(Arguments typed) {
        return Order.NEVER_WAITS;
    }

    @Override
    public void run(Arguments typed, Call call) {
        Prompt prompt = call.caller().prompt();
        String topic = typed.words().stream().findFirst().orElse("");
        Optional<Command> command = table.named(topic);
        if (topic.isEmpty()) {
            call.show(everyday(prompt));
        } else if (topic.equalsIgnoreCase(ALL)) {
            call.show(everything(prompt));
        } else if (command.isPresent()) {
            call.show(pageOf(command.get(), prompt));
        } else {
            call.show(flagsOf(List.of(Setting.named(topic).orElseThrow(() -> table.unknown(topic)))));
        }
    }

    private List<String> everyday(Prompt prompt) {
        List<String> lines = new ArrayList<>();
        if (prompt == Prompt.SHELL) {
            lines.addAll(List.of(
                    "A pixel pet that shows which of your coding agents needs you.",
                    "Run bandmate by itself to give the pet this terminal.",
                    ""));
        }
        for (CommandTable.Section section : table.sections()) {
            List<Command> commands = section.commands().stream()
                    .filter(command -> section.isEveryday() && CommandTable.worksAt(command, prompt))
                    .toList();
            // An agent's window has about twelve rows to spare, and the first of a longer answer would scroll away.
            if (prompt == Prompt.HOST && !lines.isEmpty() && !commands.isEmpty()) {
                lines.add(section.title() + ": " + prompt.prefix()
                        + commands.stream().map(Command::name).collect(Collectors.joining(", ")));
            } else if (!commands.isEmpty()) {
                lines.add(section.title());
                commands.forEach(command -> lines.add(rowOf(command, prompt)));
            }
        }
        lines.add("'bandmate help all' has the rest, and 'bandmate help COMMAND' has examples.");
        return lines;
    }

    private static String rowOf(Command command, Prompt prompt) {
        Usage usage = command.usage();
        int columns = prompt.prefix().length() + NAME_COLUMNS;
        String typed = promptFor(usage, prompt).prefix() + command.name() + " " + usage.synopsis();
        return "  " + PlainText.pad(typed, Math.max(columns, typed.length())) + " " + usage.summary();
    }

    private List<String> everything(Prompt prompt) {
        List<String> lines = new ArrayList<>();
        for (CommandTable.Section section : table.sections()) {
            if (!section.title().isEmpty()) {
                lines.add(section.title());
                section.commands().forEach(command -> lines.addAll(entryOf(command, prompt)));
                lines.add("");
            }
        }
        lines.addAll(List.of(rowOf(this, prompt), ""));
        lines.add("Settings, as flags of a band. 'bandmate set KEY VALUE' saves one.");
        lines.addAll(flagsOf(Setting.ALL));
        lines.add("--version prints the version. Exit status: 0 done, 1 failed, 2 wrong usage.");
        return lines;
    }

    private static List<String> entryOf(Command command, Prompt prompt) {
        Usage usage = command.usage();

        List<String> notes = new ArrayList<>();
        usage.spec().options().stream()
                .filter(option ->
                        !option.hidden() && Setting.named(option.longestName()).isEmpty())
                .forEach(option -> notes.add(option.longestName()));
        if (usage.prompts().size() < Prompt.values().length) {
            notes.add("(" + Prompt.onlyAt(usage.prompts()) + ")");
        }
        return Stream.concat(
                        Stream.of(rowOf(command, prompt)),
                        PlainText.wrap(notes, " ", 72, Integer.MAX_VALUE).stream()
                                .map(line -> "      " + line))
                .toList();
    }

    private static Prompt promptFor(Usage usage, Prompt wanted) {
        return usage.prompts().contains(wanted)
                ? wanted
                : usage.prompts().iterator().next();
    }

    private static List<String> flagsOf(List<Setting<?>> settings) {
        CommandSpec spec = new Usage("").settings(settings).spec();
        List<String> lines = new ArrayList<>(new CommandLine(spec)
                .setColorScheme(plain())
                .getHelp()
                .optionList()
                .lines()
                .toList());
        settings.stream()
                .filter(Setting.SERVERS::contains)
                .forEach(server ->
                        lines.add(PlainText.pad("      --" + server.key() + "=URL", 30) + server.description()));
        return lines;
    }

    private static CommandLine.Help.ColorScheme plain() {
        return CommandLine.Help.defaultColorScheme(CommandLine.Help.Ansi.OFF);
    }

    private static List<String> pageOf(Command command, Prompt prompt) {
        Usage usage = command.usage();
        String prefix = promptFor(usage, prompt).prefix();
        List<String> lines = new ArrayList<>(new CommandLine(usage.spec().name(prefix + command.name()))
                .getUsageMessage(plain())
                .lines()
                .toList());
        if (usage.prompts().size() < Prompt.values().length) {
            lines.add("It works " + Prompt.onlyAt(usage.prompts()) + ".");
        }
        lines.addAll(List.of("", usage.examples().size() == 1 ? "Example:" : "Examples:"));
        usage.examples().forEach(example -> lines.add("  " + prefix + example));
        return lines;
    }
}
