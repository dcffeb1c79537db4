package bandmate.command.settings;

import bandmate.base.PlainText;
import bandmate.base.Problem;
import bandmate.base.Words;
import bandmate.base.files.Folders;
import bandmate.command.Arguments;
import bandmate.command.Call;
import bandmate.command.Command;
import bandmate.command.Usage;
import bandmate.command.pets.Adoption;
import bandmate.settings.Setting;
import bandmate.settings.Settings;
import bandmate.settings.Value;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** It says nothing of a change unless a person is reading. */
public final class ConfigCommand implements Command {
    private enum Action {
        LIST,
        GET,
        SET,
        UNSET,
        PATH
    }

    private static final String PROJECT = "--project";

    @Override
    public String name() {
        return "config";
    }

    @Override
    public Usage usage() {
        return new Usage(
                        "Read or change the config file, from a script.",
                        "config list",
                        "config set pet gengar",
                        "config set pet eevee --project ~/src/web")
                .details("Running bands follow at once. With no network, a pet is saved and downloaded later.")
                .option(PROJECT, Value.text("FOLDER", 4096), "Set or unset the pet of this project alone.")
                .words(
                        "[ACTION]",
                        earlier -> earlier.isEmpty()
                                ? Words.all(Action.class)
                                : SettingEditor.candidatesAfter(earlier.subList(1, earlier.size())),
                        "list, get KEY, set KEY VALUE, unset KEY or path.");
    }

    @Override
    public void run(Arguments typed, Call call) {
        Action action = Value.oneOf(Action.class)
                .read(typed.words().stream().findFirst().orElse("list"), "the action");
        Optional<String> project = typed.option(PROJECT, Value.text("FOLDER", 4096));
        Call changing = call.caller().output().hasReader() ? call : call.silenced();
        if (project.isPresent()) {
            changeProject(changing, action, project.get());
            return;
        }
        switch (action) {
            case GET -> call.say(new SettingEditor(call, true).valueOf(key(typed)));
            case SET -> new SettingEditor(changing, true).change(key(typed), value(typed));
            case UNSET -> new SettingEditor(changing, true).change(key(typed), "");
            case PATH -> call.say(call.services().config().path().toString());
            case LIST -> call.show(listing(call));
        }
    }

    private static Setting<?> key(Arguments typed) {
        if (typed.words().size() < 2) {
            throw new Problem.Usage(
                    "say which key, as in 'bandmate config " + typed.words().get(0) + " pet'");
        }
        return SettingEditor.named(typed.words().get(1));
    }

    private static String value(Arguments typed) {
        if (typed.words().size() < 3) {
            throw new Problem.Usage("give a value, as in 'bandmate config set pet gengar'");
        }
        return typed.textFrom(2);
    }

    private static List<String> listing(Call call) {
        Settings settings = call.settings();
        List<String> lines = new ArrayList<>();
        for (Setting<?> setting : Setting.ALL) {
            Settings.Source source = settings.source(setting);
            String value = new SettingEditor(call, true).valueOf(setting);
            boolean isThePets = source == Settings.Source.DEFAULT && !value.equals(setting.defaultText());
            lines.add(row(
                    setting,
                    isThePets ? "pet" : source == Settings.Source.ENVIRONMENT ? setting.variable() : Words.of(source),
                    value));
        }
        call.services()
                .choices()
                .read()
                .projects()
                .forEach((folder, choice) -> lines.add(row(
                        Setting.PET,
                        "project",
                        (choice.variant().shiny() ? "shiny " : "") + choice.pet() + " in " + folder)));
        return lines;
    }

    private static String row(Setting<?> setting, String source, String value) {
        return PlainText.pad(setting.key(), 15)
                + PlainText.pad("(" + source + ")", Math.max(11, source.length() + 4))
                + PlainText.of(value);
    }

    private static void changeProject(Call call, Action action, String typedFolder) {
        if ((action != Action.SET && action != Action.UNSET)
                || !key(call.typed()).equals(Setting.PET)) {
            throw new Problem.Usage(PROJECT + " goes with 'config set pet NAME' or 'config unset pet'");
        }
        Path folder = Folders.pathOf(typedFolder, call.services().folders().home());
        if (action == Action.UNSET) {
            new Adoption(call).chooseNoneFor(resolved(folder));
        } else if (Files.isDirectory(folder)) {
            new Adoption(call)
                    .chooseFor(
                            resolved(folder),
                            call.pets().loadOrPostpone(call.pets().named(value(call.typed()))),
                            "bandmate config unset pet " + PROJECT + " FOLDER");
        } else {
            throw new Problem("there is no folder " + folder);
        }
    }

    /** Agents report a folder with its links resolved. */
    private static String resolved(Path folder) {
        try {
            return folder.toFile().getCanonicalPath();
        } catch (IOException e) {
            throw new Problem("cannot find " + folder, e);
        }
    }
}
