package bandmate.cli.picker;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.base.concurrent.Background;
import bandmate.pet.catalog.Catalog;
import bandmate.pet.catalog.Download;
import bandmate.pet.catalog.Http;
import bandmate.pet.catalog.KeptArt;
import bandmate.pet.catalog.PetRequest;
import bandmate.pet.catalog.Servers;
import bandmate.pet.catalog.SpriteCache;
import bandmate.pet.catalog.Style;
import bandmate.pet.catalog.Variant;
import bandmate.pet.model.Vitals;
import bandmate.pet.store.PetFinder;
import bandmate.pet.store.SavedPets;
import bandmate.rig.Await;
import bandmate.rig.SpriteServer;
import com.googlecode.lanterna.TerminalPosition;
import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;
import com.googlecode.lanterna.input.MouseAction;
import com.googlecode.lanterna.input.MouseActionType;
import com.googlecode.lanterna.screen.TerminalScreen;
import com.googlecode.lanterna.terminal.virtual.DefaultVirtualTerminal;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PickerTest {
    private final SpriteServer server = new SpriteServer();
    private final DefaultVirtualTerminal terminal = new DefaultVirtualTerminal(new TerminalSize(80, 24));
    private TerminalScreen screen;
    private FutureTask<Optional<Picker.Chosen>> outcome;

    @BeforeEach
    void open(@TempDir Path folder) throws IOException {
        screen = new TerminalScreen(terminal);
        screen.startScreen();
        SavedPets saved = new SavedPets(folder.resolve("pets.json"), InstantSource.system());
        saved.update("0092", pet -> pet.named("Wisp", ""));
        saved.update("plink", pet -> pet.withVitals(Vitals.FRESH, Instant.EPOCH));
        Servers servers = new Servers(server.address(), server.address(), server.address());
        Picker picker = new Picker(
                screen,
                true,
                Optional.empty(),
                new PetFinder(
                        new Catalog(
                                new SpriteCache(folder),
                                new KeptArt(folder.resolve("kept")),
                                folder,
                                folder,
                                new SplittableRandom(1)),
                        saved),
                saved.read(),
                progress -> new Download(new Http(Map.of(), Duration.ofMinutes(1)), servers, progress),
                new SplittableRandom(1));
        outcome = new FutureTask<>(() -> picker.run(new PetRequest("plink", Variant.USUAL, Style.SKY)));
        Background.start("picker", outcome);
    }

    @AfterEach
    void close() throws Exception {
        press(KeyType.Escape);
        outcome.get();
        server.close();
    }

    private void press(KeyType key) {
        terminal.addInput(new KeyStroke(key));
    }

    private void type(String text) {
        text.chars().forEach(typed -> terminal.addInput(new KeyStroke((char) typed, false, false)));
    }

    private void awaitText(String... wanted) {
        Await.until(() -> assertThat(terminal.toString()).contains(wanted));
    }

    @Test
    void aPetIsFilteredPreviewedMadeShinyRerolledAndAdopted() throws Exception {
        server.withPet("0151/0000/0001");
        awaitText("▄", "Enter pick");
        type("mew");
        press(KeyType.Tab);
        awaitText("Mewtwo", "Shiny Mew", "Mew's art is by Artist");
        terminal.addInput(new KeyStroke('r', true, false));
        press(KeyType.Enter);
        Picker.Chosen adoption = outcome.get().orElseThrow();
        assertThat(adoption.listing().key()).isEqualTo("0151-shiny");
        assertThat(adoption.personality()).isNotEmpty();
        assertThat(adoption.forTeam()).isFalse();
    }

    @Test
    void ctrlTChoosesThePetForTheTeam() throws Exception {
        server.withPet("0151");
        type("mew");
        awaitText("Mew's art is by Artist", "Ctrl+T to team");
        terminal.addInput(new KeyStroke('t', true, false));

        Picker.Chosen chosen = outcome.get(10, TimeUnit.SECONDS).orElseThrow();
        assertThat(chosen.listing().key()).isEqualTo("0151");
        assertThat(chosen.forTeam()).isTrue();
    }

    @Test
    void onlyTheSpeciesInTheDexAreMarked() {
        type("ghost");
        awaitText("Find: ghost", " L1   Wisp", "•0092 Gastly", " 0093 Haunter");

        assertThat(terminal.toString()).containsOnlyOnce("•");
    }

    @Test
    void aStalledDownloadDoesNotBlockAndMissingArtIsReported() {
        server.on("/assets/0001/sprites.zip", SpriteServer.stall());
        press(KeyType.ArrowDown);
        awaitText("fetching Bulbasaur");
        terminal.addInput(
                new MouseAction(MouseActionType.CLICK_DOWN, 1, new TerminalPosition(8, PickerView.LIST_TOP + 5)));
        awaitText("no sky art for Charmander");
    }

    @Test
    void thePickerSurvivesAnySizeAndAFilterThatMatchesNothing() {
        type("qqq");
        awaitText("Nothing matches");
        Stream.generate(() -> KeyType.Backspace).limit(4).forEach(this::press);
        for (int side : new int[] {1, 5, 26}) {
            terminal.setTerminalSize(new TerminalSize(side, side));
            Await.until(() -> assertThat(screen.getTerminalSize().getRows()).isEqualTo(side));
        }
        terminal.setTerminalSize(new TerminalSize(120, 40));
        awaitText("0030 Nidorina");
    }

    @Test
    void thePickerListsSavedPetsSearchesByTypeShowsEvolutionsAndChangesStyle() {
        awaitText("L1   Wisp", "L1   Plink", "Plink → Glockadillo L16");
        type("ghost");
        awaitText(
                "Wisp · Gastly · ghost, poison · sky",
                "Gastly → Haunter L25 → Gengar L35",
                "Misdreavus",
                "set style crystal");
        press(KeyType.ArrowRight);
        awaitText("ghost, poison · crystal");
    }

    @Test
    void plinkIsListedOnceAndDescribedInWords() {
        awaitText("L1   Plink", "0001 Bulbasaur", "It is ");

        assertThat(terminal.toString()).containsOnlyOnce("   Plink  ").doesNotContainPattern("\\d\\.\\d\\d");
    }

    @Test
    void aRerolledPersonalitySurvivesAChangeOfStyle() throws Exception {
        awaitText("Enter pick");
        terminal.addInput(new KeyStroke('r', true, false));
        press(KeyType.ArrowRight);
        press(KeyType.Enter);
        assertThat(outcome.get().orElseThrow().personality()).isNotEmpty();
    }
}
