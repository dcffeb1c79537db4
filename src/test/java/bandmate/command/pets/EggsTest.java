package bandmate.command.pets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import bandmate.cli.lab.Year;
import bandmate.pet.catalog.Catalog;
import bandmate.pet.catalog.Download;
import bandmate.pet.catalog.EggContents;
import bandmate.pet.catalog.Evolution;
import bandmate.pet.catalog.Http;
import bandmate.pet.catalog.KeptArt;
import bandmate.pet.catalog.Servers;
import bandmate.pet.catalog.Species;
import bandmate.pet.catalog.SpriteCache;
import bandmate.pet.catalog.Style;
import bandmate.pet.store.Dex;
import bandmate.pet.store.Eggs;
import bandmate.pet.store.Growth;
import bandmate.pet.store.PetFinder;
import bandmate.pet.store.SavedPets;
import bandmate.rig.SpriteServer;
import bandmate.settings.ConfigFile;
import bandmate.settings.PetChoices;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.InstantSource;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EggsTest {
    private static final LocalDate FIRST = LocalDate.of(2024, 1, 1);

    private final SpriteServer server = new SpriteServer();
    private PetFinder finder;
    private ConfigFile config;
    private Hatcher hatcher;

    @BeforeEach
    void setUp(@TempDir Path folder) {
        finder = new PetFinder(
                new Catalog(
                        new SpriteCache(folder),
                        new KeptArt(folder.resolve("kept")),
                        folder,
                        folder,
                        new SplittableRandom(1)),
                new SavedPets(folder.resolve("pets.json"), InstantSource.system()));
        config = new ConfigFile(folder.resolve("config.json"));
        hatcher = new Hatcher(
                new PetChoices(config, finder),
                new Download(
                        new Http(Map.of(), Duration.ofSeconds(5)),
                        new Servers(server.address(), server.address(), server.address()),
                        progress -> {}));
    }

    @AfterEach
    void close() {
        server.close();
    }

    /** Saves one ready egg, and returns what it holds. */
    private EggContents layEgg(long seed) {
        finder.savedPets().change(pets -> pets.withEggs(new Eggs(0, FIRST, Optional.of(FIRST), 1, 0, seed, "")));
        return EggContents.of(seed, 0, finder.savedPets().read().speciesHad(), Style.SKY);
    }

    private String serve(Species species) throws IOException {
        server.withPet(Species.fourDigits(species.dex()));
        return Species.fourDigits(species.dex());
    }

    @Test
    void theFirstComesOnTheThirdDayOfUseAndThenOneAWeekHoweverOftenItIsUsed() {
        Eggs eggs = Eggs.NONE;
        List<Integer> found = new ArrayList<>();
        for (int day = 1; day <= 28; day++) {
            for (int use = 0; use < 50; use++) {
                eggs = eggs.afterUse(FIRST.plusDays(day), 1);
            }
            if (eggs.waiting() > found.size()) {
                found.add(day);
            }
        }

        assertThat(found).containsExactly(3, 10, 17, 24);
        assertThat(eggs.afterUse(FIRST.plusYears(3), 1)
                        .afterUse(FIRST.plusYears(3), 1)
                        .waiting())
                .isEqualTo(5);
    }

    @Test
    void aClockThatWasAheadDoesNotHoldBackTheNext() {
        Eggs eggs = new Eggs(0, FIRST.plusYears(1), Optional.of(FIRST.plusYears(1)), 1, 0, 1, "");
        for (int day = 0; day <= 7; day++) {
            eggs = eggs.afterUse(FIRST.plusDays(day), 1);
        }

        assertThat(eggs.waiting()).isEqualTo(2);
    }

    @Test
    void itHoldsAFirstStageThatIsNewAndSometimesAShinyOrARareOne() {
        Set<Integer> had = IntStream.rangeClosed(1, 100).boxed().collect(Collectors.toSet());
        List<EggContents> eggs = IntStream.range(0, 300)
                .mapToObj(egg -> EggContents.of(7, egg, had, Style.SKY))
                .toList();
        List<Species> held = eggs.stream().map(egg -> egg.candidates().get(0)).toList();

        assertThat(held)
                .noneMatch(species -> had.contains(species.dex()))
                .allMatch(species -> (Evolution.lineOf(species.name()) + species.name()).startsWith(species.name()));
        assertThat(eggs.stream().filter(EggContents::shiny).count()).isBetween(12L, 45L);
        assertThat(held.stream().filter(EggContents::isRare).count()).isBetween(4L, 25L);
    }

    @Test
    void withNoNetworkItWaitsAndKeepsItsSecret() throws IOException {
        Species inside = layEgg(1).candidates().get(0);
        String before = Files.readString(finder.savedPets().path());
        server.close();

        assertThatThrownBy(() -> hatcher.hatch(Style.SKY))
                .hasMessageStartingWith("The egg waits")
                .hasMessageNotContaining(inside.name());
        assertThat(finder.savedPets().path()).hasContent(before);
    }

    @Test
    void aKindThatNobodyHasDrawnGivesWayToTheNext() throws IOException {
        long shinySeed = LongStream.range(0, 100)
                .filter(seed -> EggContents.of(seed, 0, Set.of(), Style.SKY).shiny())
                .findFirst()
                .orElseThrow();
        String id = serve(layEgg(shinySeed).candidates().get(1));

        assertThat(hatcher.hatch(Style.SKY).news()).endsWith("It has joined the team.");

        assertThat(finder.savedPets().read().team()).containsExactly(id);
        assertThat(Dex.of(finder.savedPets().read(), finder, Style.SKY).lines())
                .first()
                .asString()
                .startsWith("#" + id)
                .endsWith("from an egg");
    }

    @Test
    void itHatchesOnceForSeveralWhoAskAtOnce() throws IOException {
        serve(layEgg(1).candidates().get(0));

        List<CompletableFuture<Boolean>> attempts = Stream.generate(() -> CompletableFuture.supplyAsync(
                                () -> hatcher.hatch(Style.SKY), task -> new Thread(task).start())
                        .handle((hatchling, problem) -> problem == null))
                .limit(4)
                .toList();

        assertThat(attempts).map(CompletableFuture::join).containsOnlyOnce(true);
        assertThat(finder.savedPets().all()).hasSize(1);
        assertThatThrownBy(() -> hatcher.hatch(Style.SKY)).hasMessageStartingWith("There is no egg");
    }

    @Test
    void aNewcomerReplacesNobodyOnAFullTeam() throws IOException {
        List<String> team = List.of("0002", "0003", "0005", "0006", "0008");
        team.forEach(id -> finder.savedPets().update(id, pet -> pet));
        finder.savedPets().change(pets -> pets.withTeam(team));
        String id = serve(layEgg(1).candidates().get(0));

        assertThat(hatcher.hatch(Style.SKY).news()).contains("The team is full");

        assertThat(finder.savedPets().read().team()).isEqualTo(team);
        assertThat(finder.savedPets().all()).containsKey(id);
    }

    @ParameterizedTest
    @CsvSource({"Snorlax, 3, 0", "Eevee, 5, 30", "Plink, 7, 500"})
    void everyWeekOfAYearHasSomethingNew(String pet, int daysAWeek, int turns) {
        List<List<String>> weeks = Year.newsByWeek(pet, daysAWeek, turns, 1);

        assertThat(weeks).hasSize(52).noneMatch(List::isEmpty);
        assertThat(weeks.stream().flatMap(List::stream).filter("an egg"::equals))
                .hasSize(52);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void bandsInTwoTimeZonesCountEachDateOnce(int daysApart) {
        Eggs eggs = Eggs.NONE;
        Growth growth = Growth.beginning(FIRST);
        for (int start = 0; start < 20; start++) {
            LocalDate today = FIRST.plusDays(start % 2 == 0 ? 0 : daysApart);
            eggs = eggs.afterUse(today, 1);
            growth = growth.after(today, 0);
        }

        assertThat(eggs.daysOfUse()).isEqualTo(2);
        assertThat(eggs.waiting()).isZero();
        assertThat(growth.experience()).isEqualTo(80);
    }

    @Test
    void anEggThatWasFoundFurtherEastIsNotReadyYet() {
        Eggs eggs = new Eggs(0, FIRST.plusDays(1), Optional.of(FIRST.plusDays(1)), 1, 0, 1, "").afterUse(FIRST, 1);

        assertThat(Stream.of(0, 1, 2).map(days -> eggs.readyOn(FIRST.plusDays(days))))
                .containsExactly(0L, 0L, 1L);
    }
}
