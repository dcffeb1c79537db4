package bandmate.band.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.agent.model.EventKind;
import bandmate.band.host.HostCapabilities;
import bandmate.band.host.Message;
import bandmate.terminal.scene.CellSize;
import bandmate.terminal.scene.Placed;
import bandmate.terminal.scene.Scene;
import bandmate.terminal.scene.Viewport;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EggInBandTest {
    private static final HostCapabilities PANE = VirtualBand.hostWith(
            VirtualBand.VIEWPORT, HostCapabilities.Feature.PARTY, HostCapabilities.Feature.NOTICES);

    private VirtualHome home;

    @BeforeEach
    void setUp(@TempDir Path folder) {
        home = new VirtualHome(folder);
    }

    private VirtualBand afterDays(int days, String... flags) {
        for (int day = 1; day < days; day++) {
            home.start(PANE, flags).band.close();
            home.clock.sleep(Duration.ofDays(1));
        }
        return home.start(PANE, flags).pass(Duration.ofSeconds(3));
    }

    private static Set<Optional<Placed>> eggsOver(VirtualBand band, int seconds) {
        Set<Optional<Placed>> seen = new HashSet<>();
        for (int frame = 0; frame < seconds * 10; frame++) {
            seen.add(band.pass(Duration.ofMillis(100)).scene().picture(Placed.EGG));
            VirtualBand.assertNothingOverlaps(band.scene(), VirtualBand.VIEWPORT.columns());
        }
        return seen;
    }

    @Test
    void itAppearsOnTheThirdDayAndLiesStillUntilItIsReady() {
        assertThat(afterDays(2).scene().picture(Placed.EGG)).isEmpty();
        home.clock.sleep(Duration.ofDays(1));

        VirtualBand band = afterDays(1);

        assertThat(eggsOver(band, 15)).singleElement().matches(Optional::isPresent);
        assertThat(band.type("hatch").notices).containsExactly("An egg will be ready to hatch tomorrow.");
    }

    @Test
    void aReadyEggWobblesExceptDuringAWaitAndIsMentionedOnce() {
        VirtualBand band = afterDays(4);
        assertThat(eggsOver(band, 15)).hasSize(3);
        assertThat(band.notices).containsExactly("The egg is ready: 'hatch'");

        home.agent("api", EventKind.WAITING);

        assertThat(eggsOver(band.wake(), 15)).hasSize(1);
    }

    @Test
    void aBrainWithoutFeelingsFindsNone() {
        afterDays(5, "brain", "drives");

        assertThat(home.services.savedPets().read().eggs().waiting()).isZero();
    }

    @Test
    void itNeverCostsThePartyACreature() {
        List.of("a", "b", "c", "d").forEach(session -> home.agent(session, EventKind.START));
        VirtualBand band = afterDays(3);
        VirtualBand eggless = home.start(PANE, "brain", "drives");
        for (int columns = 20; columns < 100; columns++) {
            HostCapabilities host =
                    VirtualBand.hostWith(new Viewport(columns, 5, new CellSize(9, 18)), HostCapabilities.Feature.PARTY);
            Scene without = eggless.send(new Message.Resized(host))
                    .pass(Duration.ofSeconds(2))
                    .scene();

            Scene scene = band.send(new Message.Resized(host))
                    .pass(Duration.ofSeconds(2))
                    .scene();

            assertThat(scene.pictures().stream().filter(picture -> picture.id().startsWith(Placed.PET)))
                    .hasSize((int) without.pictures().stream()
                            .filter(picture -> picture.id().startsWith(Placed.PET))
                            .count());
            VirtualBand.assertNothingOverlaps(scene, columns);
        }
    }

    @Test
    void anEggThatIsHatchedElsewhereHatchesHereWithSuspense() throws IOException {
        VirtualBand band = afterDays(4);
        String id = home.pet("Box").toString();
        home.services
                .savedPets()
                .change(pets -> pets.withPet(id, home.clock.instant(), pet -> pet)
                        .withEggs(pets.eggs().afterHatching(id)));

        assertThat(eggsOver(band.wake(), 5)).hasSizeGreaterThan(5).allMatch(Optional::isPresent);
        assertThat(band.caption()).contains("The egg is cracking").doesNotContain("Box");
        assertThat(band.pass(Duration.ofSeconds(2)).caption()).contains("Say hello to Box.");
        assertThat(band.pass(Duration.ofSeconds(7)).scene().picture(Placed.EGG)).isEmpty();
        assertThat(band.caption()).doesNotContain("Box");
    }

    @Test
    void aSessionThatGetsTheNewcomerShowsItOnlyFromTheReveal() throws IOException {
        afterDays(4);
        home.agent("api", EventKind.START).agent("web", EventKind.START);
        VirtualBand band = home.start(PANE, "session", "web");
        String id = home.pet("Box").toString();
        home.services
                .savedPets()
                .change(pets -> pets.withPet(id, home.clock.instant(), pet -> pet)
                        .withTeam(List.of(id))
                        .withEggs(pets.eggs().afterHatching(id)));

        assertThat(band.wake().pass(Duration.ofSeconds(5)).caption()).startsWith("Plink");
        assertThat(band.pass(Duration.ofSeconds(1)).caption()).startsWith("Box");
    }
}
