package bandmate.band.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.agent.model.Activity;
import bandmate.agent.model.EventKind;
import bandmate.band.host.Hint;
import bandmate.band.host.HostCapabilities;
import bandmate.band.host.Message;
import bandmate.cli.Commands;
import bandmate.command.Prompt;
import bandmate.pet.brain.BrainKind;
import bandmate.pet.model.Vitals;
import bandmate.pet.store.SavedPet;
import bandmate.rig.Home;
import bandmate.rig.TestArt;
import bandmate.rig.VirtualClock;
import bandmate.settings.Place;
import bandmate.settings.Setting;
import bandmate.terminal.scene.CellSize;
import bandmate.terminal.scene.Placed;
import bandmate.terminal.scene.Text;
import bandmate.terminal.scene.Viewport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class BandTest {
    private static final Vitals TIRED = new Vitals(30, 0.3);

    private VirtualHome home;
    private VirtualClock clock;

    @BeforeEach
    void setUp(@TempDir Path folder) {
        home = new VirtualHome(folder);
        clock = home.clock;
    }

    private SavedPet plink() {
        return home.services.savedPets().get("plink");
    }

    private String trace() {
        return home.folder.resolve("trace").toString();
    }

    private long timesPlayed(String clip) throws IOException {
        return Home.trace(Path.of(trace())).stream()
                        .map(line -> line.path("clip").asText())
                        .collect(Collectors.joining(" ", "", " "))
                        .replaceAll("(\\w+ )\\1+", "$1")
                        .split(clip, -1)
                        .length
                - 1L;
    }

    /** Also lets the first upkeep fall due, without updating any band. */
    private Path logThatUpkeepRemoves() throws IOException {
        clock.pass(Duration.ofSeconds(2));
        Path log = home.folders().inbox().resolve("agents/over.100000");
        return Files.setLastModifiedTime(Files.createFile(log), FileTime.fromMillis(0));
    }

    @Test
    void upkeepWaitsForAFrameThatNoMessageCalledFor() throws IOException {
        VirtualBand band = home.start(VirtualBand.SHOWN);
        Path log = logThatUpkeepRemoves();
        home.agent("a", EventKind.PROMPT);

        band.wake();
        assertThat(log).exists();
        band.pass(Duration.ofMillis(100));
        assertThat(log).doesNotExist();
    }

    @Test
    void aHiddenBandHasNoFramesSoItDoesItsUpkeepAtAnEvent() throws IOException {
        VirtualBand band = home.start(VirtualBand.HIDDEN);
        Path log = logThatUpkeepRemoves();
        home.agent("a", EventKind.PROMPT);

        band.wake();
        assertThat(log).doesNotExist();
    }

    @Test
    void waitingOutranksWorkingAndOnlyTheAgentsInScopeCount() {
        home.agent("a", EventKind.PROMPT);
        home.agent("b", EventKind.WAITING);

        assertThat(home.start(VirtualBand.SHOWN).caption()).containsPattern("! (b is )?waiting");
        assertThat(home.start(VirtualBand.SHOWN, "session", "a").caption()).contains("working");
        assertThat(home.start(VirtualBand.SHOWN, "pane-agents", "window")
                        .send(new Message.Serving(Set.of("2%0")))
                        .caption())
                .contains("idle");
        assertThat(home.start(VirtualBand.SHOWN)
                        .send(new Message.Serving(Set.of("1%0")))
                        .caption())
                .containsPattern("! (b is )?waiting");
    }

    @Test
    void aTurnCountsOnceAndAWaitAlertsOnceHoweverManyBandsRun() {
        home.configure(Setting.ALERT, "bell");
        List<VirtualBand> bands = List.of(
                home.start(VirtualBand.SHOWN, "alert", "off"),
                home.start(VirtualBand.SHOWN),
                home.start(VirtualBand.HIDDEN, "session", "a"));
        for (EventKind kind :
                List.of(EventKind.PROMPT, EventKind.WAITING, EventKind.WORKING, EventKind.WAITING, EventKind.DONE)) {
            home.agent("a", kind);
            bands.forEach(VirtualBand::wake);
        }

        assertThat(bands).map(band -> band.bells).containsExactly(0, 2, 0);
        assertThat(plink().turnsWatched()).isOne();
        assertThat(bands)
                .allSatisfy(band ->
                        assertThat(band.type("card").notices).anyMatch(line -> line.contains("1 turn watched")));
    }

    @Test
    void eachOfTwoDifferentPetsCountsTheTurn() {
        List<VirtualBand> bands = List.of(home.start(VirtualBand.SHOWN), home.start(VirtualBand.SHOWN, "shiny", "on"));
        home.agent("a", EventKind.DONE);
        bands.forEach(VirtualBand::wake);

        assertThat(home.services.savedPets().all().values())
                .map(SavedPet::turnsWatched)
                .containsExactly(1L, 1L);
    }

    @Test
    void theBellRingsWhereTheDesktopCannotNotify() {
        VirtualBand band = home.start(VirtualBand.SHOWN, "alert", "desktop");

        assertThat(band.send(new Message.Relayed(EventKind.WAITING, "", false)).bells)
                .isOne();
    }

    @Test
    void aFailedTurnShowsEvenJustAfterAWince() throws IOException {
        VirtualBand band = home.start(VirtualBand.SHOWN, "trace", trace(), "seed", "1");
        home.agent("a", EventKind.PROMPT, EventKind.FAILED, EventKind.WORKING);
        band.wake().pass(Duration.ofSeconds(5));
        home.agent("a", EventKind.FAILED, EventKind.IDLE);

        assertThat(band.wake().pass(Duration.ofSeconds(2)).caption()).contains("failed");
        assertThat(timesPlayed("Cringe")).isEqualTo(2);
    }

    @Test
    void aBandThatWasStoppedCountsWhatItMissedButDoesNotActItOut() throws IOException {
        VirtualBand band = home.start(VirtualBand.SHOWN, "trace", trace(), "seed", "1");
        home.agent("a", EventKind.PROMPT, EventKind.DONE, EventKind.PROMPT, EventKind.DONE, EventKind.POKE);
        clock.pass(Duration.ofMinutes(20));
        band.wake();

        assertThat(plink().turnsWatched()).isEqualTo(2);
        assertThat(Path.of(trace())).content().doesNotContain("\"act\"");
    }

    @Test
    void neitherAHiddenBandNorASeededOneSavesItsVitals() {
        home.services.savedPets().update("plink", pet -> pet.withVitals(TIRED, clock.instant()));
        for (VirtualBand band : List.of(home.start(VirtualBand.HIDDEN), home.start(VirtualBand.SHOWN, "seed", "1"))) {
            band.type("stroke")
                    .send(new Message.Relayed(EventKind.DONE, "", false))
                    .pass(Duration.ofMinutes(6))
                    .band
                    .close();
        }

        assertThat(plink()).extracting(SavedPet::vitals, SavedPet::turnsWatched).containsExactly(TIRED, 2L);
    }

    @Test
    void aBandThatComesBackTakesOnTheLifeThatAnotherHasLived() {
        VirtualBand band = home.start(VirtualBand.SHOWN)
                .send(new Message.Resized(VirtualBand.HIDDEN))
                .pass(Duration.ofMinutes(1));
        home.services.savedPets().update("plink", pet -> pet.withVitals(TIRED, clock.instant()));
        home.configure(Setting.ROWS, "5");
        band.wake().send(new Message.Resized(VirtualBand.SHOWN)).band.close();

        assertThat(plink().vitals()).isEqualTo(TIRED);
    }

    @ParameterizedTest
    @ValueSource(strings = {"gengar", "no such pet"})
    void afterAChangeOfPetFailsANicknameIsNotGivenToTheOldOne(String pet) {
        VirtualBand band = home.start(VirtualBand.SHOWN);
        home.configure(Setting.PET, pet);
        assertThat(band.wake().notices).hasSize(1);
        home.configure(Setting.NICKNAME, "Boo");

        assertThat(band.wake().caption()).contains("Plink").doesNotContain("Boo");
        assertThat(plink().nickname()).isEmpty();
    }

    @Test
    void aPetThatIsNamedAtThePromptIsKeptAndTakesANickname() throws IOException {
        Path box = TestArt.write(TestArt.sheets("Idle"), home.folder.resolve("Box"));
        VirtualBand band = home.start(VirtualBand.SHOWN, "pet", "plink").type("pet '" + box + "'");
        assertThat(band.caption()).contains("Box");
        home.configure(Setting.NICKNAME, "Cube");

        assertThat(band.wake().caption()).contains("Cube");
        assertThat(home.start(VirtualBand.SHOWN).caption()).contains("Cube");
    }

    @Test
    void whatComesWithNoSignalIsFoundInAFewSecondsAndSoonerDuringATurn() {
        VirtualBand band = home.start(VirtualBand.SHOWN, "seed", "1").wake();
        home.configure(Setting.NICKNAME, "Cube");
        home.agent("a", EventKind.PROMPT);
        assertThat(band.pass(Duration.ofSeconds(6)).caption()).contains("Cube", "working");

        home.agent("a", EventKind.IDLE);
        band.wake();
        home.agent("a", EventKind.PROMPT);
        band.wake();
        home.agent("a", EventKind.WAITING);
        assertThat(band.pass(Duration.ofSeconds(2)).view.activity()).isEqualTo(Activity.WAITING);
    }

    @Test
    void onlyTheFirstBandWithTheDefaultPetSaysHowToChooseOne() {
        Message hint = new Message.Hinted(Hint.CHOOSE_PET);
        assertThat(home.start(VirtualBand.SHOWN, "pet", "plink").send(hint).notices)
                .isEmpty();
        assertThat(home.start(VirtualBand.SHOWN).send(hint).send(hint).notices)
                .containsExactly("For a Pokémon: 'pet pikachu'");
        assertThat(home.start(VirtualBand.SHOWN).send(new Message.Hinted(Hint.CHOOSE_PET)).notices)
                .isEmpty();
    }

    @Test
    void thePetLooksUpOnceAtAnotherAgentsWaitAndStaysIdle() throws IOException {
        Path trace = home.folder.resolve("trace");
        home.agent("a", EventKind.START);
        VirtualBand band =
                home.start(VirtualBand.SHOWN, "session", "a", "brain", "fixed", "seed", "1", "trace", trace.toString());
        for (int waits = 1; waits <= 2; waits++) {
            home.agent("b", EventKind.PROMPT, EventKind.WAITING);
            band.wake().pass(Duration.ofSeconds(5)).type("card").pass(Duration.ofSeconds(5));
            assertThat(Files.readAllLines(trace))
                    .allMatch(line -> line.contains("\"activity\":\"idle\""))
                    .filteredOn(line -> line.contains("LookUp"))
                    .hasSize(waits);
        }
    }

    @Test
    void aLaptopsSleepIsRest() {
        home.services.savedPets().update("plink", pet -> pet.withVitals(TIRED, clock.instant()));
        VirtualBand band = home.start(VirtualBand.SHOWN);
        clock.sleep(Duration.ofHours(8));

        band.send().band.close();
        assertThat(plink().describe()).contains("mood 70, energy 100%");
    }

    @Test
    void whereTheHostCannotPrintANoticeStandsInTheCaptionForAWhile() {
        VirtualBand band =
                home.start(VirtualBand.hostWith(VirtualBand.VIEWPORT)).type("dance");

        assertThat(band.caption()).contains("there is no command 'dance'");
        assertThat(band.pass(Duration.ofSeconds(13)).caption()).doesNotContain("dance");
        assertThat(band.notices).isEmpty();
    }

    @Test
    void aHiddenBandSleepsAndAShownOneKeepsToItsFrameRate() {
        assertThat(home.start(VirtualBand.HIDDEN).pass(Duration.ofHours(1)).updates)
                .isLessThan(5);
        assertThat(home.start(VirtualBand.SHOWN, "seed", "1", "speed", "500").pass(Duration.ofSeconds(10)).updates)
                .isBetween(100, 310);
    }

    @Test
    void theDurationIsOfThePetsTime() {
        VirtualBand band = home.start(VirtualBand.HIDDEN, "speed", "60", "duration", "10m");

        assertThat(band.pass(Duration.ofMillis(9_999)).band.isOver()).isFalse();
        assertThat(band.pass(Duration.ofMillis(1)).band.isOver()).isTrue();
    }

    private static HostCapabilities perch(HostCapabilities.Perch perch, Viewport viewport) {
        return new HostCapabilities(Optional.of(viewport), perch, VirtualBand.SHOWN.features(), "");
    }

    @ParameterizedTest
    @EnumSource(BrainKind.class)
    void aPerchedPetKeepsToTheRightEndWhileTheAgentWorks(BrainKind brain) {
        Viewport rule = new Viewport(40, 4, new CellSize(9, 18), Viewport.CaptionPlace.NOWHERE);
        VirtualBand band = home.start(perch(HostCapabilities.Perch.IN_USE, rule), "brain", brain.name(), "seed", "1");
        assertThat(band.view.activity()).isEqualTo(Activity.IDLE);
        assertThat(band.view.scene().orElseThrow().texts()).isEmpty();

        band.send(new Message.Relayed(EventKind.PROMPT, "", false));
        for (int look = 0; look < 300; look++) {
            assertThat(band.view.activity()).isEqualTo(Activity.WORKING);
            assertThat(band.view.scene().orElseThrow().pictures())
                    .singleElement()
                    .extracting(Placed::endColumn)
                    .isEqualTo(40);
            band.pass(Duration.ofMillis(200));
        }
    }

    @Test
    void thePerchIsKeptAsASettingAndItsAbsenceIsToldOnce() {
        VirtualBand band = home.start(VirtualBand.SHOWN).type("perch");
        HostCapabilities missing = perch(
                HostCapabilities.Perch.MISSING, VirtualBand.SHOWN.viewport().orElseThrow());
        band.send(new Message.Resized(missing), new Message.Resized(VirtualBand.HIDDEN), new Message.Resized(missing));

        assertThat(band.notices)
                .filteredOn(notice -> notice.contains("no perch"))
                .hasSize(1);
        assertThat(home.start(missing).notices).as("in the next session").isEmpty();
        assertThat(home.start(missing).type("perch").notices).last().asString().contains("no perch");
        assertThat(home.start(VirtualBand.SHOWN).band.settings().get(Setting.PLACE))
                .isEqualTo(Place.PERCH);
    }

    @Test
    void aHintIsGivenOnceEver() {
        Message hint = new Message.Hinted(Hint.PANE);

        assertThat(home.start(VirtualBand.SHOWN).send(hint, hint).notices)
                .singleElement()
                .asString()
                .contains("'bandmate pane'");
        assertThat(home.start(VirtualBand.SHOWN).send(hint).notices).isEmpty();
    }

    @Test
    void anySettingCanBeChangedAtThePromptAndAWrongOneIsNamed() {
        VirtualBand band = home.start(VirtualBand.SHOWN, "rows", "2");
        List.of("set rows 3", "calm on", "unset calm", "set nickname 'Big Bit'", "set rows many", "set colour red")
                .forEach(band::type);

        assertThat(band.notices)
                .containsExactly(
                        "rows is 3.",
                        "calm is true.",
                        "calm is false.",
                        "Big Bit has its new nickname.",
                        "rows must be a whole number from 0 to 24, not 'many'",
                        "there is no setting 'colour'. See 'config list'.");
        assertThat(home.config().read().get(Setting.ROWS)).isEqualTo(3);
        assertThat(plink().nickname()).isEqualTo("Big Bit");
        assertThat(Commands.ALL.completionsOf("SET brain u", Prompt.OWN)).containsExactly("uniform", "utility");
    }

    @Test
    void aHugeNicknameIsKeptWholeAndShownShort() {
        String huge = "x\u0301".repeat(25_000);
        home.services.savedPets().update("plink", pet -> pet.named(huge, ""));
        assertThat(home.start(VirtualBand.SHOWN).type("stroke").caption())
                .hasSizeLessThan(200)
                .contains("…");
        assertThat(plink().nickname()).isEqualTo(huge);
    }

    @Test
    void otherAgentsStartOnTheSecondLineOrAfterADividerWhereThereIsOnlyOne() {
        home.agent("api", EventKind.START).agent("infra", EventKind.DONE);
        Viewport wide = new Viewport(160, 4, new CellSize(9, 18));
        List<Text> texts =
                home.start(VirtualBand.hostWith(wide), "session", "api").scene().texts();

        assertThat(texts).map(Text::content).containsExactly("Plink · idle", "infra done 0s");
        assertThat(texts.get(1).row()).isEqualTo(texts.get(0).row() + 1);
        assertThat(home.start(VirtualBand.hostWith(wide.captionOnly()), "session", "api")
                        .caption())
                .isEqualTo("Plink · idle │ infra done 0s");
    }

    @ParameterizedTest
    @CsvSource({
        "deploy, deploy",
        "build-42, build-42",
        "nightly backup, nightly backup",
        "31337, shop",
        "s1, shop",
        "ab12cd, shop",
        "fe0c5d1e-7b1a-4c2e-9d3f-5a6b7c8d9e0f, shop"
    })
    void aScriptsSessionIsItsLabelIfItIsAName(String session, String label) {
        home.agentIn(Path.of("/src/shop"), session).send(session, EventKind.DONE, "");

        assertThat(home.start(VirtualBand.SHOWN, "session", "api").caption()).endsWith("idle " + label + " done 0s");
    }
}
