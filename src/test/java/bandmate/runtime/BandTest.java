package bandmate.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.agent.Event;
import bandmate.agent.EventKind;
import bandmate.agent.Origin;
import bandmate.behaviour.Activity;
import bandmate.behaviour.BrainKind;
import bandmate.behaviour.Vitals;
import bandmate.config.ConfigFile;
import bandmate.config.Place;
import bandmate.config.Setting;
import bandmate.rig.Home;
import bandmate.rig.TestArt;
import bandmate.rig.VirtualClock;
import bandmate.scene.CellSize;
import bandmate.scene.Placed;
import bandmate.scene.Viewport;
import bandmate.store.SavedPet;
import bandmate.system.Folders;
import bandmate.system.ProcessId;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class BandTest {
    private static final Vitals TIRED = new Vitals(30, 0.3);

    private final VirtualClock clock = new VirtualClock();
    private Path home;
    private Services shared;

    @BeforeEach
    void move(@TempDir Path folder) {
        home = folder;
        shared = VirtualBand.services(home, clock);
    }

    private VirtualBand start(Room room, String... flags) {
        return new VirtualBand(VirtualBand.services(home, clock, flags), clock, room);
    }

    private void event(EventKind kind, String session) {
        clock.pass(Duration.ofMillis(5));
        shared.inbox()
                .send(Event.of(
                        kind, Event.Source.COMMAND, Origin.of(session, ProcessId.NONE, "1%0", ""), clock.instant()));
    }

    private void configure(Setting<?> setting, String value) {
        ConfigFile.in(Folders.of(Map.of("HOME", home.toString()))).change(Map.of(setting, value));
    }

    private SavedPet plink() {
        return shared.savedPets().get("plink");
    }

    private String trace() {
        return home.resolve("trace").toString();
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

    @Test
    void waitingOutranksWorkingAndOnlyTheAgentsInScopeCount() {
        event(EventKind.PROMPT, "a");
        event(EventKind.WAITING, "b");

        assertThat(start(VirtualBand.SHOWN).caption()).contains("! waiting");
        assertThat(start(VirtualBand.SHOWN, "session", "a").caption()).contains("working");
        assertThat(start(VirtualBand.SHOWN)
                        .send(new Message.Serving(Set.of("2%0")))
                        .caption())
                .contains("idle");
        assertThat(start(VirtualBand.SHOWN)
                        .send(new Message.Serving(Set.of("1%0")))
                        .caption())
                .contains("! waiting");
    }

    @Test
    void aTurnCountsOnceAndAWaitAlertsOnceHoweverManyBandsRun() {
        configure(Setting.ALERT, "bell");
        List<VirtualBand> bands = List.of(
                start(VirtualBand.SHOWN, "alert", "off"),
                start(VirtualBand.SHOWN),
                start(VirtualBand.HIDDEN, "session", "a"));
        for (EventKind kind :
                List.of(EventKind.PROMPT, EventKind.WAITING, EventKind.WORKING, EventKind.WAITING, EventKind.DONE)) {
            event(kind, "a");
            bands.forEach(VirtualBand::wake);
        }

        assertThat(bands).map(band -> band.bells).containsExactly(0, 2, 0);
        assertThat(plink().turnsWatched()).isOne();
        assertThat(bands)
                .allSatisfy(band -> assertThat(band.type("status").notices)
                        .singleElement()
                        .asString()
                        .contains("1 turn watched"));
    }

    @Test
    void eachOfTwoDifferentPetsCountsTheTurn() {
        List<VirtualBand> bands = List.of(start(VirtualBand.SHOWN), start(VirtualBand.SHOWN, "shiny", "on"));
        event(EventKind.DONE, "a");
        bands.forEach(VirtualBand::wake);

        assertThat(shared.savedPets().all().values())
                .map(SavedPet::turnsWatched)
                .containsExactly(1L, 1L);
    }

    @Test
    void theBellRingsWhereTheDesktopCannotNotify() {
        VirtualBand band = start(VirtualBand.SHOWN, "alert", "desktop");

        assertThat(band.send(new Message.Relayed(EventKind.WAITING, "", false)).bells)
                .isOne();
    }

    @Test
    void aFailedTurnShowsEvenJustAfterAWince() throws IOException {
        VirtualBand band = start(VirtualBand.SHOWN, "trace", trace(), "seed", "1");
        Stream.of(EventKind.PROMPT, EventKind.FAILED, EventKind.WORKING).forEach(kind -> event(kind, "a"));
        band.wake().pass(Duration.ofSeconds(5));
        Stream.of(EventKind.FAILED, EventKind.IDLE).forEach(kind -> event(kind, "a"));

        assertThat(band.wake().pass(Duration.ofSeconds(2)).caption()).contains("failed");
        assertThat(timesPlayed("Cringe")).isEqualTo(2);
    }

    @Test
    void aBandThatWasStoppedCountsWhatItMissedButDoesNotActItOut() throws IOException {
        VirtualBand band = start(VirtualBand.SHOWN, "trace", trace(), "seed", "1");
        Stream.of(EventKind.PROMPT, EventKind.DONE, EventKind.PROMPT, EventKind.DONE, EventKind.POKE)
                .forEach(kind -> event(kind, "a"));
        clock.pass(Duration.ofMinutes(20));
        band.wake();

        assertThat(plink().turnsWatched()).isEqualTo(2);
        assertThat(Path.of(trace())).content().doesNotContain("\"act\"");
    }

    @Test
    void neitherAHiddenBandNorASeededOneSavesItsVitals() {
        shared.savedPets().update("plink", pet -> pet.withVitals(TIRED, clock.instant()));
        for (VirtualBand band : List.of(start(VirtualBand.HIDDEN), start(VirtualBand.SHOWN, "seed", "1"))) {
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
        VirtualBand band = start(VirtualBand.SHOWN)
                .send(new Message.Resized(VirtualBand.HIDDEN))
                .pass(Duration.ofMinutes(1));
        shared.savedPets().update("plink", pet -> pet.withVitals(TIRED, clock.instant()));
        configure(Setting.ROWS, "5");
        band.wake().send(new Message.Resized(VirtualBand.SHOWN)).band.close();

        assertThat(plink().vitals()).isEqualTo(TIRED);
    }

    @ParameterizedTest
    @ValueSource(strings = {"gengar", "no such pet"})
    void afterAChangeOfPetFailsANicknameIsNotGivenToTheOldOne(String pet) {
        VirtualBand band = start(VirtualBand.SHOWN);
        configure(Setting.PET, pet);
        assertThat(band.wake().notices).hasSize(1);
        configure(Setting.NICKNAME, "Boo");

        assertThat(band.wake().caption()).contains("Plink").doesNotContain("Boo");
        assertThat(plink().nickname()).isEmpty();
    }

    @Test
    void aPetThatIsNamedAtThePromptIsKeptAndTakesANickname() throws IOException {
        Path box = TestArt.write(TestArt.sheets("Idle"), home.resolve("Box"));
        VirtualBand band = start(VirtualBand.SHOWN, "pet", "plink").type("pet '" + box + "'");
        assertThat(band.caption()).contains("Box");
        configure(Setting.NICKNAME, "Cube");

        assertThat(band.wake().caption()).contains("Cube");
        assertThat(start(VirtualBand.SHOWN).caption()).contains("Cube");
    }

    @Test
    void aLaptopsSleepIsRest() {
        shared.savedPets().update("plink", pet -> pet.withVitals(TIRED, clock.instant()));
        VirtualBand band = start(VirtualBand.SHOWN);
        clock.sleep(Duration.ofHours(8));

        assertThat(band.type("status").notices).singleElement().asString().contains("mood 70, energy 100%");
    }

    @Test
    void whereTheHostCannotPrintANoticeStandsInTheCaptionForAWhile() {
        VirtualBand band = start(VirtualBand.room(VirtualBand.VIEWPORT)).type("dance");

        assertThat(band.caption()).contains("There is no command 'dance'");
        assertThat(band.pass(Duration.ofSeconds(13)).caption()).doesNotContain("dance");
        assertThat(band.notices).isEmpty();
    }

    @Test
    void aHiddenBandSleepsAndAShownOneKeepsToItsFrameRate() {
        assertThat(start(VirtualBand.HIDDEN).pass(Duration.ofHours(1)).updates).isLessThan(5);
        assertThat(start(VirtualBand.SHOWN, "seed", "1", "speed", "500").pass(Duration.ofSeconds(10)).updates)
                .isBetween(100, 310);
    }

    @Test
    void theDurationIsOfThePetsTime() {
        VirtualBand band = start(VirtualBand.HIDDEN, "speed", "60", "duration", "10m");

        assertThat(band.pass(Duration.ofMillis(9_999)).band.isOver()).isFalse();
        assertThat(band.pass(Duration.ofMillis(1)).band.isOver()).isTrue();
    }

    private static Room perch(Room.Perch perch, Viewport viewport) {
        return new Room(Optional.of(viewport), perch, VirtualBand.SHOWN.features(), "");
    }

    @ParameterizedTest
    @EnumSource(BrainKind.class)
    void aPerchedPetKeepsToTheRightEndWhileTheAgentWorks(BrainKind brain) {
        Viewport rule = new Viewport(40, 4, new CellSize(9, 18), Viewport.CaptionPlace.NOWHERE);
        VirtualBand band = start(perch(Room.Perch.IN_USE, rule), "brain", brain.name(), "seed", "1");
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
        VirtualBand band = start(VirtualBand.SHOWN).type("perch");
        Room missing = perch(Room.Perch.MISSING, VirtualBand.SHOWN.viewport().orElseThrow());
        band.send(new Message.Resized(missing), new Message.Resized(VirtualBand.HIDDEN), new Message.Resized(missing));

        assertThat(band.notices)
                .filteredOn(notice -> notice.contains("no perch"))
                .hasSize(1);
        assertThat(start(missing).notices).as("in the next session").isEmpty();
        assertThat(start(missing).type("perch").notices)
                .singleElement()
                .asString()
                .contains("no perch");
        assertThat(start(VirtualBand.SHOWN).band.settings().get(Setting.PLACE)).isEqualTo(Place.PERCH);
    }

    @Test
    void aHintIsGivenOnceEver() {
        Message hint = new Message.Hinted(PixelHint.PANE);

        assertThat(start(VirtualBand.SHOWN).send(hint, hint).notices)
                .singleElement()
                .asString()
                .contains("/bandmate pane");
        assertThat(start(VirtualBand.SHOWN).send(hint).notices).isEmpty();
    }
}
