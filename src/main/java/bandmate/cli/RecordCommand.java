package bandmate.cli;

import bandmate.Problem;
import bandmate.catalog.Listing;
import bandmate.catalog.PetRequest;
import bandmate.config.Setting;
import bandmate.config.Settings;
import bandmate.config.Value;
import bandmate.lab.Experiment;
import bandmate.lab.Recorder;
import bandmate.lab.Scenario;
import bandmate.sprite.Sprite;
import bandmate.sprite.SpriteSource;
import bandmate.system.Folders;
import bandmate.system.OutputFile;
import java.util.ArrayList;
import java.util.List;

final class RecordCommand implements Command {
    private static final String DURATION = "20s";

    @Override
    public String name() {
        return "record";
    }

    @Override
    public boolean isForLab() {
        return true;
    }

    @Override
    public Usage usage() {
        Usage usage = new Usage("Film the band as a GIF.", "bandmate record --output demo.gif")
                .option("--output", fileNames(), "The file to write.")
                .option("--with", Value.text("PET", 4_096), "The next pet of a party. Give it once for each.");
        return LabOptions.withExperiment(usage, DURATION, Scenario.DEMO)
                .settings(List.of(Setting.ROWS, Setting.PORTRAIT, Setting.NICKNAME, Setting.SEED));
    }

    @Override
    public void run(Invocation call) {
        String output = call.option("--output", fileNames()).orElse("");
        Experiment experiment = LabOptions.experiment(call, DURATION, Scenario.DEMO);
        if (output.isEmpty()) {
            throw new Problem.Usage("say where to write, as in --output demo.gif");
        } else if (experiment.duration().compareTo(Recorder.LONGEST) > 0) {
            throw new Problem.Usage("a recording lasts at most " + Recorder.LONGEST.toMinutes() + "m");
        }
        Settings settings = call.given();
        List<Listing> pets = new ArrayList<>(List.of(call.findKind(settings)));
        call.values("--with")
                .forEach(name ->
                        pets.add(call.findKind(PetRequest.typed(name, settings.get(Setting.STYLE)), settings)));
        List<Recorder.Member> team = pets.stream()
                .map(pet -> {
                    Sprite sprite = call.obtain(pet, settings, SpriteSource::load);
                    return new Recorder.Member(LabOptions.subject(pet, sprite.repertoire(), settings), sprite);
                })
                .toList();
        byte[] gif = new Recorder(
                        experiment,
                        team,
                        settings.find(Setting.ROWS).orElse(Recorder.CELL.defaultRows()),
                        settings.get(Setting.PORTRAIT))
                .record(settings.find(Setting.SEED).orElse(1L));
        OutputFile.write(Folders.pathOf(output, call.folders().home()), gif);
    }

    private static Value<String> fileNames() {
        return Value.text("FILE.gif", 4_096);
    }
}
