package bandmate.cli;

import bandmate.behaviour.Pose;
import bandmate.catalog.Catalog;
import bandmate.config.Setting;
import bandmate.config.Settings;
import bandmate.scene.Placed;
import bandmate.scene.Scene;
import bandmate.scene.Viewport;
import bandmate.scene.figure.Morph;
import bandmate.scene.layout.Stage;
import bandmate.scene.layout.Track;
import bandmate.sprite.SpriteSource;
import bandmate.store.Evolver;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;

final class EvolveCommand implements Command {
    private static final long FRAME_MILLIS = 50;

    @Override
    public String name() {
        return "evolve";
    }

    @Override
    public Usage usage() {
        return new Usage(
                        "Evolve a pet that is ready. It stays the same pet.",
                        "bandmate evolve",
                        "bandmate evolve vaporeon",
                        "bandmate evolve undo")
                .words("NAME", "0..*", Usage.PET_NAMES, "What it is to become, where there is a choice; or undo.")
                .flag("--undo", "Take the last evolution back.")
                .settings(Setting.WHICH_PET)
                .settings(List.of(Setting.PROTOCOL, Setting.CALM))
                .settings(Setting.SERVERS);
    }

    @Override
    public void run(Invocation call) {
        Settings settings = call.settingsHere();
        Evolver.Change change = new Evolver(call.finder(), call.config(), call.download(settings, progress -> {}))
                .evolve(call.findPet(settings), call.has("--undo") ? Evolver.UNDO : String.join(" ", call.words()));
        call.inbox().roster().wakeOthers();
        if (!settings.get(Setting.CALM)) {
            InlineScene.open(call, settings).ifPresent(screen -> play(change, call.catalog(), screen));
        }
        call.say(change.news());
    }

    /** There is nothing to show if the art that it had has left the cache. */
    private static void play(Evolver.Change change, Catalog catalog, InlineScene screen) {
        Viewport viewport = screen.viewport();
        Track track = new Stage(change.after().art().get().load(), viewport, false).track();
        Optional<Morph> morph =
                catalog.read(change.before(), SpriteSource::load).flatMap(track::morphFrom);
        Optional<Placed> grown = track.place(Pose.STANDING);
        for (long elapsed = 0;
                morph.isPresent() && grown.isPresent() && elapsed <= Morph.MILLIS;
                elapsed += FRAME_MILLIS) {
            screen.show(new Scene(viewport.rows(), List.of(morph.get().at(elapsed, grown.get())), List.of()));
            LockSupport.parkNanos(Duration.ofMillis(FRAME_MILLIS).toNanos());
        }
    }
}
