package bandmate.command.pets;

import bandmate.base.Problem;
import bandmate.pet.catalog.ArtKey;
import bandmate.pet.catalog.Download;
import bandmate.pet.catalog.EggContents;
import bandmate.pet.catalog.Listing;
import bandmate.pet.catalog.PetRequest;
import bandmate.pet.catalog.Species;
import bandmate.pet.catalog.Style;
import bandmate.pet.catalog.Variant;
import bandmate.pet.sprite.SpriteSource;
import bandmate.pet.store.Eggs;
import bandmate.pet.store.PetCollection;
import bandmate.pet.store.SavedPet;
import bandmate.settings.PetChoices;
import bandmate.settings.Team;
import java.time.Instant;
import java.util.List;

/** Hatches an egg. The art is fetched first, and then the egg, the newcomer and the team change in one write. */
public record Hatcher(PetChoices choices, Download download) {
    public record Hatchling(Listing listing, String news) {}

    public Hatchling hatch(Style style) {
        PetCollection before = choices.finder().savedPets().read();
        Instant now = choices.finder().savedPets().clock().instant();
        Eggs eggs = before.eggs();
        if (eggs.readyOn(SavedPet.dayOf(now)) == 0) {
            throw new Problem(
                    eggs.describe(SavedPet.dayOf(now))
                            .orElse(
                                    "There is no egg. Your pet finds one on your third day together, and then about one a week."));
        }
        Listing pet = obtain(EggContents.of(eggs.seed(), eggs.hatched(), before.speciesHad(), style), style);
        choices.finder().savedPets().change(latest -> {
            if (latest.eggs().hatched() != eggs.hatched() || latest.pets().containsKey(pet.id())) {
                throw new Problem("That egg has just been hatched elsewhere.");
            }
            Team team = choices.teamIn(latest);
            return latest.withEggs(latest.eggs().afterHatching(pet.id()))
                    .withPet(
                            pet.id(),
                            now,
                            saved -> saved.withLineage(saved.lineage().fromAnEgg()))
                    .withTeam(team.isFull() ? latest.team() : team.joinedBy(pet.id()));
        });
        return new Hatchling(pet, newsOf(pet));
    }

    private String newsOf(Listing pet) {
        boolean joined = choices.finder().savedPets().read().team().contains(pet.id());
        boolean rare =
                pet.artKey().filter(art -> EggContents.isRare(art.species())).isPresent();
        return "The egg held " + (pet.request().variant().shiny() ? "a shiny " : "") + pet.name()
                + (rare ? ", which is very rare" : "") + "! "
                + (joined ? "It has joined the team." : "The team is full, so it waits in 'bandmate dex'.");
    }

    private Listing obtain(EggContents egg, Style style) {
        if (egg.candidates().isEmpty()) {
            throw new Problem("The egg waits: you have had every Pokémon that it could hold.");
        }
        for (Species species : egg.candidates()) {
            for (boolean shiny : egg.shiny() ? List.of(true, false) : List.of(false)) {
                Listing pet = choices.finder()
                        .catalog()
                        .find(new PetRequest(species.slug(), new Variant(0, shiny, false), style));
                if (obtainArt(pet)) {
                    return pet;
                }
            }
        }
        throw new Problem("The egg waits: the sprite server has no art for what it holds. Try again later.");
    }

    /** Returns whether there is any. A failure's message does not give away what the egg holds. */
    private boolean obtainArt(Listing pet) {
        try {
            choices.finder().catalog().obtain(pet, SpriteSource::load, download);
            return true;
        } catch (ArtKey.NoArt none) {
            return false;
        } catch (Problem problem) {
            throw new Problem("The egg waits: "
                    + String.valueOf(problem.getMessage())
                            .replace(pet.artKey().orElseThrow().describe(), "its art"));
        }
    }
}
