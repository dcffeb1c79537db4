package bandmate.cli.picker;

import bandmate.base.PlainText;
import bandmate.base.Problem;
import bandmate.pet.catalog.Catalog;
import bandmate.pet.catalog.Listing;
import bandmate.pet.catalog.OwnPet;
import bandmate.pet.catalog.PetRequest;
import bandmate.pet.catalog.Species;
import bandmate.pet.catalog.Style;
import bandmate.pet.catalog.Variant;
import bandmate.pet.store.PetCollection;
import bandmate.pet.store.PetFinder;
import bandmate.pet.store.SavedPet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** The picker's list of pets, with its filter and selection. */
final class PetList {
    /**
     * One row of the list.
     *
     * @param number a dex number, or the level of a saved pet
     * @param request finds this pet; the picker overrides the style, and whether a new pet is shiny
     * @param had whether it is a species that the user has had
     */
    record Item(
            String number, String name, PetRequest request, boolean adopted, boolean had, Predicate<String> matches) {}

    private final List<Item> all = new ArrayList<>();
    private List<Item> shown = all;
    private String filter = "";
    private int chosen;
    private int first;

    /** These saved pets come first, the most recently seen at the top. */
    PetList(PetFinder finder, PetCollection saved) {
        saved.pets().entrySet().stream()
                .sorted(Map.Entry.comparingByValue(
                        Comparator.comparing(SavedPet::lastSeen).reversed()))
                .forEach(pet -> addSaved(finder, pet.getKey(), pet.getValue()));
        addUnlessSaved(OwnPet.PLINK.title(), Catalog.OWN_PET);
        finder.catalog()
                .codexPets()
                .forEach(folder ->
                        addUnlessSaved(PlainText.of(String.valueOf(folder.getFileName())), folder.toString()));
        Set<Integer> had = saved.speciesHad();
        for (Species species : Species.all()) {
            all.add(new Item(
                    Species.fourDigits(species.dex()),
                    species.name(),
                    requestFor(species.slug()),
                    false,
                    had.contains(species.dex()),
                    species::matches));
        }
    }

    private void addSaved(PetFinder finder, String id, SavedPet pet) {
        try {
            Listing listing = finder.listingOf(id, pet, Style.SKY);
            Predicate<String> byName = partOf(pet.nameOr("") + " " + listing.name());
            all.add(new Item(
                    "L" + pet.growth().level(),
                    pet.nameOr(listing.name()),
                    listing.request(),
                    true,
                    false,
                    byName.or(typed -> listing.artKey()
                            .filter(artKey -> artKey.species().matches(typed))
                            .isPresent())));
        } catch (Problem gone) { // The pet's files have been moved. It is listed again when they are back.
        }
    }

    /** For a pet outside the dex, which has no variants: a second row could only choose the saved pet again. */
    private void addUnlessSaved(String name, String pet) {
        if (all.stream().noneMatch(item -> item.request().pet().equals(pet))) {
            all.add(new Item("", name, requestFor(pet), false, false, partOf(name)));
        }
    }

    private static Predicate<String> partOf(String name) {
        return typed -> Species.simplified(name).contains(Species.simplified(typed));
    }

    private static PetRequest requestFor(String pet) {
        return new PetRequest(pet, Variant.USUAL, Style.SKY);
    }

    String filter() {
        return filter;
    }

    /** An exact name is selected, so that typing "mew" selects Mew rather than Mewtwo. */
    void filterBy(String typed) {
        filter = typed;
        shown = all.stream().filter(item -> item.matches().test(typed)).toList();
        chosen = 0;
        Species.find(typed).ifPresent(species -> choosePet(species.slug()));
    }

    private void choosePet(String pet) {
        choose(shown.stream().map(item -> item.request().pet()).toList().indexOf(pet));
    }

    /** Selects the matching saved pet if there is one, or else its species. */
    void choose(PetRequest wanted) {
        choosePet(wanted.pet());
        IntStream.range(0, shown.size())
                .filter(i -> shown.get(i).adopted()
                        && shown.get(i)
                                .request()
                                .equals(new PetRequest(wanted.pet(), wanted.variant(), Style.SKY, wanted.individual())))
                .findFirst()
                .ifPresent(this::choose);
    }

    void choose(int index) {
        chosen = Math.max(0, Math.min(shown.size() - 1, index));
    }

    int chosenIndex() {
        return chosen;
    }

    Optional<Item> chosen() {
        return shown.stream().skip(chosen).findFirst();
    }

    /** Scrolls just enough to keep the selection visible, and returns the visible items. */
    List<Item> page(int rows) {
        first = Math.max(0, Math.min(Math.min(chosen, shown.size() - rows), Math.max(first, chosen - rows + 1)));
        return shown.subList(first, Math.min(shown.size(), first + Math.max(0, rows)));
    }

    int firstIndex() {
        return first;
    }
}
