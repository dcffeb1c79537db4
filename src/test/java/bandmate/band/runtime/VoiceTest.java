package bandmate.band.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.agent.model.AgentCue;
import bandmate.agent.model.CueKind;
import bandmate.agent.model.EventKind;
import bandmate.agent.model.Task;
import bandmate.agent.tracking.AgentTracker;
import bandmate.band.host.HostCapabilities;
import bandmate.band.host.Message;
import bandmate.base.Words;
import bandmate.pet.voice.Line;
import bandmate.pet.voice.Occasions;
import bandmate.pet.voice.Topic;
import bandmate.pet.voice.VoiceHistory;
import bandmate.rig.FakeProcesses;
import bandmate.terminal.scene.CellSize;
import bandmate.terminal.scene.Scene;
import bandmate.terminal.scene.Viewport;
import java.nio.file.Path;
import java.time.Duration;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class VoiceTest {
    private VirtualHome home;

    @BeforeEach
    void setUp(@TempDir Path folder) {
        home = new VirtualHome(folder);
    }

    private VirtualBand start(HostCapabilities host, String... flags) {
        return home.start(
                host,
                Stream.concat(Stream.of("voice", "true"), Stream.of(flags)).toArray(String[]::new));
    }

    private static String lineIn(VirtualBand band) {
        String line = band.view.caption().aside();
        assertThat(band.caption()).contains(line);
        return line;
    }

    private static Optional<Topic> topicIn(VirtualBand band) {
        String line = lineIn(band);
        return Line.all().stream()
                .filter(each -> each.template().replace("{name}", "Plink").equals(line.replaceAll("\\b7\\b", "{days}")))
                .map(Line::topic)
                .findFirst();
    }

    @ParameterizedTest
    @EnumSource(names = {"POKE", "STROKE", "FEED"})
    void everyTouchGetsALineThatStaysLongEnoughToRead(Topic touch) {
        VirtualBand band = start(VirtualBand.SHOWN);
        List<String> lines = new ArrayList<>();
        for (int count = 0; count < 30; count++) {
            assertThat(topicIn(band.type(Words.of(touch)))).contains(touch);
            lines.add(lineIn(band));
        }

        assertThat(lines.subList(0, 12)).doesNotHaveDuplicates();
        assertThat(lineIn(band.pass(Duration.ofSeconds(7)))).isEqualTo(lines.get(29));
        assertThat(lineIn(band.pass(Duration.ofSeconds(7)))).isEmpty();
    }

    @Test
    void aTouchIsAnsweredByANoticeWhereTheCaptionHasNoRoom() {
        VirtualBand band =
                start(VirtualBand.hostWith(VirtualBand.VIEWPORT.captionOnly(), HostCapabilities.Feature.NOTICES));

        assertThat(band.type("poke").notices).singleElement().asString().contains("Plink");
        assertThat(band.caption()).doesNotContain(band.notices.get(0));
    }

    @ParameterizedTest
    @CsvSource({"voice, false", "calm, true", "brain, drives"})
    void itCanBeSilenced(String setting, String value) {
        VirtualBand band = start(VirtualBand.SHOWN, setting, value);

        assertThat(lineIn(band.type("poke"))).isEmpty();
        band.pass(Duration.ofMinutes(11));
        assertThat(band.notices).isEmpty();
        assertThat(VoiceHistory.beside(home.services.savedPets()).path()).doesNotExist();
    }

    @Test
    void linesFollowWhatHappened() {
        VirtualBand band = start(VirtualBand.SHOWN);
        home.agent("api", EventKind.PROMPT, EventKind.FAILED, EventKind.FAILED);
        assertThat(topicIn(band.wake())).isEmpty();
        home.agent("api", EventKind.FAILED);
        assertThat(topicIn(band.wake())).contains(Topic.THIRD_FAILURE);

        band.pass(Duration.ofMinutes(6));
        home.agent("api", EventKind.DONE);
        assertThat(lineIn(band.wake())).startsWith("Plink used");
        assertThat(topicIn(band.pass(Duration.ofSeconds(10)))).contains(Topic.LONG_TURN);

        band.pass(Duration.ofMinutes(1));
        home.clock.sleep(Duration.ofHours(13));
        band.send();
        home.agent("api", EventKind.PROMPT);
        assertThat(topicIn(band.wake())).contains(Topic.RETURN);
    }

    @Test
    void aLateNightAndAnAnniversaryGetALine() {
        start(VirtualBand.SHOWN).pass(Duration.ofSeconds(2)).band.close();
        home.clock.sleep(Duration.ofDays(7));
        VirtualBand band = start(VirtualBand.SHOWN);
        assertThat(topicIn(band)).contains(Topic.RETURN);
        assertThat(topicIn(band.pass(Duration.ofSeconds(303)))).contains(Topic.ANNIVERSARY);

        ZonedDateTime night = home.clock.instant().atZone(ZoneOffset.UTC).withHour(1);
        home.agent("api", EventKind.START);
        AgentTracker tracker = new AgentTracker(new FakeProcesses(), Map.of());
        home.services.inbox().reader().drain(tracker::recall);
        tracker.catchUp(home.clock.instant());
        AgentCue prompt =
                new AgentCue(tracker.agents().get(0), CueKind.PROMPT, "", night.toInstant(), "", Task.THINKING, "");
        assertThat(new Occasions(night.toInstant()).notice(prompt, night)).contains(Topic.LATE_NIGHT);
        assertThat(new Occasions(night.toInstant()).notice(prompt, night.minusHours(3)))
                .isEmpty();
    }

    @Test
    void onlyOneBandSpeaksAndNeverOneThatIsOutOfFocus() {
        VirtualBand unfocused = start(VirtualBand.SHOWN).send(new Message.FocusChanged(false));
        List<VirtualBand> bands = List.of(unfocused, start(VirtualBand.SHOWN), start(VirtualBand.SHOWN));

        home.agent("api", EventKind.PROMPT, EventKind.FAILED, EventKind.FAILED, EventKind.FAILED);

        assertThat(bands).map(band -> topicIn(band.wake()).isPresent()).containsExactly(false, true, false);
    }

    @Test
    void aLineGivesWayToAnyWaitAndNoneBeginsDuringIt() {
        home.agent("api", EventKind.START);
        VirtualBand band = start(VirtualBand.SHOWN, "session", "api").type("poke");

        home.agent("web", EventKind.WAITING)
                .agent("api", EventKind.PROMPT, EventKind.FAILED, EventKind.FAILED, EventKind.FAILED);

        assertThat(lineIn(band.wake())).isEmpty();
        assertThat(lineIn(band.pass(Duration.ofSeconds(302)))).isEmpty();
    }

    @Test
    void aPartyKeepsEveryCreatureAndLabelWhileOneOfThemHasALine() {
        for (int columns = 40; columns < 130; columns += 9) {
            home.agent("api", EventKind.START).agent("web", EventKind.START).agent("cli", EventKind.START);
            VirtualBand party = start(VirtualBand.hostWith(
                    new Viewport(columns, 5, new CellSize(9, 18)),
                    HostCapabilities.Feature.PARTY,
                    HostCapabilities.Feature.NOTICES));
            Scene before = party.scene();

            Scene after = party.type("poke web").pass(Duration.ofSeconds(2)).scene();

            assertThat(after.pictures()).hasSameSizeAs(before.pictures());
            assertThat(after.words()).contains(before.words().split(" ", 0));
            assertThat(lineIn(party) + party.notices).contains("Plink");
            VirtualBand.assertNothingOverlaps(after, columns);
        }
    }
}
