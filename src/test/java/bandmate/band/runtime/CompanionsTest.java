package bandmate.band.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.agent.model.EventKind;
import bandmate.band.host.HostCapabilities;
import bandmate.terminal.scene.CellSize;
import bandmate.terminal.scene.Glyphs;
import bandmate.terminal.scene.Placed;
import bandmate.terminal.scene.Viewport;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompanionsTest {
    private VirtualHome home;

    @BeforeEach
    void setUp(@TempDir Path folder) {
        home = new VirtualHome(folder).agent("web", EventKind.PROMPT);
    }

    private VirtualBand start(int columns, CellSize cell, HostCapabilities.Feature feature, String... flags) {
        return home.start(
                        VirtualBand.hostWith(new Viewport(columns, cell.defaultRows(), cell), feature),
                        Stream.concat(Stream.of(flags), Stream.of("seed", "1")).toArray(String[]::new))
                .pass(Duration.ofSeconds(20));
    }

    private static List<Placed> companionsIn(VirtualBand band) {
        return band.scene().pictures().stream()
                .filter(placed -> placed.id().contains("companion"))
                .toList();
    }

    private void startSubagents(int count) {
        IntStream.range(0, count).forEach(id -> home.subagent("web", "s" + id, EventKind.SUBAGENT_START));
    }

    @Test
    void eachSubagentHasOneAndPastSixTheyAreCounted() {
        VirtualBand band = start(140, new CellSize(9, 18), HostCapabilities.Feature.COMPANIONS);
        startSubagents(8);
        assertThat(companionsIn(band.wake().pass(Duration.ofSeconds(2)))).hasSize(6);
        assertThat(band.caption()).contains("+2");

        IntStream.range(0, 3).forEach(id -> home.subagent("web", "s" + id, EventKind.SUBAGENT_STOP));
        assertThat(companionsIn(band.wake().pass(Duration.ofSeconds(3)))).hasSize(5);
        assertThat(band.caption()).doesNotContain("+");
    }

    @Test
    void oneThatFailedStaysSlumpedAfterTheOtherHasRunBack() {
        VirtualBand band = start(100, new CellSize(9, 18), HostCapabilities.Feature.COMPANIONS);
        startSubagents(2);
        band.wake().pass(Duration.ofSeconds(2));
        home.subagent("web", "s0", EventKind.SUBAGENT_STOP)
                .subagent("web", "s1", EventKind.SUBAGENT_STOP)
                .subagent("web", "s1", EventKind.FAILED);

        assertThat(companionsIn(band.wake().pass(Duration.ofSeconds(2))))
                .map(Placed::id)
                .containsExactly("pet-companion1");
        assertThat(companionsIn(band.pass(Duration.ofSeconds(3)))).isEmpty();
    }

    @Test
    void anOlderHostStillGetsOnePicture() {
        startSubagents(2);
        assertThat(companionsIn(start(100, new CellSize(9, 18), HostCapabilities.Feature.NOTICES)))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"60, false, off", "200, false, off", "100, true, off", "200, true, on"})
    void theyNeverShareACellWithAnything(int columns, boolean inText, String calm) {
        VirtualBand band = start(
                columns,
                inText ? CellSize.inText(Glyphs.QUADRANTS) : new CellSize(9, 18),
                HostCapabilities.Feature.PARTY,
                "calm",
                calm);
        List<EventKind> kinds =
                List.of(EventKind.SUBAGENT_START, EventKind.SUBAGENT_START, EventKind.SUBAGENT_STOP, EventKind.FAILED);
        SplittableRandom random = new SplittableRandom(columns);
        int seen = 0;
        for (int change = 0; change < 150; change++) {
            home.subagent("web", "s" + random.nextInt(9), kinds.get(random.nextInt(kinds.size())));
            home.agent("api", change % 50 < 25 ? EventKind.END : EventKind.PROMPT);
            band.wake();
            for (int frame = random.nextInt(8); frame > 0; frame--) {
                VirtualBand.assertNothingOverlaps(
                        band.pass(Duration.ofMillis(100)).scene(), columns);
                seen += companionsIn(band).size();
            }
        }
        assertThat(seen).isPositive();
    }

    @Test
    void oneThatIsSlumpedDoesNotStandForOneThatWorks() {
        VirtualBand band = start(140, new CellSize(9, 18), HostCapabilities.Feature.COMPANIONS);
        startSubagents(8);
        band.wake().pass(Duration.ofSeconds(2));
        home.subagent("web", "s0", EventKind.SUBAGENT_STOP).subagent("web", "s0", EventKind.FAILED);
        assertThat(band.wake().pass(Duration.ofSeconds(2)).caption()).contains("+2");
    }
}
