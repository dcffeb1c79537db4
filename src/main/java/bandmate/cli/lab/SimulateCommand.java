package bandmate.cli.lab;

import bandmate.base.json.Json;
import bandmate.cli.shell.Shell;
import bandmate.command.Arguments;
import bandmate.command.Call;
import bandmate.command.Command;
import bandmate.command.Usage;
import bandmate.settings.Settings;
import bandmate.settings.Value;
import java.util.List;

public final class SimulateCommand implements Command {
    private static final String DURATION = "2h";

    @Override
    public String name() {
        return "simulate";
    }

    @Override
    public Usage usage() {
        Usage usage = new Usage(
                        "Show how pets spend their time, over many runs.",
                        "simulate --brain drives --brain lively",
                        "simulate gengar dialga --scenario busy")
                .details("Name several pets, or repeat --brain, to compare them.");
        return LabOptions.withExperiment(usage, DURATION, Scenario.QUIET)
                .option("--runs", runCounts(), "How many runs, with seeds from 1. Default: 20.")
                .flag("--json", "Print JSON: one object, or an array for a comparison.");
    }

    @Override
    public void run(Arguments typed, Call call) {
        Experiment experiment = LabOptions.experiment(call, DURATION, Scenario.QUIET);
        int runs = typed.option("--runs", runCounts()).orElse(20);
        List<Results> results = LabOptions.subjects(call, Settings.DEFAULTS).stream()
                .map(subject -> experiment.repeat(subject, runs))
                .toList();
        if (typed.has("--json")) {
            List<Results.Summary> objects =
                    results.stream().map(Results::summary).toList();
            call.say(Json.write(objects.size() == 1 ? objects.get(0) : objects));
        } else {
            call.show(new SimulationReport(
                            results,
                            call.caller() instanceof Shell shell
                                    && shell.console().wantsColour())
                    .lines());
        }
    }

    private static Value<Integer> runCounts() {
        return Value.whole(1, 10_000);
    }
}
