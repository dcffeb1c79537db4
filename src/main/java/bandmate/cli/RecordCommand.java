package bandmate.cli;

import bandmate.Problem;
import bandmate.catalog.Listing;
import bandmate.config.Setting;
import bandmate.config.Settings;
import bandmate.config.Value;
import bandmate.lab.Experiment;
import bandmate.lab.Recorder;
import bandmate.lab.Scenario;
import bandmate.lab.Subject;
import bandmate.sprite.Sprite;
import bandmate.sprite.SpriteSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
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
                .option("--output", fileNames(), "The file to write.");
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
        Listing listing = call.findKind(settings);
        Sprite sprite = call.obtain(listing, settings, SpriteSource::load);
        Subject subject = LabOptions.subject(listing, sprite.repertoire(), settings);
        byte[] gif = new Recorder(
                        experiment,
                        subject,
                        sprite,
                        settings.find(Setting.ROWS).orElse(Recorder.CELL.defaultRows()),
                        settings.get(Setting.PORTRAIT))
                .record(settings.find(Setting.SEED).orElse(1L));
        try {
            Files.write(Path.of(output), gif);
        } catch (IOException e) {
            throw new Problem("cannot write " + output, e);
        }
    }

    private static Value<String> fileNames() {
        return Value.text("FILE.gif", 4_096);
    }
}
