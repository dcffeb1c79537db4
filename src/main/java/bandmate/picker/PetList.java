package bandmate.picker;

import bandmate.catalog.Catalog;
import bandmate.catalog.Species;
import bandmate.text.PlainText;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** The pets on offer, narrowed by what has been typed, and which of them is chosen. */
final class PetList {
    /** {@code pet} is what asks for it. */
    record Item(String number, String name, String pet, Predicate<String> matches) {}

    private final List<Item> all = new ArrayList<>();
    private List<Item> shown = all;
    private String filter = "";
    private int chosen;
    private int first;

    PetList(List<Path> codexPets) {
        all.add(named("Plink", Catalog.OWN_PET));
        codexPets.forEach(
                folder -> all.add(named(PlainText.of(String.valueOf(folder.getFileName())), folder.toString())));
        for (Species species : Species.all()) {
            all.add(new Item(Species.fourDigits(species.dex()), species.name(), species.slug(), species::matches));
        }
    }

    private static Item named(String name, String pet) {
        return new Item("", name, pet, typed -> Species.simplified(name).contains(Species.simplified(typed)));
    }

    String filter() {
        return filter;
    }

    /** A name that is typed in full is chosen, so that Mew is not passed over for Mewtwo. */
    void filterBy(String typed) {
        filter = typed;
        shown = all.stream().filter(item -> item.matches().test(typed)).toList();
        chosen = 0;
        Species.find(typed).ifPresent(species -> choosePet(species.slug()));
    }

    void choosePet(String pet) {
        choose(shown.stream().map(Item::pet).toList().indexOf(pet));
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

    /** Scrolls as little as keeps the chosen one in view, and returns what is. */
    List<Item> page(int rows) {
        first = Math.max(0, Math.min(Math.min(chosen, shown.size() - rows), Math.max(first, chosen - rows + 1)));
        return shown.subList(first, Math.min(shown.size(), first + Math.max(0, rows)));
    }

    int firstIndex() {
        return first;
    }
}
