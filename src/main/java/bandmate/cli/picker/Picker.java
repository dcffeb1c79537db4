package bandmate.cli.picker;

import static java.util.Objects.requireNonNull;

import bandmate.base.PlainText;
import bandmate.base.Problem;
import bandmate.base.Words;
import bandmate.pet.catalog.Download;
import bandmate.pet.catalog.Evolution;
import bandmate.pet.catalog.Listing;
import bandmate.pet.catalog.OwnPet;
import bandmate.pet.catalog.PetRequest;
import bandmate.pet.catalog.Species;
import bandmate.pet.catalog.Style;
import bandmate.pet.catalog.Variant;
import bandmate.pet.store.PetCollection;
import bandmate.pet.store.PetFinder;
import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;
import com.googlecode.lanterna.input.MouseAction;
import com.googlecode.lanterna.screen.Screen;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** The screen on which a pet is chosen. */
public final class Picker {
    private static final long FRAME_MILLIS = 50;
    private static final int MAX_FILTER_LENGTH = 30;
    private static final int WHEEL_ROWS = 3;

    /** {@code forTeam} is whether the pet is to join the team, rather than become the usual pet. */
    public record Chosen(Listing listing, String personality, Style style, boolean forTeam) {}

    private final Screen screen;
    private final PickerView view;
    private final PetFinder finder;
    private final PetList pets;
    private final Previews previews;
    private final RandomGenerator random;
    private Style style = Style.SKY;
    private boolean shiny;
    private String personality = "";
    private @Nullable PetRequest previewed;
    private boolean open = true;
    private @Nullable Chosen result;

    public Picker(
            Screen screen,
            boolean trueColour,
            Optional<PixelPreview> pixels,
            PetFinder finder,
            PetCollection kept,
            Function<Consumer<String>, Download> downloads,
            RandomGenerator random) {
        this.screen = screen;
        this.view = new PickerView(screen, trueColour, pixels);
        this.finder = finder;
        this.pets = new PetList(finder, kept);
        this.previews = new Previews(finder, downloads);
        this.random = random;
    }

    /** Starts with the current pet selected. Returns empty if the user leaves without choosing. */
    public Optional<Chosen> run(PetRequest current) throws IOException, InterruptedException {
        style = current.style();
        shiny = current.variant().shiny();
        find(current).ifPresent(listing -> pets.choose(listing.request()));
        while (open) {
            for (KeyStroke key = screen.pollInput(); open && key != null; key = screen.pollInput()) {
                press(key);
            }
            previewChosen();
            view.draw(pets, previews.current(), title(), personality, System.nanoTime() / 1_000_000);
            Thread.sleep(FRAME_MILLIS);
        }
        view.clearPet();
        return Optional.ofNullable(result);
    }

    /** Two lines: the selected pet's name and species, and its evolution line. */
    private List<String> title() {
        if (previewed == null) {
            return List.of("", "");
        }
        PetList.Item item = pets.chosen().orElseThrow();
        Optional<Species> species = Species.find(previewed.pet());
        String kind = species.map(Species::name)
                .or(() -> Words.find(OwnPet.class, requireNonNull(previewed).pet())
                        .map(OwnPet::title))
                .orElse(item.name());
        String name = (kind.equals(item.name()) ? "" : item.name() + " · ")
                + (previewed.variant().shiny() ? "Shiny " : "")
                + kind
                + species.map(known -> " · " + String.join(", ", known.types()) + " · " + Words.of(style) + " style")
                        .orElse("")
                + (personality.isEmpty() ? "" : " · personality " + PlainText.of(personality));
        return List.of(name, Evolution.lineOf(kind));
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
            case ArrowLeft, ArrowRight -> style = style == Style.SKY ? Style.CRYSTAL : Style.SKY;
            case Tab -> shiny = !shiny;
            case Backspace -> pets.filterBy(pets.filter().replaceFirst(".$", ""));
            case Character -> type(key);
            case MouseEvent -> handleMouse((MouseAction) key);
            case Enter -> confirm(false);
            default -> open = key.getKeyType() != KeyType.Escape && key.getKeyType() != KeyType.EOF;
        }
    }

    private void move(int rows) {
        pets.choose(pets.chosenIndex() + rows);
    }

    private void type(KeyStroke key) {
        char typed = key.getCharacter();
        if (!key.isCtrlDown()) {
            if (!Character.isISOControl(typed) && pets.filter().length() < MAX_FILTER_LENGTH) {
                pets.filterBy(pets.filter() + typed);
            }
        } else if (typed == 'r') {
            previewChosen();
            personality = Integer.toString(random.nextInt(36 * 36 * 36, 36 * 36 * 36 * 36), 36);
            previews.current().restart();
        } else if (typed == 't') {
            confirm(true);
        } else if (typed == 'u') {
            pets.filterBy("");
        } else if (typed == 'c' || typed == 'd') {
            open = false;
        }
    }

    private void handleMouse(MouseAction mouse) {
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
                .map(item -> new PetRequest(
                        item.request().pet(),
                        item.adopted() ? item.request().variant() : new Variant(0, shiny, false),
                        style,
                        item.request().individual()))
                .orElse(null);
        if (chosen == null) {
            previews.clear();
        } else if (!chosen.equals(previewed)) {
            Optional<String> id = find(chosen).map(Listing::id);
            if (previewed == null || !id.equals(find(previewed).map(Listing::id))) {
                personality = id.map(same -> finder.savedPets().get(same).personality())
                        .orElse("");
            }
            previews.load(chosen);
        }
        previewed = chosen;
    }

    /** Ignores a failure, because the preview shows that error. */
    private Optional<Listing> find(PetRequest request) {
        try {
            return Optional.of(finder.find(request));
        } catch (Problem problem) {
            return Optional.empty();
        }
    }

    /** A pet that is still downloading can be chosen. */
    private void confirm(boolean forTeam) {
        previewChosen();
        if (previewed != null && !previews.current().hasFailed()) {
            result = find(previewed)
                    .map(listing -> new Chosen(listing, personality, style, forTeam))
                    .orElse(null);
            open = result == null;
        }
    }
}
