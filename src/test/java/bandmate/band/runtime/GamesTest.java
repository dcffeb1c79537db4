package bandmate.band.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import bandmate.agent.model.ContextUsage;
import bandmate.agent.model.EventKind;
import bandmate.band.host.HostCapabilities;
import bandmate.band.host.Message;
import bandmate.pet.figure.Icons;
import bandmate.pet.model.Face;
import bandmate.pet.model.MoveRequest;
import bandmate.rig.TestArt;
import bandmate.terminal.image.Pixels;
import bandmate.terminal.scene.CellSize;
import bandmate.terminal.scene.Glyphs;
import bandmate.terminal.scene.Placed;
import bandmate.terminal.scene.Viewport;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GamesTest {
    private static final CellSize PIXELS = new CellSize(9, 18);
    private static final Duration FRAME = Duration.ofMillis(60);
    private VirtualHome home;

    @BeforeEach
    void setUp(@TempDir Path folder) {
        home = new VirtualHome(folder);
    }

    private VirtualBand start(CellSize cell, String... flags) {
        return home.start(
                VirtualBand.hostWith(
                        new Viewport(100, cell.defaultRows(), cell),
                        HostCapabilities.Feature.PARTY,
                        HostCapabilities.Feature.COMPANIONS,
                        HostCapabilities.Feature.NOTICES),
                Stream.concat(Stream.of("seed", "1"), Stream.of(flags)).toArray(String[]::new));
    }

    private static boolean shows(VirtualBand band, Pixels... art) {
        return band.scene().pictures().stream()
                .flatMap(placed -> placed.picture().figure().layers().stream())
                .anyMatch(layer -> List.of(art).contains(layer.art()));
    }

    private static boolean hasEffect(VirtualBand band) {
        return band.scene().pictures().stream().anyMatch(placed -> placed.id().contains("effect"));
    }

    private static boolean hasBall(VirtualBand band) {
        return shows(
                band,
                new Icons(false).ball(0),
                new Icons(false).ball(1),
                new Icons(true).ball(0),
                new Icons(true).ball(1));
    }

    /** How many frames match. Each is also checked for overlaps. */
    private static int framesOver(int seconds, VirtualBand band, Predicate<VirtualBand> matches) {
        int count = 0;
        for (long left = seconds * 1_000L; left > 0; left -= FRAME.toMillis()) {
            VirtualBand.assertNothingOverlaps(band.pass(FRAME).scene(), 100);
            count += matches.test(band) ? 1 : 0;
        }
        return count;
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aMoveIsNamedHasAnEffectAndLeavesNoTrace(boolean inText) {
        VirtualBand band =
                start(inText ? CellSize.inText(Glyphs.QUADRANTS) : PIXELS).type("move CHI");

        assertThat(band.notices).containsExactly("Plink used Chime!");
        assertThat(framesOver(
                        3, band, any -> hasEffect(band) && shows(band, new Icons(inText).particle("fairy", true))))
                .isPositive();
        assertThat(band.scene().pictures()).map(Placed::id).isSubsetOf(Placed.PET, Placed.PORTRAIT);
    }

    @Test
    void aMoveThatIsNotKnownIsRefusedWithThoseThatAre() {
        assertThat(start(PIXELS).type("move curl up").notices)
                .containsExactly("Plink does not know 'curl up'. It knows Mallet Tap and Chime.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"move chime", "ball"})
    void aGameGivesWayToAWaitAndNoneBeginsDuringItOrUnderCalm(String game) {
        Predicate<VirtualBand> plays = band -> hasEffect(band) || hasBall(band);
        home.agent("api", EventKind.START);
        VirtualBand band = start(PIXELS, "session", "api").type(game);
        assertThat(framesOver(1, band, plays)).isPositive();

        home.agent("web", EventKind.WAITING);
        assertThat(plays.test(band.wake())).isFalse();
        assertThat(framesOver(2, band.type(game), plays)).isZero();
        assertThat(band.notices).endsWith("Not now: web is waiting for you.");

        home.agent("web", EventKind.END);
        assertThat(framesOver(2, band.wake().type("calm on").type(game), plays)).isZero();
    }

    @Test
    void aShellsRequestReachesTheBandAndMakesNoAgent() {
        VirtualBand band = start(PIXELS, "voice", "on");
        home.send("", EventKind.MOVE, new MoveRequest("Ember", false).encoded());
        assertThat(framesOver(2, band.wake(), GamesTest::hasEffect)).isZero();

        home.send("", EventKind.MOVE, new MoveRequest("Ember", true).encoded());
        assertThat(band.wake().pass(FRAME).caption()).contains("Plink used");
        home.send("", EventKind.BALL, "");
        assertThat(hasBall(band.wake().type("status"))).isTrue();
        assertThat(band.notices).containsExactly("No agent is running.");
    }

    @Test
    void aLongTurnEndsWithAMoveButOnlyAFewTimesAnHour() {
        VirtualBand band = start(PIXELS, "voice", "on");
        int moves = 0;
        for (int turn = 0; turn < 20; turn++) {
            home.agent("api", EventKind.PROMPT);
            band.wake().pass(Duration.ofSeconds(177));
            home.agent("api", EventKind.DONE);
            moves += Integer.signum(framesOver(3, band.wake(), GamesTest::hasEffect));
        }
        assertThat(moves).isBetween(2, 4);
    }

    @Test
    void thePetFetchesTheBallAndBringsItBack() {
        VirtualBand band = start(PIXELS, "personality", "restless");
        int home = band.scene().picture(Placed.PET).orElseThrow().x();
        Set<Integer> distances = new TreeSet<>();
        band.type("ball");
        while (hasBall(band)) {
            distances.add(band.scene().picture(Placed.PET).orElseThrow().x() - home);
            VirtualBand.assertNothingOverlaps(band.pass(FRAME).scene(), 100);
        }
        assertThat(Collections.max(distances)).isGreaterThan(5 * 9);
        assertThat(band.scene().picture(Placed.PET).orElseThrow().x()).isCloseTo(home, within(9));
    }

    @Test
    void inAPartyTheIdlePetsRaceForItAndNoLabelIsCovered() {
        home.agent("api", EventKind.START).agent("web", EventKind.START).agent("cli", EventKind.PROMPT);
        VirtualBand band = start(PIXELS);
        Set<Long> runners = new HashSet<>();
        for (int round = 0; round < 5; round++) {
            List<Integer> before =
                    band.scene().pictures().stream().map(Placed::x).toList();
            assertThat(framesOver(
                            2,
                            band.type("ball"),
                            any -> hasBall(band) && band.scene().texts().size() == 3))
                    .isGreaterThan(30);
            runners.add(IntStream.range(0, 2)
                    .filter(i -> band.scene().pictures().get(i).x() != before.get(i))
                    .count());
            band.pass(Duration.ofSeconds(15));
        }
        assertThat(runners).contains(2L);
    }

    @Test
    void theVoiceTellsOfANewMove() {
        VirtualBand band = start(PIXELS, "voice", "on").pass(Duration.ofSeconds(2));
        home.services
                .savedPets()
                .update(
                        "plink",
                        pet -> pet.grownAs(
                                pet.withMoreTurns(30, home.clock.instant().plus(Duration.ofDays(1)))
                                        .withMoreTurns(30, home.clock.instant().plus(Duration.ofDays(2)))));

        assertThat(band.wake().pass(FRAME).caption()).containsPattern("Plink learned (Curl Up|Rolling Scale)!");
    }

    @Test
    void anOldFriendVisitsForAMinuteAndIsNeverTakenForAnAgent() throws IOException {
        home.services.savedPets().update("glockadillo", pet -> pet.withMoreTurns(1, home.clock.instant()));
        home.services.savedPets().update("0133", pet -> pet.withMoreTurns(1, home.clock.instant()));
        home.services.savedPets().update(home.pet("Tried").toString(), pet -> pet);
        home.agent("api", EventKind.START);
        VirtualBand band = start(PIXELS, "session", "api");
        Runnable awaitVisit = () -> {
            for (int step = 0;
                    step < 800
                            && !band.caption().contains("visits")
                            && !band.caption().contains("friend");
                    step++) {
                band.pass(Duration.ofSeconds(10));
            }
            assertThat(band.pass(Duration.ofSeconds(3)).scene().pictures())
                    .anyMatch(placed -> placed.id().startsWith("friend"));
        };

        awaitVisit.run();
        assertThat(band.caption()).doesNotContain("!", "Tried", "Eevee", "fetching");
        assertThat(band.pass(Duration.ofSeconds(65)).scene().pictures())
                .noneMatch(placed -> placed.id().startsWith("friend"));

        awaitVisit.run();
        home.agent("web", EventKind.WAITING);
        assertThat(band.wake().scene().pictures())
                .noneMatch(placed -> placed.id().startsWith("friend"));
    }

    @Test
    void thePortraitShowsWhatTheAgentIsGoingThrough() {
        VirtualBand band = start(PIXELS);
        Function<Face, Pixels> art = face -> TestArt.plink().portrait(face).orElseThrow();
        Map<Face, EventKind[]> causes = new LinkedHashMap<>();
        causes.put(Face.DETERMINED, new EventKind[] {EventKind.PROMPT});
        causes.put(Face.WORRIED, new EventKind[] {EventKind.WAITING});
        causes.put(Face.PAINED, new EventKind[] {EventKind.FAILED, EventKind.IDLE});

        causes.forEach((face, events) -> {
            home.agent("api", events);
            assertThat(shows(band.wake().pass(Duration.ofSeconds(5)), art.apply(face)))
                    .as("%s", face)
                    .isTrue();
        });
        home.agent("api", EventKind.PROMPT);
        band.wake()
                .send(
                        new Message.Relayed(EventKind.WORKING, "api", false),
                        new Message.Measured(ContextUsage.of(95, 0, "", 0)));
        assertThat(shows(band.pass(Duration.ofSeconds(5)), art.apply(Face.DIZZY)))
                .isTrue();
    }

    @Test
    void theDexLeavesOutAPetThatWasOnlyTried() throws IOException {
        VirtualBand band = start(PIXELS).type("pet " + home.pet("Tried")).type("pet " + home.pet("Used"));
        home.agent("api", EventKind.PROMPT, EventKind.DONE);
        band.wake()
                .type("pet glockadillo")
                .type("team add " + home.pet("Member"))
                .notices
                .clear();

        assertThat(String.join(" ", band.type("dex").notices))
                .contains("Used", "Glockadillo", "Member")
                .doesNotContain("Tried");
    }

    @Test
    void aHostWithReducedMotionIsToldWhyThereIsNoGame() {
        VirtualBand band = home.start(VirtualBand.hostWith(
                VirtualBand.VIEWPORT, HostCapabilities.Feature.NOTICES, HostCapabilities.Feature.REDUCED_MOTION));

        assertThat(band.type("ball").notices).singleElement().asString().contains("reduce motion");
    }

    @Test
    void aLargeBallStaysInsideATallBand() {
        VirtualBand band = home.start(
                VirtualBand.hostWith(new Viewport(70, 12, PIXELS), HostCapabilities.Feature.COMPANIONS),
                "seed",
                "1",
                "portrait",
                "off");

        for (int throwing = 0; throwing < 6; throwing++) {
            band.type("ball").pass(Duration.ofSeconds(2));
            assertThat(hasBall(band)).isTrue();
            VirtualBand.assertNothingOverlaps(band.scene(), 70);
            band.pass(Duration.ofSeconds(15));
        }
    }
}
