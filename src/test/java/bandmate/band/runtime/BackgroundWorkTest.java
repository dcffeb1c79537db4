package bandmate.band.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.agent.model.EventKind;
import bandmate.band.host.Hint;
import bandmate.band.host.HostCapabilities;
import bandmate.band.host.Message;
import bandmate.base.files.SafeFile;
import bandmate.pet.catalog.PetRequest;
import bandmate.pet.catalog.Style;
import bandmate.settings.ProjectPets;
import bandmate.settings.Setting;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The band while its background work is held in flight, as behind a lock or a slow disk. */
class BackgroundWorkTest {
    private VirtualHome home;

    @BeforeEach
    void setUp(@TempDir Path folder) {
        home = new VirtualHome(folder);
    }

    private Map<Path, String> files() throws IOException {
        Map<Path, String> files = new TreeMap<>();
        try (Stream<Path> tree = Files.walk(home.folder)) {
            tree.filter(Files::isRegularFile).forEach(file -> files.put(file, SafeFile.stamp(file)));
        }
        return files;
    }

    @Test
    void aBandWhoseInboxCouldNotBeMadeForAWhileSaysSoOnceAndThenHearsAWait() throws IOException {
        VirtualBand band = home.start(VirtualBand.hostWith(VirtualBand.VIEWPORT, HostCapabilities.Feature.NOTICES));
        Path inbox = home.folders().inbox();
        SafeFile.deleteTree(inbox);
        Files.createFile(inbox);
        band.pass(Duration.ofSeconds(30));
        assertThat(band.notices)
                .filteredOn(notice -> notice.contains("cannot make the inbox"))
                .hasSize(1);

        Files.delete(inbox);
        home.agent("web", EventKind.WAITING);

        assertThat(band.pass(Duration.ofSeconds(10)).caption()).contains("waiting");
        assertThat(home.services.inbox().roster().hasUs()).isTrue();
    }

    private long turnsWatched(String id) {
        return home.services.savedPets().get(id).turnsWatched();
    }

