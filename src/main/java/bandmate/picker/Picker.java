package bandmate.picker;

import bandmate.Problem;
import bandmate.catalog.Catalog;
import bandmate.catalog.Download;
import bandmate.catalog.Listing;
import bandmate.catalog.PetRequest;
import bandmate.catalog.Species;
import bandmate.catalog.Style;
import bandmate.catalog.Variant;
import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;
import com.googlecode.lanterna.input.MouseAction;
import com.googlecode.lanterna.screen.Screen;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** The screen on which a pet is chosen. */
public final class Picker {
    private static final long FRAME_MILLIS = 50;
    private static final int LONGEST_FILTER = 30;
    private static final int WHEEL_ROWS = 3;

    public record Adoption(Listing listing, String personality) {}

    private final Screen screen;
    private final PickerView view;
    private final Catalog catalog;
    private final Function<String, String> savedPersonality;
    private final PetList pets;
    private final Previews previews;
    private final RandomGenerator chance;
    private Style style = Style.SKY;
    private boolean shiny;
    private String personality = "";
    private @Nullable PetRequest previewed;
    private boolean open = true;
    private @Nullable Adoption adoption;

    /** {@code savedPersonality} is asked by a listing's key. */
    public Picker(
            Screen screen,
            boolean trueColour,
            Optional<PixelPreview> pixels,
            Catalog catalog,
            Function<Consumer<String>, Download> downloads,
            Function<String, String> savedPersonality,
            RandomGenerator chance) {
        this.screen = screen;
        this.view = new PickerView(screen, trueColour, pixels);
        this.catalog = catalog;
        this.savedPersonality = savedPersonality;
        this.pets = new PetList(catalog.codexPets());
        this.previews = new Previews(catalog, downloads);
        this.chance = chance;
    }

    /** Starts on the current pet. Empty if the user leaves without adopting. */
    public Optional<Adoption> run(PetRequest current) throws IOException, InterruptedException {
        style = current.style();
        shiny = current.variant().shiny();
        pets.choosePet(Species.find(current.pet()).map(Species::slug).orElse(current.pet()));
        while (open) {
            for (KeyStroke key = screen.pollInput(); open && key != null; key = screen.pollInput()) {
                press(key);
            }
            previewChosen();
            view.draw(pets, previews.current(), shiny, personality, System.nanoTime() / 1_000_000);
            Thread.sleep(FRAME_MILLIS);
        }
        view.clearPet();
        return Optional.ofNullable(adoption);
    }

    private void press(KeyStroke key) {
        int page = Math.max(1, view.listRows());
        switch (key.getKeyType()) {
            case ArrowUp -> move(-1);
            case ArrowDown -> move(1);
            case PageUp -> move(-page);
            case PageDown -> move(page);
            case Home -> pets.choose(0);
            case End -> pets.choose(Integer.MAX_VALUE);
            case Tab -> shiny = !shiny;
            case Backspace -> pets.filterBy(pets.filter().replaceFirst(".$", ""));
            case Character -> type(key);
            case MouseEvent -> point((MouseAction) key);
            case Enter -> adopt();
            default -> open = key.getKeyType() != KeyType.Escape && key.getKeyType() != KeyType.EOF;
        }
    }

    private void move(int rows) {
        pets.choose(pets.chosenIndex() + rows);
    }

    private void type(KeyStroke key) {
        char typed = key.getCharacter();
        if (!key.isCtrlDown()) {
            if (!Character.isISOControl(typed) && pets.filter().length() < LONGEST_FILTER) {
                pets.filterBy(pets.filter() + typed);
            }
        } else if (typed == 'r') {
            previewChosen();
            personality = Integer.toString(chance.nextInt(36 * 36 * 36, 36 * 36 * 36 * 36), 36);
            previews.current().restart();
        } else if (typed == 'u') {
            pets.filterBy("");
        } else if (typed == 'c' || typed == 'd') {
            open = false;
        }
    }

    private void point(MouseAction mouse) {
        int row = mouse.getPosition().getRow() - PickerView.LIST_TOP;
        switch (mouse.getActionType()) {
            case SCROLL_UP -> move(-WHEEL_ROWS);
            case SCROLL_DOWN -> move(WHEEL_ROWS);
            case CLICK_DOWN -> {
                if (mouse.getPosition().getColumn() < PickerView.LIST_COLUMNS && row >= 0 && row < view.listRows()) {
                    pets.choose(pets.firstIndex() + row);
                }
            }
            default -> {}
        }
    }

    private void previewChosen() {
        PetRequest chosen = pets.chosen()
                .map(item -> new PetRequest(item.pet(), new Variant(0, shiny, false), style))
                .orElse(null);
        if (chosen == null) {
            previews.clear();
        } else if (!chosen.equals(previewed)) {
            personality = find(chosen).map(Listing::key).map(savedPersonality).orElse("");
            previews.load(chosen);
        }
        previewed = chosen;
    }

    /** The preview tells what is wrong with a pet that cannot be found. */
    private Optional<Listing> find(PetRequest request) {
        try {
            return Optional.of(catalog.find(request));
        } catch (Problem problem) {
            return Optional.empty();
        }
    }

    /** A pet that is still on its way can be adopted, and is fetched when it is next shown. */
    private void adopt() {
        previewChosen();
        if (previewed != null && !previews.current().hasFailed()) {
            adoption = find(previewed)
                    .map(listing -> new Adoption(listing, personality))
                    .orElse(null);
            open = adoption == null;
        }
    }
}
