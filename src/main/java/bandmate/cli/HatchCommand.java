package bandmate.cli;

import bandmate.catalog.Listing;
import bandmate.config.Setting;
import bandmate.config.Settings;
import bandmate.scene.layout.Track;
import bandmate.store.Hatcher;
import bandmate.world.Ceremony;
import java.util.List;

final class HatchCommand implements Command {
    @Override
    public String name() {
        return "hatch";
    }

    @Override
    public Usage usage() {
        return new Usage("Open an egg that is ready. The newcomer joins the team if there is room.", "bandmate hatch")
                .settings(List.of(Setting.PROTOCOL, Setting.CALM))
                .settings(Setting.SERVERS);
    }

    @Override
    public void run(Invocation call) {
        Settings settings = call.settings();
        Hatcher.Hatchling hatchling = new Hatcher(call.finder(), call.config(), call.quietDownload(settings))
                .hatch(settings.get(Setting.STYLE));
        Listing pet = hatchling.listing();
        call.wakeBands();
        InlineCeremony.play(call, settings, pet, Ceremony.ofHatching(pet, 0), Track::hatching);
        call.say(hatchling.news());
        call.say(pet.credits().get().describe(pet.name()));
    }
}
