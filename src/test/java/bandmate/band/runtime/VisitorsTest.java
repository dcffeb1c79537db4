package bandmate.band.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.agent.model.Activity;
import bandmate.agent.model.EventKind;
import bandmate.band.host.HostCapabilities;
import bandmate.band.host.Message;
import bandmate.pet.figure.Icons;
import bandmate.pet.model.Emote;
import bandmate.terminal.scene.CellSize;
import bandmate.terminal.scene.Figure;
import bandmate.terminal.scene.Glyphs;
import bandmate.terminal.scene.Placed;
import bandmate.terminal.scene.Text;
import bandmate.terminal.scene.Viewport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class VisitorsTest {
    private static final CellSize PIXELS = new CellSize(9, 18);
    private VirtualHome home;

    @BeforeEach
    void setUp(@TempDir Path folder) {
        home = new VirtualHome(folder).agent("api", EventKind.START);
    }

    private VirtualBand start(int columns, CellSize cell, String... flags) {
        return home.start(
                VirtualBand.hostWith(
                        new Viewport(columns, cell.defaultRows(), cell),
                        HostCapabilities.Feature.COMPANIONS,
                        HostCapabilities.Feature.NOTICES),
                Stream.concat(Stream.of("session", "api", "seed", "1"), Stream.of(flags))
                        .toArray(String[]::new));
    }

    private static List<Placed> visitorsIn(VirtualBand band) {
        return band.scene().pictures().stream()
                .filter(placed -> placed.id().startsWith("visitor"))
                .toList();
    }

    private static VirtualBand later(VirtualBand band) {
        return band.wake().pass(Duration.ofSeconds(3));
    }

    @Test
    void theCaptionNamesTheWaitAtOnceAndThePetWalksInAndLeavesWhenItIsAnswered() {
        VirtualBand band = start(100, PIXELS).pass(Duration.ofSeconds(5));
        Text name = band.scene().texts().get(0);

        home.send("web", EventKind.WAITING, "Bash");
        assertThat(band.wake().caption()).contains("! web needs permission");
        assertThat(visitorsIn(band)).isEmpty();

        Placed visitor = visitorsIn(later(band)).get(0);
        assertThat(visitor.picture().figure().layers())
                .map(Figure.Layer::art)
                .contains(new Icons(false).of(Emote.ALERT));
        assertThat(band.scene().texts())
                .contains(name)
                .anyMatch(text -> text.content().equals("! web") && text.column() >= visitor.column());
        assertThat(band.view.activity()).as("its own agent's").isEqualTo(Activity.IDLE);

        home.agent("web", EventKind.WORKING);
        assertThat(band.wake().caption()).doesNotContain("web");
        assertThat(visitorsIn(band)).hasSize(1);
        assertThat(visitorsIn(later(band))).isEmpty();
    }

    @Test
    void aVisitorThatIsLeavingTurnsBackForTheNextWait() {
        home.agent("web", EventKind.WAITING);
        VirtualBand band = later(start(100, PIXELS));
        String id = visitorsIn(band).get(0).id();
        home.agent("web", EventKind.WORKING);
        band.wake().pass(Duration.ofMillis(800));
        home.agent("web", EventKind.WAITING);

        assertThat(visitorsIn(later(band))).map(Placed::id).containsExactly(id);
    }

    @Test
    void theVisitorIsTheAgentsOwnMemberOfTheTeam() throws IOException {
        VirtualBand band = start(100, PIXELS, "calm", "on").type("team add " + home.pet("Box"));
        home.agent("web", EventKind.START, EventKind.WAITING);
        band.hold("load").wake();
        assertThat(visitorsIn(band)).as("no stand-in").isEmpty();

        assertThat(visitorsIn(band.release())
                        .get(0)
                        .picture()
                        .figure()
                        .layers()
                        .get(1)
                        .art()
                        .width())
                .as("the box")
                .isEqualTo(4);
    }

    @Test
    void calmPlacesItWithNoWalkAndAClickJumps() {
        VirtualBand band = start(100, PIXELS, "calm", "on");
        home.agent("far", EventKind.WAITING);
        Placed visitor = visitorsIn(band.wake()).get(0);

        band.send(new Message.Pointer(1, visitor.column() + visitor.picture().columns() / 2.0, true));
        assertThat(band.notices).containsExactly("far is far away");
        home.agent("far", EventKind.WORKING);
        assertThat(visitorsIn(band.wake())).isEmpty();
    }

    @Test
    void withNoRoomOrNoCompanionsTheCaptionDoesTheJob() {
        home.agent("web", EventKind.WAITING);

        assertThat(List.of(start(40, PIXELS), home.start(VirtualBand.SHOWN, "session", "api")))
                .allSatisfy(band -> {
                    assertThat(visitorsIn(later(band))).isEmpty();
                    assertThat(band.caption()).contains("! web");
                });
    }

    @ParameterizedTest
    @ValueSource(strings = {"lively", "drives", "utility"})
    void thePetWakesAndStaysAwakeWhileAnyoneWaits(String brain) throws IOException {
        Path trace = home.folder.resolve("trace");
        VirtualBand band = start(100, PIXELS, "brain", brain, "trace", trace.toString());
        for (int step = 0; step < 2_000 && !lastLineOf(trace).contains("\"sleep\""); step++) {
            band.pass(Duration.ofSeconds(10));
        }
        assertThat(lastLineOf(trace)).contains("\"sleep\"");
        long before = Files.readAllLines(trace).size();

        home.agent("web", EventKind.WAITING);
        band.wake().pass(Duration.ofMinutes(30));
        assertThat(Files.readAllLines(trace).stream().skip(before))
                .isNotEmpty()
                .noneMatch(line -> line.contains("\"sleep\""));
    }

    private static String lastLineOf(Path file) throws IOException {
        List<String> lines = Files.readAllLines(file);
        return lines.get(lines.size() - 1);
    }

    @ParameterizedTest
    @CsvSource({"80, false", "140, false", "80, true", "140, true"})
    void nothingOverlapsAndEveryWaitIsShownAsAgentsComeAndGo(int columns, boolean inText) {
        VirtualBand band = start(columns, inText ? CellSize.inText(Glyphs.QUADRANTS) : PIXELS);
        RandomGenerator random = new SplittableRandom(columns);
        Set<String> waiting = new HashSet<>();
        int most = 0;
        for (int step = 0; step < 400; step++) {
            if (random.nextInt(6) == 0) {
                String agent = List.of("api", "web", "cli", "db").get(random.nextInt(4));
                home.agent(agent, waiting.add(agent) || !waiting.remove(agent) ? EventKind.WAITING : EventKind.WORKING);
            }
            VirtualBand.assertNothingOverlaps(
                    band.wake().pass(Duration.ofMillis(150)).scene(), columns);
            assertThat(band.scene().picture(Placed.PET)).isPresent();
            assertThat(band.caption().contains("!")).isEqualTo(!waiting.isEmpty());
            most = Math.max(most, visitorsIn(band).size());
        }
        assertThat(most).isPositive();
    }
}
