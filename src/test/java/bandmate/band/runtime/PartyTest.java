package bandmate.band.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.agent.model.EventKind;
import bandmate.band.host.HostCapabilities;
import bandmate.band.host.Message;
import bandmate.band.layout.Placement;
import bandmate.pet.catalog.PetRequest;
import bandmate.pet.catalog.Style;
import bandmate.rig.Home;
import bandmate.settings.ProjectPets;
import bandmate.terminal.scene.CellSize;
import bandmate.terminal.scene.Glyphs;
import bandmate.terminal.scene.Placed;
import bandmate.terminal.scene.Text;
import bandmate.terminal.scene.Viewport;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PartyTest {
    private static final List<String> SIX = List.of("web", "api", "docs", "infra", "mobile", "cli");
    private static final CellSize PIXELS = new CellSize(9, 18);
    private VirtualHome home;

    @BeforeEach
    void setUp(@TempDir Path folder) {
        home = new VirtualHome(folder);
    }

    private VirtualBand start(int columns, CellSize cell, String... flags) {
        return home.start(
                VirtualBand.hostWith(
                        new Viewport(columns, cell.defaultRows(), cell),
                        HostCapabilities.Feature.PARTY,
                        HostCapabilities.Feature.NOTICES),
                flags);
    }

    private static List<Placed> creaturesIn(VirtualBand band) {
        return band.scene().pictures().stream()
                .filter(placed -> !placed.id().equals(Placed.PORTRAIT))
                .toList();
    }

    private static Text labelOf(String agent, VirtualBand band) {
        return band.scene().texts().stream()
                .filter(text -> text.subject().equals(agent))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void eachAgentHasACreatureALabelAndALifeOfItsOwn() throws IOException {
        home.agent("web", EventKind.PROMPT).agent("api", EventKind.START).agent("docs", EventKind.WAITING);
        Path trace = home.folder.resolve("trace");
        VirtualBand band =
                start(120, PIXELS, "seed", "1", "trace", trace.toString()).pass(Duration.ofMinutes(1));

        assertThat(creaturesIn(band)).hasSize(3);
        assertThat(band.scene().texts())
                .map(Text::content)
                .containsExactlyInAnyOrder("web working 1m", "api", "! docs is waiting 1m");
        assertThat(labelOf("docs", band).style()).isEqualTo(Text.Style.URGENT);
        assertThat(Home.trace(trace).stream()
                        .filter(line -> line.has("session"))
                        .collect(Collectors.toMap(
                                line -> line.path("session").asText(),
                                line -> line.path("activity").asText(),
                                (earlier, later) -> later)))
                .isEqualTo(Map.of("web", "working", "api", "idle", "docs", "waiting"));
    }

    @Test
    void aHostThatCannotShowAPartyGetsOnePetAndAllTheNews() {
        home.agent("web", EventKind.PROMPT).agent("api", EventKind.DONE).agent("docs", EventKind.WAITING);
        VirtualBand band = home.start(VirtualBand.hostWith(new Viewport(160, 4, PIXELS)));

        assertThat(creaturesIn(band)).hasSize(1);
        assertThat(band.caption()).contains("! docs is waiting", "api done", "+1");
    }

    @Test
    void aNewcomerWalksInAndOneThatEndsWalksOut() {
        home.agent("web", EventKind.START).agent("api", EventKind.START);
        VirtualBand band = start(120, PIXELS, "seed", "1").pass(Duration.ofSeconds(5));

        home.agent("docs", EventKind.START);
        assertThat(creaturesIn(band.wake())).as("while the others make room").hasSize(2);
        assertThat(creaturesIn(band.pass(Duration.ofSeconds(2)))).hasSize(3);

        home.agent("web", EventKind.END);
        assertThat(creaturesIn(band.wake().pass(Duration.ofMillis(600)))).hasSize(3);
        assertThat(creaturesIn(band.pass(Duration.ofSeconds(2)))).hasSize(2);
        assertThat(band.caption()).isEqualTo("api docs");
    }

    @Test
    void thoseThatDoNotFitAreCountedAndNeverOneThatWaits() {
        SIX.forEach(agent -> home.agent(agent, EventKind.PROMPT));
        VirtualBand band = start(50, PIXELS);
        int shown = creaturesIn(band).size();
        assertThat(shown).isBetween(2, 5);
        assertThat(band.caption()).contains("+" + (SIX.size() - shown));

        for (String agent : SIX) {
            home.agent(agent, EventKind.WAITING);
            assertThat(labelOf(agent, band.wake().pass(Duration.ofSeconds(2))).content())
                    .startsWith("! " + agent);
            home.agent(agent, EventKind.WORKING);
        }
    }

    @ParameterizedTest
    @CsvSource({"40, false", "80, false", "200, false", "40, true", "80, true", "200, true"})
    void whateverTheAgentsDoNothingIsHiddenAndTheRowsStayTheSame(int columns, boolean inText) throws IOException {
        CellSize cell = inText ? CellSize.inText(Glyphs.QUADRANTS) : PIXELS;
        ProjectPets.beside(home.config())
                .change("/src/api", Optional.of(PetRequest.typed(home.pet("Box").toString(), Style.SKY)));
        VirtualBand band = start(columns, cell, "seed", "1");
        List<EventKind> kinds = List.of(
                EventKind.START, EventKind.PROMPT, EventKind.WAITING, EventKind.DONE, EventKind.END, EventKind.END);
        SplittableRandom random = new SplittableRandom(columns);
        Set<String> waiting = new HashSet<>();

        for (int change = 0; change < 120; change++) {
            String agent = SIX.get(random.nextInt(SIX.size()));
            EventKind kind = kinds.get(random.nextInt(kinds.size()));
            home.agent(agent, kind);
            if (kind == EventKind.WAITING) {
                waiting.add(agent);
            } else if (kind != EventKind.START) {
                waiting.remove(agent);
            }
            band.wake();
            for (int frame = 0, frames = random.nextInt(30); frame < frames; frame++) {
                VirtualBand.assertNothingOverlaps(
                        band.pass(Duration.ofMillis(70)).scene(), columns);
                assertThat(band.scene().rows()).isEqualTo(cell.defaultRows());
                if (kind != EventKind.WAITING || 70L * frame > Placement.CROSSING_MILLIS) {
                    assertThat(band.caption().contains("!"))
                            .as("a wait shows in '%s'", band.caption())
                            .isEqualTo(!waiting.isEmpty());
                }
            }
        }
    }

    @Test
    void aClickOnALabelOrACreatureGoesToItsAgent() {
        home.agent("web", EventKind.DONE).agent("api", EventKind.DONE).agent("far", EventKind.DONE);
        VirtualBand band = start(120, PIXELS, "calm", "on");
        Text label = labelOf("api", band);

        band.send(new Message.Pointer(label.row(), label.column(), true));
        assertThat(band.caption()).contains("web done", "far done").doesNotContain("api done");

        Text far = labelOf("far", band);
        band.send(new Message.Pointer(1, (far.column() + far.endColumn()) / 2.0, true));
        assertThat(band.notices).containsExactly("far is far away");
    }

    @Test
    void aTouchCanNameOneCreature() {
        home.agent("web", EventKind.DONE).agent("api", EventKind.DONE);

        assertThat(start(120, PIXELS).type("stroke api").caption())
                .contains("web done")
                .doesNotContain("api done");
    }

    @Test
    void neighboursAtLeisureNapSideBySideNowAndThen() throws IOException {
        home.agent("web", EventKind.START).agent("api", EventKind.START);
        Path trace = home.folder.resolve("trace");
        VirtualBand band = start(160, PIXELS, "seed", "1", "trace", trace.toString());
        boolean together = false;
        for (int look = 0; look < 140 && !together; look++) {
            List<Placed> pair = creaturesIn(band.pass(Duration.ofSeconds(10)));
            Map<String, String> states = new HashMap<>();
            Home.trace(trace)
                    .forEach(line -> states.put(
                            line.path("session").asText(), line.path("state").asText()));
            together = pair.get(1).column() - pair.get(0).endColumn() <= 2
                    && "sleep".equals(states.get("web"))
                    && "sleep".equals(states.get("api"));
        }
        assertThat(together).isTrue();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void moreAgentsNeverMeanFewerPets(boolean inText) {
        List<VirtualBand> bands = IntStream.of(45, 60, 79, 100)
                .mapToObj(columns -> start(columns, inText ? CellSize.inText(Glyphs.QUADRANTS) : PIXELS, "calm", "on"))
                .toList();
        Map<VirtualBand, Integer> shown = new HashMap<>();
        for (int count = 1; count <= 10; count++) {
            home.agent("job" + count, count % 3 == 0 ? EventKind.WAITING : EventKind.PROMPT);
            for (VirtualBand band : bands) {
                int pets = creaturesIn(band.wake()).size();
                assertThat(pets).isGreaterThanOrEqualTo(shown.getOrDefault(band, 0));
                assertThat(band.caption().contains("+")).as(band.caption()).isEqualTo(pets < count);
                VirtualBand.assertNothingOverlaps(band.scene(), 100);
                shown.put(band, pets);
            }
        }
    }

    @Test
    void jumpGoesOnlyToAnAgentThatNeedsTheUserUnlessOneIsNamed() {
        home.agent("far", EventKind.PROMPT).agent("web", EventKind.START);
        VirtualBand band = start(120, PIXELS).type("jump").type("jump far");
        home.agent("far", EventKind.DONE);

        assertThat(band.wake().type("jump").notices)
                .containsExactly(
                        "No agent needs you. 'jump LABEL' goes to any of them.", "far is far away", "far is far away");
    }

    @Test
    void aSpokenLineLeavesWithItsPet() {
        home.agent("api", EventKind.START).agent("web", EventKind.START).agent("cli", EventKind.START);
        VirtualBand band = start(160, PIXELS, "voice", "on").type("poke web").pass(Duration.ofSeconds(1));
        assertThat(band.view.caption().aside()).isNotEmpty();

        home.agent("web", EventKind.END);
        assertThat(band.wake().pass(Duration.ofMillis(200)).view.caption().aside())
                .isEmpty();
    }

    @Test
    void anAgentThatComesBackWhileItsCreatureWalksOutIsShownOnce() {
        home.agent("web", EventKind.START).agent("api", EventKind.START).agent("docs", EventKind.START);
        VirtualBand band = start(160, PIXELS, "seed", "1").pass(Duration.ofSeconds(5));
        home.agent("docs", EventKind.END);
        band.wake().pass(Duration.ofMillis(200));

        home.agent("docs", EventKind.START);

        assertThat(creaturesIn(band.wake().pass(Duration.ofMillis(200)))).hasSize(3);
    }
}
