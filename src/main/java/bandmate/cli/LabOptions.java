package bandmate.cli;

import bandmate.Problem;
import bandmate.behaviour.Repertoire;
import bandmate.behaviour.Traits;
import bandmate.catalog.Listing;
import bandmate.config.Setting;
import bandmate.config.Settings;
import bandmate.config.Value;
import bandmate.lab.Experiment;
import bandmate.lab.Scenario;
import bandmate.lab.Subject;
import bandmate.sprite.SpriteSource;
import bandmate.text.PlainText;
import bandmate.text.Words;
import java.time.LocalTime;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the lab's commands share. They never read the config file or the saved pets. */
final class LabOptions {
    private static final Value<Scenario> SCENARIO = Value.oneOf(Scenario.class);
    private static final Value<Integer> COLUMNS = Value.whole(1, 1_000);
    private static final Value<String> TIME = Value.text("HH:MM", 5);

    private LabOptions() {}

    static Usage withSubject(Usage usage) {
        return usage.settings(Setting.WHICH_PET)
                .settings(List.of(Setting.PERSONALITY))
                .settings(Setting.SERVERS);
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

    static Experiment experiment(Invocation call, String duration, Scenario scenario) {
        Scenario chosen = call.option("--scenario", SCENARIO).orElse(scenario);
        return new Experiment(
                chosen,
                call.option("--duration", Value.DURATION)
                        .orElse(Value.DURATION.read(chosen.lastsADay() ? "8h" : duration, "--duration")),
                call.option("--columns", COLUMNS).orElse(80),
                timeOfDay(call.option("--time", TIME).orElse(chosen.lastsADay() ? "9:00" : "10:00")),
                !call.has("--no-memory"),
                !call.has("--freeze-drives"),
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

    static Subject subject(Listing listing, Repertoire repertoire, Settings settings) {
        return new Subject(
                PlainText.of(settings.find(Setting.NICKNAME).orElse(listing.name())),
                repertoire,
                Traits.of(listing.species(), settings.text(Setting.PERSONALITY), repertoire),
                settings.get(Setting.BRAIN));
    }

    static Subject subject(Invocation call, Settings settings) {
        Listing listing = call.findKind(settings);
        return subject(listing, call.obtain(listing, settings, SpriteSource::repertoire), settings);
    }
}
