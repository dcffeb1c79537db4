package bandmate.command.pets;

import bandmate.base.PlainText;
import bandmate.base.Problem;
import bandmate.base.Words;
import bandmate.pet.catalog.Download;
import bandmate.pet.catalog.Evolution;
import bandmate.pet.catalog.Listing;
import bandmate.pet.catalog.Species;
import bandmate.pet.model.Birth;
import bandmate.pet.sprite.SpriteSource;
import bandmate.pet.store.Card;
import bandmate.pet.store.Levels;
import bandmate.pet.store.Lineage;
import bandmate.pet.store.PetFinder;
import bandmate.pet.store.SavedPet;
import bandmate.settings.PetChoices;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Evolves a pet, or undoes that. The art is fetched first, and then the change is one write to the saved pets. */
public record Evolver(PetChoices choices, Download download) {
    public static final String UNDO = "undo";

    public record Change(Listing before, Listing after, boolean isUndo, String news) {}

    /**
     * Changes the first pet that the words fit. An undo must fit only one.
     *
     * @param typed empty, the name of what the pet is to become, or {@link #UNDO}
     */
    public Change evolve(List<Listing> pets, String typed) {
        List<Listing> meant = pets.stream()
                .filter(pet -> isMeantBy(
                        pet, typed, finder().savedPets().get(pet.id()).growth().level()))
                .toList();
        if (meant.size() > 1 && typed.equalsIgnoreCase(UNDO)) {
            throw new Problem.Usage("Several pets have evolved. Say what one is to be again: "
                    + Words.list(
                            meant.stream()
                                    .flatMap(pet -> formerOf(pet).stream())
                                    .map(Evolver::commandFor)
                                    .toList(),
                            "or")
                    + ".");
        }
        Listing pet = (meant.isEmpty() ? pets : meant).get(0);
        return evolve(pet, typed, grown -> pets.size() > 1 ? commandFor(pet) : "'bandmate evolve undo'");
    }

    /** For a pet that the user has named, and would have to name again to undo it. */
    public Change evolveNamed(Listing pet, String typed) {
        SavedPet saved = finder().savedPets().get(pet.id());
        return evolve(
                pet,
                typed,
                grown -> "'bandmate evolve " + saved.nameOr(grown.fullName()).toLowerCase(Locale.ROOT) + " undo'");
    }

    private static String commandFor(Listing kind) {
        return "'bandmate evolve " + kind.name().toLowerCase(Locale.ROOT) + "'";
    }

    private boolean isMeantBy(Listing pet, String typed, int level) {
        return formerOf(pet).filter(former -> asksFor(former, typed)).isPresent()
                || finder().catalog().knownEvolutionsOf(pet).stream()
                        .anyMatch(step -> step.level() <= level && (typed.isEmpty() || step.isNamed(typed)));
    }

    private Change evolve(Listing pet, String typed, Function<Listing, String> undoCommand) {
        SavedPet saved = finder().savedPets().get(pet.id());
        String name = saved.nameOr(pet.name());
        Optional<Listing> former = formerOf(pet).filter(earlier -> asksFor(earlier, typed));
        if (former.isPresent()) {
            return undo(pet, former.get(), name);
        } else if (typed.equalsIgnoreCase(UNDO)) {
            throw new Problem(name + " has not evolved, so there is nothing to undo.");
        }
        Evolution step = choose(
                finder().catalog().checkedEvolutionsOf(pet, download),
                typed,
                name,
                saved.growth().level());
        Birth birth;
        Listing grown;
        try {
            birth = saved.lineage()
                    .birth()
                    .orElseGet(() -> Birth.of(
                            pet.species(),
                            finder().catalog()
                                    .obtain(pet, SpriteSource::load, download)
                                    .repertoire()));
            grown = finder().catalog().obtainEvolved(pet, step, download).withId(pet.id());
        } catch (Problem problem) {
            throw new Problem(name + " stays as it is: " + problem.getMessage());
        }
        change(pet, lineage -> lineage.evolved(grown.key(), birth));
        return new Change(
                pet,
                grown,
                false,
                name + " has evolved into " + step.title() + ". " + undoCommand.apply(grown) + " takes that back.");
    }

    private Optional<Listing> formerOf(Listing pet) {
        return finder().savedPets()
                .get(pet.id())
                .lineage()
                .formerKind()
                .map(kind ->
                        finder().catalog().ofKind(kind, pet.request().style()).withId(pet.id()));
    }

    private static boolean asksFor(Listing former, String typed) {
        return typed.equalsIgnoreCase(UNDO) || isNamed(former.name(), typed);
    }

    private Change undo(Listing pet, Listing former, String name) {
        finder().catalog().obtain(former, SpriteSource::load, download);
        change(pet, Lineage::undone);
        return new Change(pet, former, true, name + " is " + former.name() + " again.");
    }

    private static Evolution choose(List<Evolution> steps, String typed, String name, int level) {
        if (steps.isEmpty()) {
            throw new Problem(name + " does not evolve, but goes on gaining levels.");
        }
        List<Evolution> named = steps.stream()
                .filter(step -> typed.isEmpty() ? !step.isBranch() : step.isNamed(typed))
                .toList();
        List<Evolution> ready =
                named.stream().filter(step -> step.level() <= level).toList();
        if (named.isEmpty()) {
            throw new Problem.Usage(name + " cannot become '" + PlainText.fit(typed, 40) + "', only "
                    + Words.list(steps.stream().map(Evolution::title).toList(), "or") + ".");
        } else if (ready.isEmpty()) {
            throw new Problem(name + " is level " + level + ", and can become " + Card.namesOf(named) + " at level "
                    + named.stream().mapToInt(Evolution::level).min().orElseThrow() + ".");
        } else if (named.size() > 1) {
            throw new Problem.Usage(
                    "Say which, as in 'bandmate evolve " + ready.get(0).to().toLowerCase(Locale.ROOT) + "'. " + name
                            + " can become " + Card.namesOf(named) + ".");
        }
        return ready.get(0);
    }

    private static boolean isNamed(String species, String typed) {
        return Species.find(typed).map(Species::name).orElse(typed).equalsIgnoreCase(species);
    }

    private void change(Listing from, UnaryOperator<Lineage> change) {
        choices.changePet(from.id(), saved -> {
            if (!saved.lineage().kind().equals(from.key())) {
                throw new Problem(saved.nameOr(from.name()) + " has just changed elsewhere.");
            }
            return saved.withLineage(change.apply(saved.lineage()));
        });
    }

    private PetFinder finder() {
        return choices.finder();
    }

    /** Whether the words name what one of these pets can become, at any level, or what it was. */
    boolean isTargetOf(List<Listing> pets, String typed) {
        return pets.stream().anyMatch(pet -> isMeantBy(pet, typed, Levels.HIGHEST));
    }
}
