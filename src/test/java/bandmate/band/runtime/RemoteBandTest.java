package bandmate.band.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.agent.model.EventKind;
import bandmate.agent.remote.Links;
import bandmate.agent.remote.RemotesFile;
import bandmate.agent.remote.Request;
import bandmate.band.host.HostCapabilities;
import bandmate.settings.ProjectPets;
import bandmate.terminal.scene.CellSize;
import bandmate.terminal.scene.Viewport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Bands that follow another machine, on a virtual clock. */
class RemoteBandTest {
    private static final HostCapabilities NOTIFYING = VirtualBand.hostWith(
            new Viewport(120, 5, new CellSize(9, 18)),
            HostCapabilities.Feature.NOTICES,
            HostCapabilities.Feature.NOTIFICATIONS);

    private VirtualHome home;
    private FakeMachine box;

    @BeforeEach
    void setUp(@TempDir Path folder) {
        home = new VirtualHome(folder);
        box = home.machine;
        RemotesFile.in(home.folders()).add("box", List.of("ssh", "box"));
        box.has("web working ");
    }

    private VirtualBand start(String session) {
        return home.start(NOTIFYING, "session", session, "alert", "desktop").wake();
    }

    private static Duration seconds(int count) {
        return Duration.ofSeconds(count);
    }

