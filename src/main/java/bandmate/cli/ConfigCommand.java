package bandmate.cli;

import bandmate.Problem;
import bandmate.catalog.Catalog;
import bandmate.catalog.Listing;
import bandmate.catalog.PetRequest;
import bandmate.config.Alert;
import bandmate.config.ProjectPets;
import bandmate.config.Setting;
import bandmate.config.Settings;
import bandmate.config.Value;
import bandmate.runtime.Notifier;
import bandmate.store.PetNames;
import bandmate.store.StoreReader;
import bandmate.system.Folders;
import bandmate.terminal.KnownTerminal;
import bandmate.terminal.Probe;
import bandmate.text.PlainText;
import bandmate.text.Words;
import bandmate.world.LoadResult;
import bandmate.world.PetChooser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

final class ConfigCommand implements Command {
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
        Iterable<String> words = () -> Stream.of(actions().choices(), Setting.KEYS, Catalog.names())
                .flatMap(List::stream)
                .iterator();
        return new Usage(
                        "Read or change the config file. Running pets follow at once.",
                        "bandmate config set pet gengar",
                        "bandmate config set pet eevee --project ~/src/web",
                        "bandmate config unset rows")
                .option(PROJECT, Value.text("FOLDER", 4096), "Set or unset the pet of this project alone.")
                .words(
                        "WORD",
                        "0..*",
                        words,
                        "list, get KEY, set KEY VALUE, unset KEY or path. The keys are the flags' names.");
    }

    @Override
    public void run(Invocation call) {
        List<String> words = call.words();
        Action action = actions().read(words.isEmpty() ? "list" : words.get(0), "the action");
        Optional<String> project = call.option(PROJECT, Value.text("FOLDER", 4096));
        if (project.isPresent()) {
            changeProject(call, action, project.get());
            return;
        }
        switch (action) {
            case GET -> call.say(PlainText.of(call.settings().text(key(words))));
            case SET -> change(call, key(words), value(words));
            case UNSET -> change(call, key(words), "");
            case PATH -> call.say(call.config().path().toString());
            case LIST -> list(call);
        }
    }

    private static Setting<?> key(List<String> words) {
        if (words.size() < 2) {
            throw new Problem.Usage("say which key, as in 'bandmate config " + words.get(0) + " pet'");
        }
        return Setting.named(Value.oneOf(Setting.KEYS).read(words.get(1).replaceFirst("^--", ""), "the key"))
                .orElseThrow();
    }

    private static String value(List<String> words) {
        if (words.size() < 3) {
            throw new Problem.Usage("give a value, as in 'bandmate config set pet gengar'");
        }
        return String.join(" ", words.subList(2, words.size()));
    }

    private static void list(Invocation call) {
        Settings settings = call.settings();
        for (Setting<?> setting : Setting.ALL) {
            Settings.Source source = settings.source(setting);
            String from = source == Settings.Source.ENVIRONMENT ? setting.variable() : Words.of(source);
            call.say(PlainText.pad(setting.key(), 15)
                    + PlainText.pad("(" + from + ")", Math.max(11, from.length() + 4))
                    + PlainText.of(settings.text(setting)));
        }
        ProjectPets.beside(call.config())
                .read()
                .forEach((folder, choice) -> call.say(PlainText.pad(Setting.PET.key(), 15)
                        + PlainText.pad("(project)", 11)
                        + PlainText.of((choice.variant().shiny() ? "shiny " : "") + choice.pet() + " in " + folder)));
    }

    private static void changeProject(Invocation call, Action action, String typed) {
        if ((action != Action.SET && action != Action.UNSET)
                || !key(call.words()).equals(Setting.PET)) {
            throw new Problem.Usage(PROJECT + " goes with 'set pet NAME' or 'unset pet'");
        }
        Path folder = Folders.pathOf(typed, call.folders().home());
        if (action == Action.SET && !Files.isDirectory(folder)) {
            throw new Problem("there is no folder " + folder);
        }
        Optional<LoadResult> pet = action == Action.SET
                ? Optional.of(load(
                        call,
                        PetRequest.typed(value(call.words()), call.settings().get(Setting.STYLE))))
                : Optional.empty();
        try {
            // Agents report a folder with its links resolved.
            chooser(call).chooseFor(folder.toFile().getCanonicalPath(), pet);
        } catch (IOException e) {
            throw new Problem("cannot find " + folder, e);
        }
        call.wakeBands();
    }

    private static void change(Invocation call, Setting<?> setting, String value) {
        if (setting.equals(Setting.PET)) {
            changePet(call, value);
        } else {
            call.config().change(Map.of(setting, value));
        }
        if (setting.equals(Setting.NICKNAME) || setting.equals(Setting.PERSONALITY)) {
            keepWithPet(call, setting);
        }
        call.wakeBands();
        if (setting.equals(Setting.ALERT) && call.config().read().get(Setting.ALERT) == Alert.DESKTOP) {
            sendTrialAlert(call);
        }
    }

    /** It reports on standard error, since a script may count on this command to print nothing. */
    private static void sendTrialAlert(Invocation call) {
        String sequence = call.console().isTerminal().getAsBoolean()
                ? KnownTerminal.named(new Probe(call.environment()).name())
                        .notifications()
                        .sequence(Notifier.TRIAL)
                : "";
        call.console().out().print(sequence);
        Notifier notifier = call.notifier();
        boolean isSent = !sequence.isEmpty() || notifier.show(Notifier.TRIAL);
        call.console()
                .err()
                .println(
                        isSent
                                ? notifier.describeTrial()
                                : "No notification can be shown here, so an alert will ring the bell. "
                                        + notifier.advice());
    }

    private static void changePet(Invocation call, String value) {
        if (value.isBlank() || value.strip().equalsIgnoreCase(Catalog.RANDOM)) {
            chooser(call).chooseNone(value);
            return;
        }
        PetRequest asked = PetRequest.typed(value, call.settings().get(Setting.STYLE));
        // A nickname, a form or "shiny eevee" describes the whole pet, so the last pet's other keys do not carry over.
        if (asked.variant().shiny() || !call.catalog().knows(asked.pet())) {
            chooser(call).chooseUsual(load(call, asked));
        } else {
            chooser(call).chooseSpecies(load(call, call.config().petAfterSwitchTo(asked.pet())));
        }
    }

    private static LoadResult load(Invocation call, PetRequest request) {
        return call.loadToChoose(call.findPet(request, call.settings()));
    }

    private static PetChooser chooser(Invocation call) {
        return new PetChooser(call.finder(), call.config());
    }

    /** Copies a nickname or personality to the pet's record, so that the pet keeps it when another is adopted. */
    private static void keepWithPet(Invocation call, Setting<?> setting) {
        StoreReader.Snapshot files = new StoreReader(call.config(), call.finder()).read();
        Settings stored = files.requireSettings().settings();
        if (!stored.pet().pet().equalsIgnoreCase(Catalog.RANDOM)) {
            Listing pet = call.catalog()
                    .withForms(
                            () -> call.finder().find(stored.pet(), files.pets()), call.quietDownload(call.settings()));
            new PetNames(call.finder(), call.config())
                    .update(pet.id(), saved -> saved.with(setting, stored.text(setting)));
        }
    }

    private static Value<Action> actions() {
        return Value.oneOf(Action.class);
    }
}
