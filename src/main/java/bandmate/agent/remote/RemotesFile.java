package bandmate.agent.remote;

import bandmate.base.PlainText;
import bandmate.base.Problem;
import bandmate.base.files.Folders;
import bandmate.base.files.PrivateFiles;
import bandmate.base.files.SafeFile;
import bandmate.base.json.FieldNames;
import bandmate.base.json.FormatVersion;
import bandmate.base.json.Json;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The machines to follow, each with the command that gives a shell there. A file that cannot be read is never overwritten. */
public record RemotesFile(Path path) {
    private static final int VERSION = 1;
    private static final int MOST_MACHINES = 32;
    private static final String REMOTES = "remotes";

    /** A name is part of labels and of file names. */
    private static final String NAME = "[A-Za-z0-9][A-Za-z0-9._-]{0,23}";

    private static final String NAME_RULE =
            "up to 24 letters, digits, dots, hyphens and underscores, from a letter or digit";

    private record Fields(Object version, Object remotes) {}

    public static RemotesFile in(Folders folders) {
        return new RemotesFile(folders.config().resolve("remotes.json"));
    }

    public static void checkName(String name) {
        if (!name.matches(NAME)) {
            throw new Problem.Usage("'" + PlainText.fit(name, 40) + "' cannot name a machine. Use " + NAME_RULE);
        }
    }

    /** By name, in any letter case. */
    public Map<String, List<String>> read() {
        return commandsIn(contentsOf(SafeFile.read(path)));
    }

    private Map<String, Object> contentsOf(String stored) {
        String text = FieldNames.correct(Fields.class, stored, path.toString());
        if (Json.isBlank(text)) {
            return new LinkedHashMap<>();
        }
        FormatVersion.require(FormatVersion.in(text, path), VERSION, path);
        return Json.readObject(text, path.toString());
    }

    private Map<String, List<String>> commandsIn(Map<String, Object> contents) {
        if (!(contents.getOrDefault(REMOTES, Map.of()) instanceof Map<?, ?> remotes)) {
            throw new Problem(path + ": \"remotes\" must be an object in { }");
        } else if (remotes.size() > MOST_MACHINES) {
            throw new Problem(path + " has more than the limit of " + MOST_MACHINES + " machines");
        }
        Map<String, List<String>> commands = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        remotes.forEach(
                (key, command) -> commands.put(checkedName(key.toString()), checkedCommand(key.toString(), command)));
        return commands;
    }

    private String checkedName(String name) {
        if (!name.matches(NAME)) {
            throw new Problem(path + ": the name '" + PlainText.fit(name, 40) + "' must be " + NAME_RULE);
        }
        return name;
    }

    private List<String> checkedCommand(String name, @Nullable Object command) {
        if (command instanceof List<?> words
                && !words.isEmpty()
                && words.stream().allMatch(String.class::isInstance)) {
            return words.stream().map(String.class::cast).toList();
        }
        throw new Problem(
                path + ": '" + name + "' needs a command as a list of words, such as [\"ssh\", \"" + name + "\"]");
    }

    /** It replaces a machine of the same name. */
    public void add(String name, List<String> command) {
        change(commands -> {
            commands.remove(name);
            commands.put(name, command);
            if (commands.size() > MOST_MACHINES) {
                throw new Problem("there are " + MOST_MACHINES + " machines already, which is the limit");
            }
        });
    }

    public void remove(String name) {
        change(commands -> {
            if (commands.remove(name) == null) {
                throw new Problem(
                        "no machine is called '" + PlainText.fit(name, 40) + "'. 'bandmate remote list' shows them");
            }
        });
    }

    private void change(Consumer<Map<String, List<String>>> change) {
        PrivateFiles.restrict(path);
        SafeFile.update(path, text -> {
            Map<String, Object> contents = contentsOf(text);
            Map<String, List<String>> commands = commandsIn(contents);
            change.accept(commands);
            contents.put(FormatVersion.KEY, VERSION);
            contents.put(REMOTES, commands);
            return Json.writeIndented(contents);
        });
    }
}
