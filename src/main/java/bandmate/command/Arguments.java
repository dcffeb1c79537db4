package bandmate.command;

import bandmate.base.PlainText;
import bandmate.base.Problem;
import bandmate.base.Words;
import bandmate.settings.Setting;
import bandmate.settings.Settings;
import bandmate.settings.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParseResult;

/** The flags and words that were typed for one command. */
public final class Arguments {
    /** In a shell, the band's flags may come before the command's name. They count as its own. */
    private final List<ParseResult> parts;

    private final boolean takesPet;

    private Arguments(List<ParseResult> parts, boolean takesPet) {
        this.parts = parts;
        this.takesPet = takesPet;
    }

    /** Fails for a flag or a word that the command does not take. */
    public static Arguments parse(Command command, List<String> words) {
        return parse(command.name(), command.usage(), words);
    }

    public static Arguments parse(String name, Usage usage, List<String> words) {
        try {
            return new Arguments(
                    List.of(new CommandLine(usage.spec()).parseArgs(words.toArray(String[]::new))), usage.takesPet());
        } catch (CommandLine.ParameterException wrong) {
            throw new Problem.Usage(explain(wrong, usage) + " See '" + ("bandmate help " + name).strip() + "'.");
        }
    }

    private static String explain(CommandLine.ParameterException wrong, Usage usage) {
        if (!(wrong instanceof CommandLine.UnmatchedArgumentException unmatched)) {
            return PlainText.fit(String.valueOf(wrong.getMessage()), 200) + ".";
        }
        String word = unmatched.getUnmatched().get(0);
        return unmatched.isUnknownOption()
                ? "there is no flag '" + PlainText.fit(word, 40) + "'."
                        + Words.nearest(
                                        word.split("=", -1)[0],
                                        usage.spec().optionsMap().keySet())
                                .map(flag -> " Did you mean " + flag + "?")
                                .orElse("")
                : "did not expect '" + PlainText.fit(word, 40) + "'.";
    }

    public Arguments after(Arguments earlier) {
        return new Arguments(
                Stream.concat(earlier.parts.stream(), parts.stream()).toList(), takesPet);
    }

    /** Each value that was given for an option, in order. */
    public List<String> values(String option) {
        List<String> values = new ArrayList<>();
        for (ParseResult part : parts) {
            OptionSpec matched = part.matchedOption(option);
            if (matched != null && matched.type() == boolean.class) {
                values.add(String.valueOf(matched.<Boolean>getValue()));
            } else if (matched != null) {
                values.addAll(matched.stringValues());
            }
        }
        return values;
    }

    public boolean has(String flag) {
        return values(flag).contains("true");
    }

    /** The last value given for an option. */
    public <T> Optional<T> option(String name, Value<T> value) {
        return values(name).stream().reduce((earlier, later) -> later).map(typed -> value.read(typed, name));
    }

    public List<String> words() {
        List<PositionalParamSpec> matched = parts.get(parts.size() - 1).matchedPositionals();
        return matched.isEmpty() ? List.of() : matched.get(0).stringValues();
    }

    /** The words as one text, since names such as "mr mime" are typed without quotes. */
    public String text() {
        return textFrom(0);
    }

    public String textFrom(int first) {
        return words().stream().skip(first).collect(Collectors.joining(" ")).strip();
    }

    boolean wordsNameAPet() {
        return takesPet && !text().isEmpty();
    }

    /** The settings that the flags give, and the pet if the words name it. */
    public Settings settings() {
        Settings settings = Settings.DEFAULTS;
        for (Setting<?> setting : Setting.ALL) {
            for (String typed : values("--" + setting.key())) {
                settings = settings.with(setting, typed, Settings.Source.FLAG, "--" + setting.key());
            }
        }
        return wordsNameAPet() ? settings.with(Setting.PET, text(), Settings.Source.FLAG, "the pet's name") : settings;
    }
}
