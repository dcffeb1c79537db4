package bandmate.cli.shell;

import bandmate.band.layout.Stage;
import bandmate.band.layout.TextBox;
import bandmate.band.layout.Track;
import bandmate.band.world.Ceremony;
import bandmate.pet.catalog.Listing;
import bandmate.pet.figure.Morph;
import bandmate.pet.model.Pose;
import bandmate.settings.Setting;
import bandmate.settings.Settings;
import bandmate.terminal.scene.Placed;
import bandmate.terminal.scene.Scene;
import bandmate.terminal.scene.Text;
import bandmate.terminal.scene.Viewport;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Plays an evolution or a hatching among a command's output. */
final class InlineCeremony {
    private static final long FRAME_MILLIS = 50;

    private InlineCeremony() {}

    /** It shows nothing for a calm pet, where the output is no terminal, or if {@code morphOn} has no animation for the new pet's track. */
    static void play(
            Console console,
            Settings settings,
            Listing pet,
            Ceremony ceremony,
            Function<Track, Optional<Morph>> morphOn) {
        Optional<InlineScene> screen =
                settings.get(Setting.CALM) ? Optional.empty() : InlineScene.open(console, settings);
        if (screen.isEmpty()) {
            return;
        }
        Viewport viewport = screen.get().viewport();
        Track track = new Stage(pet.art().get().load(), viewport, false).track();
        Optional<Morph> morph = morphOn.apply(track);
        Optional<Placed> after = track.place(Pose.STANDING);
        for (long elapsed = 0;
                morph.isPresent() && after.isPresent() && elapsed <= Morph.MILLIS;
                elapsed += FRAME_MILLIS) {
            int left = after.get().endColumn() + 1;
            List<String> lines = new TextBox(viewport.columns() - left - 1, viewport.rows() / 2)
                    .wrap(ceremony.lineAt(elapsed))
                    .orElse(List.of());
            List<Text> texts = IntStream.range(0, lines.size())
                    .mapToObj(row -> new Text(viewport.rows() / 2 + row, left, lines.get(row), Text.Style.PLAIN, ""))
                    .toList();
            screen.get().show(new Scene(viewport.rows(), List.of(morph.get().at(elapsed, after.get())), texts));
            LockSupport.parkNanos(Duration.ofMillis(FRAME_MILLIS).toNanos());
        }
    }
}
