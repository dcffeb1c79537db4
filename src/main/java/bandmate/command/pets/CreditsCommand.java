package bandmate.command.pets;

import bandmate.command.Arguments;
import bandmate.command.Call;
import bandmate.command.Command;
import bandmate.command.Usage;
import bandmate.pet.catalog.Listing;
import bandmate.pet.sprite.SpriteSource;
import bandmate.settings.Setting;

public final class CreditsCommand implements Command {
    @Override
    public String name() {
        return "credits";
    }

    @Override
    public Usage usage() {
        return new Usage("Name a pet's artists and its licence.", "credits gengar")
                .words("[PET...]", Usage.PET_NAMES, "Names or numbers. Default: the pet that you see.")
                .settings(Setting.WHICH_PET)
                .settings(Setting.SERVERS);
    }

    @Override
    public void run(Arguments typed, Call call) {
        for (Listing pet : call.pets().allNamed()) {
            if (call.services().catalog().read(pet, SpriteSource::repertoire).isEmpty()) {
                call.pets().fetch(pet);
            }
            call.say(pet.credits().get().describe(pet.name()));
        }
    }
}