    private long turns() {
        return home.services.savedPets().get("plink").turnsWatched();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 700, 1_900, 2_999, 4_100})
    void aLinkThatStallsIsUnreachableWithin15SecondsAndAWaitAlertsOnceThroughIt(int millis) {
        VirtualBand band = start("own");
        box.has("web waiting 1");
        assertThat(band.wake().pass(seconds(20).plusMillis(millis)).caption())
                .contains("! box:web needs permission 20s");

        box.cut();
        assertThat(band.pass(seconds(15)).caption())
                .contains("box unreachable, web was waiting")
                .doesNotContain("permission");
        box.restore();
        assertThat(band.pass(seconds(30)).caption()).contains("! box:web").doesNotContain("unreachable");
        assertThat(band.notifications).containsExactly("box:web needs permission");
    }

    @Test
    void thePausesBetweenAttemptsGrowToHalfAMinute() {
        box.refuse();
        start("own").pass(Duration.ofMinutes(3));

        List<Long> pauses = IntStream.range(1, box.attempts.size())
                .mapToObj(i -> Duration.between(box.attempts.get(i - 1), box.attempts.get(i))
                        .toSeconds())
                .toList();
        assertThat(pauses).hasSizeGreaterThan(6);
        for (int i = 0; i < pauses.size(); i++) {
            // An attempt is made at the first poll after its pause.
            long least = Math.min(30, 1L << i);
            assertThat(pauses.get(i)).isBetween(least, least + Links.POLL_INTERVAL.toSeconds());
        }
        assertThat(box.connections()).isZero();
    }

    @Test
    void aPetThatKeepsFailingLetsAnotherTry() {
        box.refuse();
        VirtualBand failing = start("one");
        VirtualBand other = start("two");
        while (box.attempts.size() < 6) {
            failing.pass(seconds(1));
            other.wake();
        }
        failing.pass(seconds(26));
        box.restore();
        box.has("web waiting 1");

        assertThat(other.wake().caption()).contains("! box:web");
        for (int second = 0; second < 10; second++) {
            other.pass(seconds(1));
            assertThat(failing.wake().caption()).contains("! box:web");
        }
        assertThat(box.connections()).isOne();
    }

    @Test
    void aPetThatIsStoppedLosesTheLinkToAnotherAndDoesNotKeepASecond() {
        VirtualBand stopped = start("one");
        VirtualBand other = start("two");
        assertThat(box.connections()).isOne();

        box.has("web waiting 1");
        assertThat(other.pass(seconds(15)).caption()).contains("! box:web");
        assertThat(stopped.wake().caption()).contains("! box:web");
        assertThat(box.connections()).isOne();
    }

    @Test
    void aPetThatQuitsHandsTheLinkOverWithNoGapAndTheLastEndsIt() {
        VirtualBand first = start("one");
        box.has("web waiting 1");
        first.wake();
        VirtualBand second = start("two");

        first.band.close();
        assertThat(second.wake().caption()).contains("! box:web");
        assertThat(box.connections()).isOne();
        second.band.close();
        assertThat(box.connections()).isZero();
    }

    @Test
    void aTurnCountsOnceHoweverManyBandsAndConnectionsTellOfIt() {
        VirtualBand band = start("one");
        VirtualBand other = start("two");
        box.has("web done 1");
        band.wake();
        other.wake();
        box.cut();
        band.pass(seconds(15));
        box.has("web done 1", "api done 2");
        box.restore();
        band.pass(seconds(30));
        other.wake();
        start("three");

        assertThat(turns()).isEqualTo(2);
    }

    @Test
    void clearInAnyBandDropsAnOutcomeAtOnceAndTellsItsMachine() {
        VirtualBand holder = start("one");
        box.has("web failed 1", "api done 2");
        holder.wake();
        VirtualBand other = start("two");

        assertThat(other.type("clear web").caption()).contains("box:api done").doesNotContain("web");
        assertThat(holder.wake().pass(seconds(9)).caption()).doesNotContain("web");
        assertThat(box.requests)
                .filteredOn(request -> !request.type().equals(Request.PING))
                .containsExactly(new Request(Request.SEEN, "web", "1"));
    }

    @Test
    void clearDismissesAMachineThatIsUnreachableUntilItIsBack() {
        VirtualBand band = start("own");
        box.refuse();
        assertThat(band.wake().type("clear").pass(seconds(60)).caption()).doesNotContain("box");

        box.has("web waiting 1");
        box.restore();
        assertThat(band.pass(seconds(35)).caption()).contains("! box:web");
    }

    @Test
    void aMachineThatIsDownFromTheStartIsNamedButGetsNoCreature() {
        box.refuse();
        VirtualBand band = home.start(VirtualBand.hostWith(VirtualBand.VIEWPORT, HostCapabilities.Feature.PARTY))
                .wake();

        assertThat(band.caption()).contains("Plink · idle", "box unreachable");
        assertThat(band.type("clear box").caption()).doesNotContain("unreachable");
    }

    @Test
    void whatAKilledPetLeftIsNotShownWhileTheNextOneConnects() {
        start("killed");
        home.clock.pass(Duration.ofMinutes(5));
        box.cut();

        assertThat(start("next").caption()).doesNotContain("box");
    }

    @Test
    void anAgentThatAJumpCannotReachDoesNotKeepItFromTheOthers() {
        box.has("web waiting 1", "api done 2");

        assertThat(start("own").type("jump").type("jump").notices)
                .containsExactly("box:web is far away", "box:api is far away");
    }

    @Test
    void afterALaptopsSleepNoOldStateIsShown() {
        VirtualBand band = start("own");
        box.has("web waiting 1");
        band.wake();
        box.cut();
        home.clock.sleep(Duration.ofHours(8));

        assertThat(band.wake().caption()).contains("box unreachable").doesNotContain("permission");
    }

    @Test
    void aMachineThatInventsWaitsWithoutEndIsDropped() {
        VirtualBand band = start("own");
        for (int episode = 0; episode < 1_000; episode++) {
            box.has("web waiting " + episode);
            band.wake();
        }

        assertThat(band.caption()).contains("box unreachable");
        assertThat(band.notifications).hasSizeLessThanOrEqualTo(400);
    }

    @Test
    void aRemoteFolderIsNeverAProjectHere() throws IOException {
        VirtualBand band = home.start(NOTIFYING).wake().type("pet " + home.pet("boxy") + " for web");

        assertThat(band.notices).singleElement().asString().contains("on another machine");
        assertThat(ProjectPets.beside(home.config()).read()).isEmpty();
        assertThat(band.type("pet " + home.pet("boxy")).caption()).startsWithIgnoringCase("boxy");
    }

    @Test
    void aBrokenListOfMachinesIsSaidOnceAndHoldsUpNoAgent() throws IOException {
        VirtualBand band = start("own");
        Files.writeString(RemotesFile.in(home.folders()).path(), "{\"remotes\": {\"box\": \"ssh box\"}}");
        home.agent("api", EventKind.WAITING);
        box.has("web waiting 1");

        assertThat(band.wake().pass(seconds(20)).caption()).contains("! api", "! box:web");
        assertThat(band.notices).singleElement().asString().contains("remotes.json", "list of words");
    }
}
