package bandmate.cli;

import bandmate.config.Setting;
import bandmate.config.Settings;
import bandmate.config.Value;
import bandmate.lab.Experiment;
import bandmate.lab.Results;
import bandmate.lab.Scenario;
import bandmate.lab.SimulationReport;
import bandmate.text.Json;
import java.util.List;
import java.util.stream.Stream;

final class SimulateCommand implements Command {
    private static final String DURATION = "2h";

    @Override
    public String name() {
        return "simulate";
    }

    @Override
    public boolean isForLab() {
        return true;
    }

    @Override
    public Usage usage() {
        Usage usage = new Usage(
                "Live many lives on a virtual clock, and show how the time was spent. Repeat --pet or --brain to compare.",
                "bandmate simulate --brain drives --brain lively",
                "bandmate simulate --pet gengar --pet dialga --scenario busy");
        return LabOptions.withExperiment(usage, DURATION, Scenario.QUIET)
                .option("--runs", runCounts(), "How many runs, with seeds from 1. Default: 20.")
                .flag("--json", "Print JSON: one object, or an array for a comparison.");
    }

    @Override
    public void run(Invocation call) {
        Experiment experiment = LabOptions.experiment(call, DURATION, Scenario.QUIET);
        int runs = call.option("--runs", runCounts()).orElse(20);
        List<Results> results = each(call, Setting.PET, call.given())
                .flatMap(settings -> each(call, Setting.BRAIN, settings))
                .map(settings -> experiment.repeat(LabOptions.subject(call, settings), runs))
                .toList();
        if (call.has("--json")) {
            List<Results.Summary> objects =
                    results.stream().map(Results::summary).toList();
            call.say(Json.write(objects.size() == 1 ? objects.get(0) : objects));
        } else {
            new SimulationReport(results, call.console().wantsColour()).lines().forEach(call::say);
        }
    }

    /** The settings with each value that the flag was given, or as they are if it was not. */
    private static Stream<Settings> each(Invocation call, Setting<?> setting, Settings settings) {
        List<String> values = call.values("--" + setting.key());
        return values.isEmpty()
                ? Stream.of(settings)
                : values.stream().map(value -> settings.with(setting, value, Settings.Source.FLAG, setting.key()));
    }

    private static Value<Integer> runCounts() {
        return Value.whole(1, 10_000);
    }
}
