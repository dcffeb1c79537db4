package bandmate.cli.lab;

import bandmate.base.json.Json;
import bandmate.command.Arguments;
import bandmate.command.Call;
import bandmate.command.Command;
import bandmate.command.Usage;
import bandmate.settings.Setting;
import bandmate.settings.Settings;
import bandmate.settings.Value;
import java.util.List;

public final class OddsCommand implements Command {
    @Override
    public String name() {
        return "odds";
    }

    @Override
    public Usage usage() {
        return LabOptions.withSubject(new Usage(
                        "Show a pet's traits, and each choice's chance.",
                        "odds gengar --energy 0.2",
                        "odds --brain drives --brain lively"))
                .option("--brain", Setting.BRAIN.value(), "Repeat it to compare. Default: the band's.")
                .option("--energy", fractions(), "Default: 0.8.")
                .option("--restlessness", fractions(), "Default: 0.")
                .flag("--quiet", "After ten minutes with no event.")
                .flag("--working", "While the agent works.")
                .flag("--json", "Print JSON: one object, or an array for a comparison.");
    }

    @Override
    public void run(Arguments typed, Call call) {
        Settings bandsBrain = Settings.DEFAULTS.with(
                Setting.BRAIN, call.settingsEvenIfBroken().text(Setting.BRAIN), Settings.Source.FILE, "");
        double energy = typed.option("--energy", fractions()).orElse(0.8);
        double restlessness = typed.option("--restlessness", fractions()).orElse(0.0);
        List<Odds> odds = LabOptions.subjects(call, bandsBrain).stream()
                .map(subject -> new Odds(subject, energy, restlessness, typed.has("--quiet"), typed.has("--working")))
                .toList();
        if (typed.has("--json")) {
            call.say(Json.write(
                    odds.size() == 1
                            ? odds.get(0).summary()
                            : odds.stream().map(Odds::summary).toList()));
        } else {
            call.show(odds.size() == 1 ? odds.get(0).lines() : Odds.sideBySide(odds));
        }
    }

    private static Value<Double> fractions() {
        return Value.decimal("0..1", 0, 1);
    }
}
