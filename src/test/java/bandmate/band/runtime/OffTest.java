package bandmate.band.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.agent.model.EventKind;
import bandmate.band.host.Hint;
import bandmate.band.host.Message;
import bandmate.pet.store.OffSwitch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OffTest {
    private static final Duration HOUR = Duration.ofHours(1);

    private VirtualHome home;
    private OffSwitch offSwitch;

    @BeforeEach
    void setUp(@TempDir Path folder) {
        home = new VirtualHome(folder);
        offSwitch = home.services.offSwitch();
    }

    private static boolean isShown(VirtualBand band) {
        assertThat(band.view.hidden()).isEqualTo(band.view.scene().isEmpty());
        return !band.view.hidden();
    }

    @Test
    void itHidesOpenBandsAndLaterOnesUntilItIsSwitchedOn() {
        VirtualBand open = home.start(VirtualBand.SHOWN);
        VirtualBand typing = home.start(VirtualBand.SHOWN).type("off");
        VirtualBand later = home.start(VirtualBand.SHOWN);
        assertThat(new VirtualBand[] {typing, open.wake(), later}).noneMatch(OffTest::isShown);

        later.type("on");
        assertThat(new VirtualBand[] {later, typing.wake(), open.wake()}).allMatch(OffTest::isShown);
        assertThat(typing.notices).singleElement().asString().startsWith("The pets and the alerts are off. ");
        assertThat(later.notices).containsExactly("The pets and the alerts are on.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"off 10m", "off for 10m", "off --for 10m", "off --for=600s"})
    void itComesBackWhenTheTimeIsUp(String typed) {
        VirtualBand band = home.start(VirtualBand.SHOWN).type(typed);
        assertThat(band.notices).singleElement().asString().startsWith("The pets and the alerts are off until ");
        assertThat(isShown(band.pass(Duration.ofSeconds(599)))).isFalse();
        assertThat(isShown(band.pass(Duration.ofSeconds(1)))).isTrue();
    }

    @Test
    void aBadTimeChangesNothing() {
        VirtualBand band = home.start(VirtualBand.SHOWN).type("off soon");
        assertThat(band.notices).singleElement().asString().contains("not 'soon'");
        assertThat(isShown(band)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(ints = {2, -48})
    void aClockThatJumpsFarEndsATimedPeriodWithinASecond(int hours) {
        VirtualBand band = home.start(VirtualBand.SHOWN).type("off 1h").pass(Duration.ofMinutes(1));
        assertThat(band.band.untilNextUpdate()).isLessThanOrEqualTo(Duration.ofSeconds(1));
        home.clock.sleep(Duration.ofHours(hours));
        assertThat(isShown(band.send())).isTrue();
    }

    @Test
    void aClockThatIsSetBackALittleNeitherEndsAPeriodNorRevivesOne() {
        VirtualBand band = home.start(VirtualBand.SHOWN).type("off 1h");
        home.clock.sleep(Duration.ofMinutes(-1));
        assertThat(isShown(band.send())).isFalse();
        band.pass(Duration.ofMinutes(5)).type("on");
        home.clock.sleep(Duration.ofMinutes(-2));
        assertThat(isShown(band.send())).isTrue();
    }

    @Test
    void aWaitThatLastsAlertsAfterwardsButAnOutcomeFromTheMeantimeDoesNot() {
        String[] flags = {"alert", "bell", "alert-after", "1s"};
        VirtualBand band = home.start(VirtualBand.SHOWN, flags).type("off");
        home.agent("ci", EventKind.PROMPT, EventKind.FAILED, EventKind.IDLE).agent("web", EventKind.WAITING);
        assertThat(band.wake().pass(Duration.ofSeconds(5)).bells).isZero();

        assertThat(band.type("on").pass(Duration.ofSeconds(5)).bells).isOne();
        assertThat(home.start(VirtualBand.SHOWN, flags).bells).isZero();
        home.agent("lint", EventKind.PROMPT, EventKind.FAILED, EventKind.IDLE);
        assertThat(band.wake().bells).isEqualTo(2);
    }

    @Test
    void thePetStillEarnsItsTurns() {
        VirtualBand band = home.start(VirtualBand.SHOWN).type("off");
        home.agent("api", EventKind.PROMPT, EventKind.DONE);
        band.wake().band.close();
        assertThat(home.services.savedPets().all().values())
                .singleElement()
                .satisfies(pet -> assertThat(pet.turnsWatched()).isOne());
    }

    @Test
    void hintsAndProblemsWaitUntilItIsOn() throws IOException {
        offSwitch.turnOff(home.clock.instant(), Optional.of(HOUR));
        VirtualBand band = home.start(VirtualBand.SHOWN).send(new Message.Hinted(Hint.CHOOSE_PET));
        Files.createDirectories(home.folders().config());
        Files.writeString(home.config().path(), "= broken");
        assertThat(band.wake().pass(Duration.ofMinutes(1)).notices).isEmpty();
        assertThat(band.pass(HOUR).notices).hasSize(2).contains("For a Pokémon: 'pet pikachu'");
    }

    @Test
    void statusSaysSoAndListsTheAgents() {
        home.agent("api", EventKind.PROMPT).agent("web", EventKind.WAITING);
        offSwitch.turnOff(home.clock.instant(), Optional.empty());
        assertThat(home.start(VirtualBand.SHOWN).type("status").notices)
                .startsWith("The pets and the alerts are off. 'on' brings them back.")
                .endsWith(
                        "! web  waiting  0s  command            /src/web",
                        "  api  working  0s  command  thinking  /src/api");
    }

    @Test
    void aDamagedFileCountsAsOffUntilItIsSwitchedOn() throws IOException {
        Files.createDirectories(home.folders().state());
        Files.write(offSwitch.file(), new byte[] {-1, 0, 27});
        VirtualBand band = home.start(VirtualBand.SHOWN);
        assertThat(isShown(band)).isFalse();
        assertThat(isShown(band.type("on"))).isTrue();
    }
}
