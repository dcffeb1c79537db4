package bandmate.cli;

import bandmate.Problem;
import bandmate.catalog.Catalog;
import bandmate.catalog.PetRequest;
import bandmate.catalog.Style;
import bandmate.catalog.Variant;
import bandmate.config.Setting;
import bandmate.config.Settings;
import bandmate.config.Value;
import bandmate.text.PlainText;
import bandmate.text.Words;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

final class ConfigCommand implements Command {
    private enum Action {
        LIST,
        GET,
        SET,
        UNSET,
        PATH
    }

    private static final Value<Action> ACTION = Value.oneOf(Action.class);

    @Override
    public String name() {
        return "config";
    }

    @Override
    public Usage usage() {
        Iterable<String> words = () -> Stream.of(ACTION.choices(), Setting.KEYS, Catalog.names())
                .flatMap(List::stream)
                .iterator();
        return new Usage(
                        "Read or change the config file. Running pets follow at once.",
                        "bandmate config set pet gengar",
                        "bandmate config unset rows")
                .words(
                        "WORD",
                        "0..*",
                        words,
                        "list, get KEY, set KEY VALUE, unset KEY or path. The keys are the flags' names.");
    }

    @Override
    public void run(Invocation call) {
        List<String> words = call.words();
        switch (ACTION.read(words.isEmpty() ? "list" : words.get(0), "the action")) {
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
        call.inbox().roster().wakeOthers();
    }

    private static void changePet(Invocation call, String value) {
        boolean listed = !value.isBlank() && !value.strip().equalsIgnoreCase(Catalog.RANDOM);
        PetRequest asked = new PetRequest(value, Variant.USUAL, Style.SKY);
        call.config().switchTo(listed ? call.catalog().find(asked).request().pet() : value);
    }

    /** The saved pet has them too, so that they stay its own when another is adopted. */
    private static void keepWithPet(Invocation call, Setting<?> setting) {
        Settings stored = call.config().read();
        String value = stored.text(setting);
        if (!stored.pet().pet().equalsIgnoreCase(Catalog.RANDOM)) {
            call.savedPets()
                    .update(
                            call.catalog().find(stored.pet()).key(),
                            pet -> setting.equals(Setting.NICKNAME)
                                    ? pet.named(value, pet.personality())
                                    : pet.named(pet.nickname(), value));
        }
    }
}
