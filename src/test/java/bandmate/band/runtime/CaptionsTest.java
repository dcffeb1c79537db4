package bandmate.band.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.agent.model.ContextUsage;
import bandmate.agent.model.EventKind;
import bandmate.band.host.HostCapabilities;
import bandmate.band.host.Message;
import bandmate.terminal.scene.CellSize;
import bandmate.terminal.scene.Placed;
import bandmate.terminal.scene.Scene;
import bandmate.terminal.scene.Text;
import bandmate.terminal.scene.Viewport;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CaptionsTest {
    private VirtualHome home;

    @BeforeEach
    void setUp(@TempDir Path folder) {
        home = new VirtualHome(folder);
    }

    private VirtualBand bandOf(String session, int columns) {
        return home.start(hostOf(columns), "session", session);
    }

    private static HostCapabilities hostOf(int columns) {
        return VirtualBand.hostWith(new Viewport(columns, 4, new CellSize(9, 18)));
    }

    @Test
    void itGivesItsOwnAgentAndThenThoseThatNeedTheUser() {
        home.agent("docs", EventKind.DONE)
                .agent("ci", EventKind.FAILED, EventKind.IDLE)
                .agent("api", EventKind.PROMPT)
                .send("web", EventKind.WAITING, "Bash")
                .agent("busy", EventKind.PROMPT)
                .agent("lazy", EventKind.START);

        assertThat(bandOf("api", 200).pass(Duration.ofSeconds(125)).caption())
                .containsSubsequence("Plink · working 2m", "! web needs permission 2m", "ci failed 2m", "docs done 2m")
                .doesNotContain("busy", "lazy");
    }

    @Test
    void theTimeBesideATaskIsCalledTheTurns() {
        home.agent("api", EventKind.PROMPT);
        VirtualBand lone = bandOf("api", 120).pass(Duration.ofMinutes(2));
        home.agent("web", EventKind.START).send("api", EventKind.COMPACTING, "");
        assertThat(lone.wake().pass(Duration.ofSeconds(5)).caption()).isEqualTo("Plink · compacting · turn 2m · api");
        Viewport wide = new Viewport(160, 6, new CellSize(9, 18));
        VirtualBand party = home.start(VirtualBand.hostWith(wide, HostCapabilities.Feature.PARTY));
        assertThat(party.caption()).contains("api compacting · turn 2m");
    }

    @Test
    void clearEndsTheNamedOutcomeOrAllOfThemInEveryBand() {
        home.agent("api", EventKind.DONE)
                .agent("far", EventKind.FAILED, EventKind.IDLE)
                .agent("docs", EventKind.DONE)
                .agent("web", EventKind.WAITING);
        VirtualBand other = bandOf("api", 160);
        VirtualBand band = home.start(VirtualBand.SHOWN, "session", "api").type("clear fa");
        assertThat(other.wake().caption()).contains("docs done").doesNotContain("far");
        band.type("clear web").type("clear").type("clear");
        assertThat(other.wake().caption()).contains("! web").doesNotContain("done");
        assertThat(band.notices)
                .containsExactly(
                        "Cleared far.",
                        "Nothing to clear: web is waiting for you.",
                        "Cleared api, docs.",
                        "Nothing to clear: no agent is done or has failed.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"api", "far"})
    void aClickEndsAnOutcomeEvenWhereNoJumpIsMade(String session) {
        home.agent("api", EventKind.START).agent(session, EventKind.DONE);
        VirtualBand band = bandOf("api", 120);
        Text outcome = band.scene().texts().stream()
                .filter(text -> !text.subject().isEmpty())
                .findFirst()
                .orElseThrow();
        band.send(new Message.Pointer(outcome.row(), outcome.column() + 0.5, true));
        assertThat(bandOf("api", 120).caption()).isEqualTo("Plink · idle");
    }

    @Test
    void itIsQuietWhenNothingNeedsSaying() {
        home.agent("api", EventKind.START)
                .agent("web", EventKind.PROMPT)
                .send(
                        "api",
                        EventKind.MEASURED,
                        ContextUsage.of(69, 79, "5h", 0).encoded());
        VirtualBand band = bandOf("api", 80);

        assertThat(band.caption()).isEqualTo("Plink · idle");
        assertThat(band.pass(Duration.ofMinutes(5)).caption()).isEqualTo("Plink · idle");
    }

    @Test
    void atEveryWidthItFitsAndTheMostUrgentIsTheLastToGo() {
        home.agent("api", EventKind.PROMPT).agent("docs", EventKind.DONE).send("日本語のプロジェクト", EventKind.WAITING, "Bash");

        VirtualBand band = bandOf("api", 12);
        for (int columns = 12; columns <= 120; columns++) {
            Scene scene = band.send(new Message.Resized(hostOf(columns))).scene();
            assertThat(scene.words()).as("at %d", columns).contains("! 日");
            VirtualBand.assertNothingOverlaps(scene, columns);
        }
    }

    @Test
    void aFullAgentShowsItInEveryBandThatFollowsIt() {
        home.agent("api", EventKind.START);
        VirtualBand other = bandOf("api", 120);

        assertThat(bandOf("api", 120)
                        .send(new Message.Measured(ContextUsage.of(91, 83, "5h", 0)))
                        .caption())
                .contains("context 91%", "5h limit 83%");
        assertThat(other.wake().caption()).contains("context 91%");
        assertThat(other.send(new Message.Measured(ContextUsage.NONE)).caption())
                .isEqualTo("Plink · idle");
    }

    @Test
    void aFullAgentsPetLooksIt() {
        home.agent("api", EventKind.START);
        VirtualBand band =
                home.start(VirtualBand.SHOWN, "calm", "on", "session", "api").pass(Duration.ofSeconds(5));
        Optional<Placed> usual = band.scene().picture(Placed.PET);

        assertThat(band.send(new Message.Measured(ContextUsage.of(69, 0, "", 0)))
                        .scene()
                        .picture(Placed.PET))
                .isEqualTo(usual);
        assertThat(band.send(new Message.Measured(ContextUsage.of(70, 0, "", 0)))
                        .scene()
                        .picture(Placed.PET))
                .isNotEqualTo(usual);
    }

    @ParameterizedTest
    @ValueSource(strings = {"poke", "stroke", "jump api"})
    void aTouchOrAJumpEndsAnOutcomeInEveryBand(String typed) {
        home.agent("api", EventKind.DONE).agent("web", EventKind.START);
        VirtualBand other = bandOf("web", 120);
        assertThat(other.caption()).contains("api done");

        assertThat(bandOf("api", 120).type(typed).caption()).isEqualTo("Plink · idle");
        assertThat(other.wake().caption()).isEqualTo("Plink · idle");
    }

    @Test
    void aJumpThatCannotBeMadeGivesDirectionsAndLeavesTheOutcome() {
        home.agent("api", EventKind.START).agent("far", EventKind.DONE);
        VirtualBand band = home.start(VirtualBand.SHOWN, "session", "api").type("jump");

        assertThat(band.notices).containsExactly("far is far away");
        assertThat(band.caption()).contains("far done");
    }
}