    @Test
    void theLoopItselfReadsNoFile() throws IOException {
        VirtualBand band = home.start(VirtualBand.SHOWN).hold();
        home.agent("web", EventKind.WAITING).configure(Setting.ROWS, "3");
        home.services.savedPets().update("plink", pet -> pet.named("Bit", ""));

        band.wake().pass(Duration.ofSeconds(10));

        assertThat(band.caption()).contains("Plink", "idle");
        assertThat(band.band.settings().find(Setting.ROWS)).isEmpty();
        assertThat(band.release().caption()).contains("Bit", "waiting");
        assertThat(band.band.settings().find(Setting.ROWS)).contains(3);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "poke",
                "set rows 3",
                "set nickname Bit",
                "unset pet",
                "pet glockadillo here",
                "alert bell",
                "perch"
            })
    void theLoopItselfWritesNoFile(String command) throws IOException {
        Path trace = home.folder.resolve("trace");
        VirtualBand band = home.start(VirtualBand.SHOWN, "trace", trace.toString(), "alert", "bell");
        home.agent("web", EventKind.PROMPT, EventKind.DONE, EventKind.WAITING);
        // The loop learns of the turn and the wait, but the work that they call for is held.
        band.hold("save", "alert", "write");
        Map<Path, String> before = files();

        band.wake()
                .hold()
                .type(command)
                .send(new Message.Hinted(Hint.PANE), new Message.Serving(Set.of("1%0")))
                .pass(Duration.ofMinutes(6));

        assertThat(files()).isEqualTo(before);
        assertThat(band.bells).isZero();
        band.release();
        assertThat(band.bells).isOne();
        assertThat(turnsWatched("plink")).isOne();
        assertThat(trace).content().contains("waiting");
        assertThat(band.notices).contains(Hint.PANE.advice());
    }

    @Test
    void aPollThatFindsNothingNewDoesNotWakeTheLoop() {
        home.agent("web", EventKind.PROMPT);
        VirtualBand band = home.start(VirtualBand.SHOWN).pass(Duration.ofSeconds(5));
        int before = band.updates;

        assertThat(band.wake().updates).isEqualTo(before);
    }

    @Test
    void aWaitThatEndsWhileItsAlertIsBeingClaimedRaisesNone() {
        VirtualBand band = home.start(VirtualBand.SHOWN, "alert", "bell").hold("alert");
        for (EventKind kind : List.of(EventKind.WAITING, EventKind.WORKING)) {
            home.agent("web", kind);
            band.wake();
        }

        assertThat(band.release().bells).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"poke", "feed api", "clear", "jump", "jump api"})
    void aCommandThatIsLateLeavesAnOutcomeThatCameAfterItWasTyped(String command) {
        home.agent("api", EventKind.PROMPT);
        VirtualBand band = home.start(VirtualBand.SHOWN, "session", "api")
                .hold("command")
                .type("set rows 3")
                .type(command);

        home.agent("api", EventKind.DONE);

        assertThat(band.wake().release().wake().caption()).contains("done");
    }

    @ParameterizedTest
    @CsvSource({"POKE, DONE, done", "DONE, POKE, idle"})
    void aHostsTouchEndsOnlyAnOutcomeThatCameBeforeIt(EventKind first, EventKind second, String state) {
        VirtualBand band = home.start(VirtualBand.SHOWN)
                .send(new Message.Relayed(first, "", false), new Message.Relayed(second, "", false));

        assertThat(band.caption()).contains(state);
    }

    @Test
    void aSaveThatIsStuckHoldsUpNoCommand() {
        VirtualBand band = home.start(VirtualBand.SHOWN).hold("save");

        assertThat(band.type("poke").type("set rows 3").notices).containsExactly("rows is 3.");
    }

    @Test
    void commandsKeepTheirOrderAndAreCarriedOutAfterTheInputEnds() throws IOException {
        VirtualBand band = home.start(VirtualBand.SHOWN).hold();
        List.of("pet " + home.pet("Box"), "set nickname Cube", "set rows 3", "set rows", "card")
                .forEach(band::type);

        assertThat(band.send(new Message.InputEnded())
                        .pass(Duration.ofSeconds(1))
                        .band
                        .isOver())
                .isFalse();
        assertThat(band.release().band.isOver()).isTrue();
        assertThat(String.join("\n", band.notices))
                .matches(
                        "(?s)Welcome, Box!.*\nCube has its new nickname.\nrows is 3.\nrows is 3. .*\nCube the Box\n.*");
    }

    @Test
    void anEventThatComesJustBeforeTheEndIsStillCounted() {
        VirtualBand band = home.start(VirtualBand.SHOWN).hold("poll");

        band.send(new Message.Relayed(EventKind.DONE, "", false), new Message.InputEnded());

        assertThat(band.band.isOver()).isFalse();
        assertThat(band.release().band.isOver()).isTrue();
        assertThat(turnsWatched("plink")).isOne();
    }

    @ParameterizedTest
    @CsvSource({"off, alerts are off", "status, No agent is running", "jump, nowhere to go", "clear, Nothing to clear"})
    void anUrgentCommandGoesAheadOfASlowOneAndTheOthersKeepTheirOrder(String urgent, String answer) {
        VirtualBand band = home.start(VirtualBand.HIDDEN)
                .holdNext("command")
                .type("set rows 3")
                .type("set rows 4")
                .type(urgent);
        assertThat(band.notices).isEmpty();

        assertThat(band.pass(CommandQueue.PATIENCE).notices)
                .singleElement()
                .asString()
                .contains(answer);
        assertThat(band.pass(Duration.ofSeconds(20)).release().notices.subList(1, band.notices.size()))
                .containsExactly(
                        "'set rows 3' is taking a while, and goes on in the background.", "rows is 3.", "rows is 4.");
    }

    @Test
    void aBandThatIsToldToQuitDoesNotWaitLongForAStuckCommand() {
        VirtualBand band = home.start(VirtualBand.HIDDEN)
                .hold("command")
                .type("set rows 3")
                .send(new Message.Quit());

        assertThat(band.pass(Duration.ofSeconds(3)).band.isOver()).isTrue();
        assertThat(band.notices).contains("'set rows 3' was not finished, because bandmate is quitting.");
    }

    @Test
    void aTurnThatEndsWhileTheArtLoadsCountsForThatPet() throws IOException {
        Path box = home.pet("Box");
        ProjectPets.beside(home.config()).change("/src/web", Optional.of(PetRequest.typed(box.toString(), Style.SKY)));
        VirtualBand band = home.start(VirtualBand.SHOWN).hold("load");
        home.agent("web", EventKind.PROMPT, EventKind.DONE);

        assertThat(band.wake().caption()).contains("Plink");
        assertThat(band.release().caption()).contains("Box");
        assertThat(turnsWatched(box.toString())).isOne();
        assertThat(turnsWatched("plink")).isZero();
    }

    @Test
    void aTurnCountsEvenIfItsAgentIsGoneBeforeTheArtHasLoaded() throws IOException {
        Path box = home.pet("Box");
        ProjectPets.beside(home.config()).change("/src/web", Optional.of(PetRequest.typed(box.toString(), Style.SKY)));
        VirtualBand band = home.start(VirtualBand.SHOWN).hold("load");
        home.agent("web", EventKind.PROMPT, EventKind.DONE);
        band.wake();
        home.agent("web", EventKind.END);

        band.wake().pass(Duration.ofSeconds(30)).release();

        assertThat(turnsWatched(box.toString())).isOne();
    }

    @Test
    void eachSpellOfFailingToSaveIsReportedOnceAndMadeUpFor() throws IOException {
        VirtualBand band = home.start(VirtualBand.SHOWN).type("poke");
        Path lock = home.services.savedPets().path().resolveSibling(".pets.json.lock");
        for (int spell = 1; spell <= 2; spell++) {
            Files.delete(lock);
            Files.createDirectory(lock);
            home.agent("web", EventKind.PROMPT, EventKind.DONE);
            assertThat(band.wake().type("poke").notices)
                    .hasSize(spell)
                    .allMatch(notice -> notice.contains("not being saved"));

            Files.delete(lock);
            band.type("poke");
            assertThat(turnsWatched("plink")).isEqualTo(spell);
        }
    }

    /** It waits out the real time limit. */
    @Test
    void aSaveThatIsLockedOutIsReportedAndTriedAgain() throws IOException {
        VirtualBand band = home.start(VirtualBand.SHOWN).type("poke").hold("save");
        home.agent("web", EventKind.DONE);
        band.wake();

        SafeFile.locked(home.services.savedPets().path().resolveSibling(".pets.json.lock"), band::release);

        assertThat(band.notices).singleElement().asString().contains("not being saved", "locked");
        band.pass(Duration.ofSeconds(1));
        assertThat(turnsWatched("plink")).isOne();
    }
}
