package bandmate.cli.lab;

import bandmate.base.PlainText;
import bandmate.base.Problem;
import bandmate.base.Words;
import bandmate.command.Arguments;
import bandmate.command.Call;
import bandmate.command.Usage;
import bandmate.pet.catalog.Catalog;
import bandmate.pet.catalog.Listing;
import bandmate.pet.model.Repertoire;
import bandmate.pet.model.Traits;
import bandmate.pet.sprite.SpriteSource;
import bandmate.pet.store.Card;
import bandmate.pet.store.PetFinder;
import bandmate.settings.Setting;
import bandmate.settings.Settings;
import bandmate.settings.Value;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What the lab's commands share. They take the user's own settings and pets only where the user names one of those pets. */
final class LabOptions {
    static final String MINE = "mine";

    private static final Value<Scenario> SCENARIO = Value.oneOf(Scenario.class);
    private static final Value<Integer> COLUMNS = Value.whole(1, 1_000);
    private static final Value<String> TIME = Value.text("HH:MM", 5);

    private LabOptions() {}

    static Usage withSubject(Usage usage) {
        return usage.pet("A species; or a nickname or '" + MINE + "', for your own pet. Default: plink.")
                .settings(List.of(Setting.PERSONALITY));
    }

    static Usage withExperiment(Usage usage, String duration, Scenario scenario) {
        return withSubject(usage)
                .settings(List.of(Setting.BRAIN, Setting.CALM))
                .option(
                        "--duration",
                        Value.DURATION,
                        "How long a run lasts. Default: " + duration + ", or 8h for a day.")
                .option("--scenario", SCENARIO, "What the agent does. Default: " + Words.of(scenario) + ".")
                .option("--columns", COLUMNS, "The band's width. Default: 80.")
                .option("--time", TIME, "The time of day, which stands still at 10:00. A day runs on from 9:00.")
                .flag("--freeze-drives", "Pin energy at 0.8 and restlessness at 0, and never count as quiet.")
                .flag("--no-memory", "Choose with no memory of recent acts.");
    }

    static Experiment experiment(Call call, String duration, Scenario scenario) {
        Scenario chosen = call.typed().option("--scenario", SCENARIO).orElse(scenario);
        return new Experiment(
                chosen,
                call.typed()
                        .option("--duration", Value.DURATION)
                        .orElse(Value.DURATION.read(chosen.lastsADay() ? "8h" : duration, "--duration")),
                call.typed().option("--columns", COLUMNS).orElse(80),
                timeOfDay(call.typed().option("--time", TIME).orElse(chosen.lastsADay() ? "9:00" : "10:00")),
                !call.typed().has("--no-memory"),
                !call.typed().has("--freeze-drives"),
                call.given().get(Setting.CALM));
    }

    private static LocalTime timeOfDay(String typed) {
        Matcher time = Pattern.compile("([01]?\\d|2[0-3])(?::([0-5]\\d))?").matcher(typed);
        if (!time.matches()) {
            throw new Problem.Usage("--time must be a time of day such as 23:30, not '" + typed + "'");
        }
        return LocalTime.of(
                Integer.parseInt(time.group(1)), time.group(2) == null ? 0 : Integer.parseInt(time.group(2)));
    }

    /** One for each pet and each brain that was typed. {@code usual} has the brain for when none was. */
    static List<Subject> subjects(Call call, Settings usual) {
        Arguments typed = call.typed();
        List<String> pets = new ArrayList<>(typed.values("--pet"));
        pets.addAll(call.pets().namesIn(typed.words()));
        return each(Setting.PET, pets, call.given().over(usual))
                .flatMap(settings -> each(Setting.BRAIN, typed.values("--brain"), settings))
                .map(settings -> subject(call, find(call, settings), settings))
                .toList();
    }

    private static Stream<Settings> each(Setting<?> setting, List<String> values, Settings settings) {
        return values.isEmpty()
                ? Stream.of(settings)
                : values.stream().map(value -> settings.with(setting, value, Settings.Source.FLAG, setting.key()));
    }

    static Listing find(Call call, Settings settings) {
        Catalog catalog = call.services().catalog();
        if (settings.get(Setting.PET).equalsIgnoreCase(MINE)) {
            return call.pets().current().get(0);
        }
        return isOwnPet(call, settings)
                ? call.pets().find(settings.pet())
                : catalog.withForms(
                        () -> catalog.find(settings.pet()), call.pets().quietDownload());
    }

    private static boolean isOwnPet(Call call, Settings settings) {
        String name = settings.get(Setting.PET);
        PetFinder finder = call.services().finder();
        return name.equalsIgnoreCase(MINE)
                || (!finder.catalog().knows(name)
                        && finder.namesSavedPet(
                                settings.pet(), finder.readable().pets()));
    }

    /** The user's own pet comes with its name, its traits and the band's brain. */
    static Subject subject(Call call, Listing pet, Settings settings) {
        Repertoire repertoire = call.pets().obtain(pet, SpriteSource::repertoire);
        if (isOwnPet(call, settings)) {
            Card card = call.pets().cardOf(pet);
            return new Subject(
                    card.summary().name(),
                    repertoire,
                    card.traits(),
                    settings.over(call.settings()).get(Setting.BRAIN));
        }
        return new Subject(
                PlainText.of(settings.find(Setting.NICKNAME).orElse(pet.name())),
                repertoire,
                Traits.of(pet.species(), settings.text(Setting.PERSONALITY), repertoire),
                settings.get(Setting.BRAIN));
    }
}
