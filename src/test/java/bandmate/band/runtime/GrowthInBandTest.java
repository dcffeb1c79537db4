package bandmate.band.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.agent.model.EventKind;
import bandmate.band.host.HostCapabilities;
import bandmate.band.host.Message;
import bandmate.pet.figure.Icons;
import bandmate.pet.figure.Morph;
import bandmate.pet.model.Face;
import bandmate.pet.store.Levels;
import bandmate.pet.store.Ribbon;
import bandmate.rig.TestArt;
import bandmate.settings.Setting;
import bandmate.terminal.image.Pixels;
import bandmate.terminal.scene.CellSize;
import bandmate.terminal.scene.Figure;
import bandmate.terminal.scene.Glyphs;
import bandmate.terminal.scene.Placed;
import bandmate.terminal.scene.Viewport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GrowthInBandTest {
    private VirtualHome home;

    @BeforeEach
    void setUp(@TempDir Path folder) {
        home = new VirtualHome(folder);
    }

    private void saveExperience(long experience) throws IOException {
        Path file = home.services.savedPets().path();
        Files.createDirectories(file.getParent());
        Files.writeString(
                file,
                "{\"version\": 2, \"pets\": {\"plink\": {\"nickname\": \"Bit\", \"experience\": " + experience + "}}}");
    }

    private static Pixels petIn(VirtualBand band) {
        return band.scene().picture(Placed.PET).orElseThrow().picture().render();
    }

    private static long coloursIn(Pixels picture) {
        return IntStream.range(0, picture.width() * picture.height())
                .map(i -> picture.at(i % picture.width(), i / picture.width()))
                .filter(colour -> colour != 0)
                .distinct()
                .count();
    }

    @Test
    void aTurnCountsOnceForTwoBandsAndTheNewLevelWaitsUntilNobodyDoes() throws IOException {
        saveExperience(Levels.experienceFor(5) - 1);
        HostCapabilities wide = VirtualBand.hostWith(new Viewport(160, 4, new CellSize(9, 18)));
        List<VirtualBand> bands = List.of(home.start(wide), home.start(wide));
        home.agent("api", EventKind.WAITING).agent("web", EventKind.PROMPT, EventKind.DONE);
        bands.forEach(band ->
                assertThat(band.wake().pass(Duration.ofSeconds(3)).caption()).doesNotContain("level"));
        assertThat(home.services.savedPets().get("plink").growth().experience()).isEqualTo(Levels.experienceFor(5) + 9);

        home.agent("api", EventKind.IDLE);
        bands.forEach(band -> assertThat(band.wake().caption()).contains("reached level 5"));
        assertThat(bands.get(0).pass(Duration.ofSeconds(7)).caption()).doesNotContain("level");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void itEvolvesOnlyWhenToldAndEveryBandShowsThat(boolean inText) throws IOException {
        saveExperience(Levels.experienceFor(16));
        home.services.savedPets().update("plink", pet -> pet.named("", ""));
        HostCapabilities host = VirtualBand.hostWith(
                new Viewport(160, 5, inText ? CellSize.inText(Glyphs.QUADRANTS) : new CellSize(9, 18)),
                HostCapabilities.Feature.NOTICES);
        VirtualBand other = home.start(host, "pet", "plink");
        VirtualBand band = home.start(host).pass(Duration.ofSeconds(30));
        assertThat(band.caption()).contains("ready to evolve");

        Optional<Placed> oldPortrait = band.scene().picture(Placed.PORTRAIT);
        band.notices.clear();
        band.type("evolve");
        other.wake();

        Pixels startled = TestArt.plink().portrait(Face.STARTLED).orElseThrow();
        Set<Pixels> shapes = new HashSet<>();
        for (int frame = 1; frame * 100L < Morph.REVEAL_MILLIS; frame++) {
            band.pass(Duration.ofMillis(100));
            for (VirtualBand each : List.of(band, other.send())) {
                assertThat(each.caption()).contains("Plink · evolving").doesNotContain("Glockadillo", "idle");
                assertThat(each.scene().picture(Placed.PORTRAIT).isPresent()).isEqualTo(oldPortrait.isPresent());
                each.scene()
                        .picture(Placed.PORTRAIT)
                        .ifPresent(portrait -> assertThat(portrait.picture()
                                        .figure()
                                        .layers()
                                        .get(0)
                                        .art())
                                .isEqualTo(startled));
            }
            if (frame >= 15) {
                shapes.add(petIn(band));
            }
        }
        assertThat(band.notices).isEmpty();
        assertThat(shapes).hasSizeGreaterThan(3).allMatch(shape -> coloursIn(shape) == 1);

        assertThat(coloursIn(petIn(band.pass(Duration.ofSeconds(1))))).isGreaterThan(5);
        assertThat(band.caption()).contains("Congratulations! Plink is now Glockadillo.");
        assertThat(band.notices).containsExactly("Plink has evolved into Glockadillo. 'evolve undo' takes that back.");
        assertThat(band.pass(Duration.ofSeconds(8)).caption()).isEqualTo("Glockadillo · idle");
    }

    @Test
    void aWaitEndsTheCeremonyAtOnceAndTheAnswerStillComes() throws IOException {
        saveExperience(Levels.experienceFor(16));
        VirtualBand band = home.start(VirtualBand.SHOWN).type("evolve").pass(Duration.ofSeconds(2));

        home.agent("api", EventKind.WAITING);

        assertThat(band.wake().caption()).contains("! waiting").doesNotContain("evolv", "Something");
        assertThat(coloursIn(petIn(band))).isGreaterThan(5);
        assertThat(band.notices).singleElement().asString().contains("has evolved");
    }

    @Test
    void aScriptThatEndsItsInputGetsTheAnswerWithoutTheCeremony() throws IOException {
        saveExperience(Levels.experienceFor(16));
        VirtualBand band = home.start(VirtualBand.SHOWN).type("evolve").send(new Message.InputEnded());

        assertThat(band.notices).singleElement().asString().contains("has evolved");
        assertThat(band.band.isOver()).isTrue();
    }

    @Test
    void aGrownPetShowsItsRibbonOverTheFlagAndOnItsCard() throws IOException {
        saveExperience(Levels.experienceFor(43));
        VirtualBand band = home.start(VirtualBand.SHOWN);
        home.agent("api", EventKind.PROMPT, EventKind.DONE);

        List<Figure.Layer> layers = band.wake()
                .scene()
                .picture(Placed.PET)
                .orElseThrow()
                .picture()
                .figure()
                .layers();
        assertThat(layers)
                .map(Figure.Layer::art)
                .contains(
                        new Icons(false).ribbon(Ribbon.atLevel(43).orElseThrow().colour()));
        assertThat(band.type("card").notices).contains("Ribbons: Violet ★★★");
    }

    @Test
    void aBerryAppearsAndAnyPetGoesToIt() throws IOException {
        for (String pet : List.of("plink", home.pet("Box").toString())) {
            VirtualBand band = home.start(VirtualBand.SHOWN, "pet", pet, "seed", "1");
            Placed before = band.scene().picture(Placed.PET).orElseThrow();
            assertThat(band.type("feed")
                            .scene()
                            .picture(Placed.PET)
                            .orElseThrow()
                            .picture()
                            .figure()
                            .layers())
                    .hasSize(before.picture().figure().layers().size() + 1);

            boolean arrived = false;
            for (int frame = 0; frame < 80; frame++) {
                Placed now = band.pass(Duration.ofMillis(100))
                        .scene()
                        .picture(Placed.PET)
                        .orElseThrow();
                VirtualBand.assertNothingOverlaps(band.scene(), VirtualBand.VIEWPORT.columns());
                arrived |= now.column() > before.column()
                        && now.picture().columns() == before.picture().columns();
            }
            assertThat(arrived).isTrue();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"undo", "plink"})
    void inAPartyItIsTheEvolvedPetThatGoesBack(String word) throws IOException {
        saveExperience(Levels.experienceFor(16));
        home.agent("api", EventKind.START).agent("web", EventKind.START);
        VirtualBand party = home.start(VirtualBand.hostWith(
                        VirtualBand.VIEWPORT, HostCapabilities.Feature.PARTY, HostCapabilities.Feature.NOTICES))
                .type("pet " + home.pet("Box") + " for api");
        assertThat(party.type("evolve").pass(Duration.ofSeconds(6)).type("evolve " + word).notices)
                .last()
                .isEqualTo("Bit is Plink again.");
    }

    @Test
    void aLoadThatIsOvertakenByAnEvolutionMakesNoSecondPet() throws IOException {
        saveExperience(Levels.experienceFor(16));
        home.configure(Setting.PET, home.pet("Box").toString());
        VirtualBand slow = home.start(VirtualBand.SHOWN).hold("load");
        home.configure(Setting.PET, "plink");
        slow.wake();
        home.start(VirtualBand.SHOWN).type("evolve");

        assertThat(slow.release().wake().type("poke").type("card").notices).contains("Bit the Glockadillo");
        assertThat(home.services.savedPets().all()).doesNotContainKey("plink#2");
    }

    @Test
    void aBandKeepsToThePetOfItsFlagAfterAnEvolution() throws IOException {
        saveExperience(Levels.experienceFor(16));
        VirtualBand band = home.start(VirtualBand.SHOWN, "pet", "plink");

        assertThat(band.type("evolve").type("set style crystal").type("card").notices)
                .contains("Bit the Glockadillo");
        assertThat(home.services.savedPets().all()).containsOnlyKeys("plink");
    }

    @Test
    void growthResumesAfterOneStartWithTheClockAYearAhead() {
        home.clock.sleep(Duration.ofDays(365));
        home.start(VirtualBand.SHOWN).band.close();
        home.clock.sleep(Duration.ofDays(-365));

        home.start(VirtualBand.SHOWN).band.close();
        home.clock.sleep(Duration.ofDays(2));
        home.start(VirtualBand.SHOWN).band.close();

        assertThat(home.services.savedPets().get("plink").growth().experience()).isEqualTo(80);
        assertThat(home.start(VirtualBand.SHOWN).type("card").notices)
                .anyMatch(line -> line.startsWith("Together for 2 days"));
    }
}
