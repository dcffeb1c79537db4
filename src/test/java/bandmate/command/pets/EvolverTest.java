package bandmate.command.pets;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import bandmate.base.files.SafeFile;
import bandmate.pet.catalog.Catalog;
import bandmate.pet.catalog.Download;
import bandmate.pet.catalog.Evolution;
import bandmate.pet.catalog.Http;
import bandmate.pet.catalog.KeptArt;
import bandmate.pet.catalog.Listing;
import bandmate.pet.catalog.PetRequest;
import bandmate.pet.catalog.Servers;
import bandmate.pet.catalog.Species;
import bandmate.pet.catalog.SpriteCache;
import bandmate.pet.catalog.Style;
import bandmate.pet.model.Birth;
import bandmate.pet.store.PetFinder;
import bandmate.pet.store.SavedPet;
import bandmate.pet.store.SavedPets;
import bandmate.rig.SpriteServer;
import bandmate.settings.ConfigFile;
import bandmate.settings.PetChoices;
import bandmate.settings.ProjectPets;
import bandmate.settings.Setting;
import bandmate.settings.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EvolverTest {
    private final SpriteServer server = new SpriteServer();
    private PetFinder finder;
    private ConfigFile config;
    private Download download;

    @BeforeEach
    void setUp(@TempDir Path folder) throws IOException {
        for (String artKey : List.of("0092", "0093", "0094", "0133", "0134", "0037/0002/0001", "0038/0001/0001")) {
            server.withPet(artKey);
        }
        finder = new PetFinder(
                new Catalog(
                        new SpriteCache(folder),
                        new KeptArt(folder.resolve("kept")),
                        folder,
                        folder,
                        new SplittableRandom(1)),
                new SavedPets(folder.resolve("pets.json"), InstantSource.system()));
        config = new ConfigFile(folder.resolve("config.json"));
        download = new Download(
                new Http(Map.of(), Duration.ofSeconds(5)),
                new Servers(server.address(), server.address(), server.address()),
                progress -> {});
        Files.writeString(finder.savedPets().path(), """
            {"version": 1, "pets": {"0092": {"nickname": "Wisp", "personality": "shy", "adopted": "2029-01-02", "turnsWatched": 900},
              "0094": {"nickname": "Boo"}, "0133": {"turnsWatched": 900}, "0037-form2-shiny": {"turnsWatched": 900}, "plink": {"turnsWatched": 20}}}""");
        config.change(Map.of(Setting.PET, "gastly", Setting.NICKNAME, "Wisp"));
        server.on("/graphql", exchange -> {
            boolean vulpix = exchange.getRequestURI().getQuery().contains("[37]");
            SpriteServer.reply(
                    exchange,
                    200,
                    ("{'data':{'monster':[{'forms':[{'path':'','fullName':'Usual'},{'path':'000" + (vulpix ? 2 : 1)
                                    + "','fullName':'Alola'},{'path':'0003','fullName':'Mega_X'}]}]}}")
                            .replace('\'', '"')
                            .getBytes(UTF_8));
        });
    }

    @AfterEach
    void close() {
        server.close();
    }

    private Listing find(String typed) {
        return finder.find(PetRequest.typed(typed, Style.SKY), download);
    }

    private PetChoices choices() {
        return new PetChoices(config, finder);
    }

    private Listing usual() {
        return finder.find(choices().readConfig().pet());
    }

    private Listing evolve(Listing pet, String typed) {
        return new Evolver(choices(), download).evolve(List.of(pet), typed).after();
    }

    @Test
    void wispBecomesASecondGengarBesideBooAndIsStillWisp() {
        SavedPet before = finder.savedPets().get("0092");
        evolve(evolve(usual(), ""), "");

        SavedPet after = finder.savedPets().get("0092");
        assertThat(after)
                .usingRecursiveComparison()
                .ignoringFields("lineage", "lastSeen")
                .isEqualTo(before);
        assertThat(after.lineage().birth()).map(Birth::species).contains(92);
        assertThat(List.of(usual(), find("wisp"), find("gengar"), find("BOO"), find("gastly")))
                .map(pet -> pet.name() + " " + pet.id())
                .containsExactly("Gengar 0092", "Gengar 0092", "Gengar 0094", "Gengar 0094", "Gastly 0092#2");
        Settings flagged = Settings.DEFAULTS
                .with(Setting.PET, "gengar", Settings.Source.FLAG, "")
                .over(choices().readConfig());
        assertThat(flagged.withNames(finder.savedPets()
                                .get(finder.find(flagged.pet()).id()))
                        .nickname())
                .isEqualTo("Boo");
    }

    @Test
    void anEvolutionWritesOnlyTheSavedPetsAndEveryChoiceFollowsIt() throws IOException {
        PetRequest before = config.read().pet();
        ProjectPets projects = ProjectPets.beside(config);
        projects.change("/web", Optional.of(before));
        List<String> stamps = List.of(SafeFile.stamp(config.path()), SafeFile.stamp(projects.path()));

        evolve(usual(), "");
        finder.savedPets().update(find("gastly").id(), second -> second);
        assertThat(choices().read().projects().get("/web").pet()).isEqualTo("haunter");
        assertThat(usual()).extracting(Listing::name, Listing::id).containsExactly("Haunter", "0092");

        assertThat(evolve(usual(), "undo").name()).isEqualTo("Gastly");
        assertThat(List.of(
                        choices().readConfig().pet(),
                        choices().read().projects().get("/web").in(Style.SKY)))
                .containsOnly(before);
        assertThat(List.of(SafeFile.stamp(config.path()), SafeFile.stamp(projects.path())))
                .isEqualTo(stamps);
        assertThat(Files.readString(finder.savedPets().path())).doesNotContain("idByChoice");
        assertThatThrownBy(() -> evolve(usual(), "undo")).hasMessageContaining("nothing to undo");
    }

    @Test
    void choosingTheFormerSpeciesAgainGivesAnotherPet() {
        evolve(usual(), "");
        config.adopt(choices().requestFor(find("gastly")));

        assertThat(usual()).extracting(Listing::name, Listing::id).containsExactly("Gastly", "0092#2");
    }

    @Test
    void nothingChangesUnlessItIsReadyChosenAndDrawn() throws IOException {
        String before = Files.readString(finder.savedPets().path());
        assertThatThrownBy(() -> evolve(find("plink"), "")).hasMessageContaining("Glockadillo at level 16");
        assertThatThrownBy(() -> evolve(find("boo"), "")).hasMessageContaining("does not evolve");
        assertThatThrownBy(() -> evolve(find("eevee"), ""))
                .hasMessageContaining("Say which")
                .hasMessageContaining("Sylveon");
        assertThatThrownBy(() -> evolve(find("eevee"), "gengar")).hasMessageContaining("cannot become");
        assertThatThrownBy(() -> evolve(find("eevee"), "jolteon"))
                .hasMessageContaining("stays as it is: there is no sky art for Jolteon");
        server.on("/assets/0134/sprites.zip", SpriteServer.page(429));
        assertThatThrownBy(() -> evolve(find("eevee"), "VAPOREON")).hasMessageContaining("429");

        assertThat(finder.savedPets().path()).hasContent(before);
    }

    @Test
    void aFormGoesByNameAndCarriesOverWithItsShininessWhateverItsNumber() {
        assertThat(Stream.of("alolan vulpix", "vulpix-alola", "Vulpix (Alolan Form)", "mega vulpix x"))
                .map(typed -> find(typed).key())
                .containsExactly("0037-form2", "0037-form2", "0037-form2", "0037-form3");
        assertThat(server.requests).hasSize(1);
        assertThatThrownBy(() -> find("galarian vulpix"))
                .hasMessage("Vulpix has no form 'galarian'. It has Alola, Mega X");

        assertThat(evolve(find("shiny alolan vulpix"), "").key()).isEqualTo("0038-form1-shiny");
    }

    private void serveForms(String forms) {
        server.on(
                "/graphql",
                ("{'data':{'monster':[{'forms':[" + forms + "]}]}}")
                        .replace('\'', '"')
                        .getBytes(UTF_8));
    }

    private Listing grownUp(String typed) {
        Listing pet = find(typed);
        finder.savedPets().update(pet.id(), saved -> saved);
        for (int day = 0; day < 60; day++) {
            Instant then = Instant.now().plus(Duration.ofDays(day));
            finder.savedPets().update(pet.id(), saved -> saved.withMoreTurns(30, then));
        }
        return pet;
    }

    @ParameterizedTest
    @CsvSource({
        "'', 0745",
        "lycanroc, 0745",
        "midnight, 0745-form2",
        "Midnight Lycanroc, 0745-form2",
        "lycanroc-midnight, 0745-form2"
    })
    void aBranchIntoAFormIsTakenOnlyWhenItIsNamed(String typed, String kind) throws IOException {
        server.withPet("0744").withPet("0745").withPet("0745/0002");
        serveForms("{'path':'0002','fullName':'Midnight','sprites':{'zipUrl':'z'}}");

        assertThat(evolve(grownUp("rockruff"), typed).key()).isEqualTo(kind);
    }

    @Test
    void aFormThatHasOnlyPortraitsIsNotOffered() {
        serveForms(
                "{'path':'0001','fullName':'Dusk','sprites':{'zipUrl':null}},{'path':'0002','fullName':'Midnight','sprites':{'zipUrl':'z'}}");
        Listing rockruff = grownUp("rockruff");

        assertThatThrownBy(() -> evolve(rockruff, "dusk")).hasMessageEndingWith("only Lycanroc or Midnight Lycanroc.");
        assertThat(finder.catalog().knownEvolutionsOf(rockruff))
                .map(Evolution::title)
                .containsExactly("Lycanroc", "Midnight Lycanroc");
        assertThatThrownBy(() -> find("dusk lycanroc")).hasMessageEndingWith("It has Midnight");
    }

    @Test
    void theWhiteStripedBasculinEvolvesUnderTheServersNameForIt() throws IOException {
        server.withPet("0550/0002").withPet("0902").withPet("0902/0000/0000/0002");
        serveForms("{'path':'0002','fullName':'White'}");
        Listing basculin = grownUp("white-striped basculin");

        assertThat(evolve(evolve(evolve(basculin, ""), "undo"), "female basculegion")
                        .key())
                .isEqualTo("0902-female");
        assertThat(finder.savedPets().read().kindsHad()).contains("0550-form2", "0902", "0902-female");
    }

    @Test
    void theTableHasEveryKindOfLine() {
        assertThat(Stream.of("Haunter", "Pikachu", "Tauros", "Wurmple"))
                .map(Evolution::lineOf)
                .containsExactly(
                        "Gastly → Haunter L25 → Gengar L35",
                        "Pichu → Pikachu L20 → Raichu L30",
                        "",
                        "Wurmple → Silcoon L7, Cascoon L7 → Beautifly L10, Dustox L10");
        assertThat(Species.all())
                .allMatch(species ->
                        finder
                                .catalog()
                                .evolutionsOf(finder.catalog().ofKind(Species.fourDigits(species.dex()), Style.SKY))
                                .stream()
                                .allMatch(step -> step.level() >= Evolution.LOWEST_LEVEL));
    }

    @Test
    void ofSeveralPetsTheOneThatTheWordsFitEvolvesAndAnUndoMustSayWhich() {
        Evolver evolver = new Evolver(choices(), download);
        evolve(usual(), "");

        assertThat(evolver.evolve(List.of(usual(), find("eevee")), "vaporeon").news())
                .endsWith("'bandmate evolve eevee' takes that back.");
        List<Listing> both = List.of(usual(), find("vaporeon"));
        assertThatThrownBy(() -> evolver.evolve(both, "undo"))
                .hasMessageEndingWith("'bandmate evolve gastly' or 'bandmate evolve eevee'.");
        assertThat(evolver.evolve(both, "eevee").news()).isEqualTo("Vaporeon is Eevee again.");
    }
}
