package bandmate.cli;

import bandmate.behaviour.BrainKind;
import bandmate.config.Setting;
import bandmate.config.Settings;
import bandmate.config.Value;
import bandmate.lab.Odds;
import bandmate.lab.Subject;
import bandmate.text.Json;
import bandmate.text.Words;

final class OddsCommand implements Command {
    @Override
    public String name() {
        return "odds";
    }

    @Override
    public boolean isForLab() {
        return true;
    }

    @Override
    public Usage usage() {
        return LabOptions.withSubject(new Usage(
                        "Show a pet's traits, and the chance of each choice.",
                        "bandmate odds --pet gengar --energy 0.2"))
                .option("--brain", Setting.BRAIN.value(), "Default: drives.")
                .option("--energy", fractions(), "Default: 0.8.")
                .option("--restlessness", fractions(), "Default: 0.")
                .flag("--quiet", "After ten minutes with no event.")
                .flag("--working", "While the agent works.")
                .flag("--json", "Print JSON.");
    }

    @Override
    public void run(Invocation call) {
        Settings drives =
                Settings.DEFAULTS.with(Setting.BRAIN, Words.of(BrainKind.DRIVES), Settings.Source.DEFAULT, "");
        double energy = call.option("--energy", fractions()).orElse(0.8);
        double restlessness = call.option("--restlessness", fractions()).orElse(0.0);
        Subject subject = LabOptions.subject(call, call.given().over(drives));
        Odds odds = new Odds(subject, energy, restlessness, call.has("--quiet"), call.has("--working"));
        call.say(call.has("--json") ? Json.write(odds.summary()) : String.join("\n", odds.lines()));
    }

    private static Value<Double> fractions() {
        return Value.decimal("0..1", 0, 1);
    }
}
