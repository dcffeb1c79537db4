package bandmate.cli.lab;

import bandmate.base.PlainText;
import bandmate.base.Problem;
import bandmate.base.files.Folders;
import bandmate.base.files.OutputFile;
import bandmate.command.Arguments;
import bandmate.command.Call;
import bandmate.command.Command;
import bandmate.command.Usage;
import bandmate.pet.catalog.Learnset;
import bandmate.pet.catalog.Listing;
import bandmate.pet.model.Move;
import bandmate.pet.sprite.SpriteSource;
import bandmate.settings.Setting;
import bandmate.settings.Settings;
import bandmate.settings.Value;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

public final class RecordCommand implements Command {
    private static final String DURATION = "20s";

    @Override
    public String name() {
        return "record";
    }

    @Override
    public Usage usage() {
        Usage usage = new Usage("Film the band as a GIF.", "record", "record gengar --output demo.gif")
                .details("With no pet and no --output, it films your own pet.")
                .option("--output", fileNames(), "The file to write. Default: a new one, such as bandmate.gif.")
                .option("--with", Value.text("PET", 4_096), "The next pet of a party. Give it once for each.");
        return LabOptions.withExperiment(usage, DURATION, Scenario.DEMO)
                .settings(List.of(Setting.ROWS, Setting.PORTRAIT, Setting.NICKNAME, Setting.SEED));
    }

    @Override
    public void run(Arguments typed, Call call) {
        Optional<String> output = typed.option("--output", fileNames());
        Experiment experiment = LabOptions.experiment(call, DURATION, Scenario.DEMO);
        if (experiment.duration().compareTo(Recorder.LONGEST) > 0) {
            throw new Problem.Usage("a recording lasts at most " + Recorder.LONGEST.toMinutes() + "m");
        }
        boolean filmsOwnPet = output.isEmpty() && typed.settings().source(Setting.PET) == Settings.Source.DEFAULT;
        Settings settings = filmsOwnPet ? withPet(call.given(), LabOptions.MINE) : call.given();
        List<Recorder.Member> team = Stream.concat(
                        Stream.of(settings),
                        typed.values("--with").stream()
                                .map(name -> withPet(settings.without(Setting.WHICH_PET), name)
                                        .with(Setting.STYLE, settings.text(Setting.STYLE), Settings.Source.FLAG, "")))
                .map(named -> {
                    Listing pet = LabOptions.find(call, named);
                    List<Move> moves = Learnset.of(pet).knownAt(1);
                    return new Recorder.Member(
                            LabOptions.subject(call, pet, named),
                            call.pets().obtain(pet, SpriteSource::load),
                            moves.get(moves.size() - 1));
                })
                .toList();
        byte[] gif = new Recorder(
                        experiment,
                        team,
                        settings.find(Setting.ROWS).filter(rows -> rows > 0).orElse(Recorder.CELL.defaultRows()),
                        settings.get(Setting.PORTRAIT))
                .record(settings.find(Setting.SEED).orElse(1L));
        Path file = output.map(
                        name -> Folders.pathOf(name, call.services().folders().home()))
                .orElseGet(() -> newFileIn(Path.of(call.caller().here().folder())));
        OutputFile.write(file, gif);
        if (output.isEmpty() || call.caller().output().hasReader()) {
            call.say("The film is in " + PlainText.of(file.toString()) + ".");
        }
    }

    private static Settings withPet(Settings settings, String name) {
        return settings.with(Setting.PET, name, Settings.Source.FLAG, "the pet's name");
    }

    private static Path newFileIn(Path folder) {
        return IntStream.iterate(1, count -> count + 1)
                .mapToObj(count -> folder.resolve(count == 1 ? "bandmate.gif" : "bandmate-" + count + ".gif"))
                .filter(file -> !Files.exists(file, LinkOption.NOFOLLOW_LINKS))
                .findFirst()
                .orElseThrow();
    }

    private static Value<String> fileNames() {
        return Value.text("FILE.gif", 4_096);
    }
}
