package bandmate.cli;

import bandmate.catalog.Listing;
import bandmate.sprite.SpriteSource;

final class CreditsCommand implements Command {
    @Override
    public String name() {
        return "credits";
    }

    @Override
    public Usage usage() {
        return NamedPets.withOptions(new Usage("Name a pet's artists and its licence.", "bandmate credits gengar"));
    }

    @Override
    public void run(Invocation call) {
        for (Listing pet : NamedPets.of(call)) {
            if (call.catalog().read(pet, SpriteSource::repertoire).isEmpty()) {
                call.fetch(pet, call.settings());
            }
            call.say(pet.credits().get().describe(pet.name()));
        }
    }
}
