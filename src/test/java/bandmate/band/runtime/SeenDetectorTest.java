package bandmate.band.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.agent.model.EventKind;
import bandmate.band.host.HostCapabilities;
import bandmate.band.host.Message;
import bandmate.settings.Setting;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An outcome that the user has looked at in its own terminal is no longer shown by any band. */
class SeenDetectorTest {
    private static final String WEBS_PANE = "1%0";
    private static final String ANOTHER_PANE = "1%7";

    private VirtualHome home;
    private VirtualBand web;
    private VirtualBand other;

    @BeforeEach
    void setUp(@TempDir Path folder) {
        home = new VirtualHome(folder).agent("web", EventKind.PROMPT).agent("far", EventKind.START);
        web = home.start(VirtualBand.SHOWN, "session", "web");
        other = home.start(VirtualBand.SHOWN, "session", "far");
    }

    private void finish() {
        pass(5_000);
        home.agent("web", EventKind.DONE);
        web.wake();
        pass(3_000);
    }

    private void pass(long millis) {
        web.send().pass(Duration.ofMillis(millis));
    }

    /** Moves the focus, in the multiplexer or as the host reports it. */
    private void focusOnWeb(boolean byHost, boolean focused) {
        if (byHost) {
            web.send(new Message.FocusChanged(focused));
        } else {
            web.focus.moveTo(focused ? WEBS_PANE : ANOTHER_PANE);
        }
    }

    private boolean isAdvertised() {
        web.send();
        return other.wake().caption().contains("web done");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void comingToItCountsOnceTheFocusHasStayedAMoment(boolean byHost) {
        focusOnWeb(byHost, false);
        finish();

        focusOnWeb(byHost, true);
        pass(400);
        focusOnWeb(byHost, false);
        pass(5_000);
        assertThat(isAdvertised()).as("after passing through").isTrue();

        focusOnWeb(byHost, true);
        pass(1_100);
        assertThat(isAdvertised()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void theFocusAloneDoesNotCountButLeavingDoes(boolean byHost) {
        focusOnWeb(byHost, true);
        finish();
        pass(600_000);
        assertThat(isAdvertised()).isTrue();

        focusOnWeb(byHost, false);

        assertThat(isAdvertised()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void leavingBeforeTheEndDoesNotCount(boolean byHost) {
        focusOnWeb(byHost, true);
        pass(5_000);
        focusOnWeb(byHost, false);

        finish();

        assertThat(isAdvertised()).isTrue();
    }

    @Test
    void typingInItsPaneCountsOnlyAfterTheEnd() {
        web.focus.moveTo(WEBS_PANE);
        web.focus.typeAt(home.clock.instant());
        finish();
        assertThat(isAdvertised()).isTrue();

        web.focus.typeAt(home.clock.instant());
        pass(1_100);

        assertThat(isAdvertised()).isFalse();
    }

    @Test
    void typingToAHostCountsEvenWhereItsFocusIsNotKnown() {
        finish();
        other.send(new Message.UserInput());
        other.pass(Duration.ofSeconds(3));
        assertThat(isAdvertised()).as("after typing to another agent").isTrue();

        web.send(new Message.UserInput());
        pass(1_100);

        assertThat(isAdvertised()).isFalse();
    }

    @Test
    void aConnectionThatDropsIsNoSignOfTheUserButComingBackIs() {
        web.focus.moveTo(WEBS_PANE);
        finish();

        web.focus.detach();
        pass(5_000);
        assertThat(isAdvertised()).isTrue();

        web.focus.moveTo(WEBS_PANE);
        pass(1_100);
        assertThat(isAdvertised()).isFalse();
    }

    @Test
    void theFocusHoldsBackNoAlertAndAWaitIsNeverMarkedSeen() {
        home.configure(Setting.ALERT, "bell");
        home.configure(Setting.ALERT_AFTER, "1s");
        web.wake().focus.moveTo(WEBS_PANE);
        web.send(new Message.FocusChanged(true));

        finish();
        assertThat(web.bells).isOne();

        home.agent("web", EventKind.PROMPT, EventKind.WAITING);
        web.wake().send(new Message.UserInput(), new Message.FocusChanged(false));
        pass(3_000);
        assertThat(web.bells).isEqualTo(2);
        assertThat(other.wake().caption()).contains("! web");
    }

    @Test
    void theMultiplexerIsAskedOnlyWhileAnOutcomeHasTheFocus() {
        web.focus.moveTo(ANOTHER_PANE);

        finish();
        pass(60_000);

        assertThat(web.focus.refreshes).isZero();
    }

    @Test
    void aPaneWithNoSpaceForAllKeepsItsOwnIdleAgent() {
        for (int number = 0; number < 12; number++) {
            home.agent("busy" + number, EventKind.PROMPT);
        }
        VirtualBand pane =
                home.start(VirtualBand.hostWith(VirtualBand.VIEWPORT, HostCapabilities.Feature.PARTY), "calm", "true");

        pane.send(new Message.Serving(Set.of("9%0")));

        assertThat(pane.caption()).contains("far", "busy", "+8");
    }

    @Test
    void aPaneShowsEveryAgentWithItsOwnFirstUnlessItIsKeptToItsWindow() {
        VirtualBand pane =
                home.start(VirtualBand.hostWith(VirtualBand.VIEWPORT, HostCapabilities.Feature.PARTY), "calm", "true");

        pane.send(new Message.Serving(Set.of("9%0")));
        assertThat(pane.caption()).containsSubsequence("far", "web");

        home.configure(Setting.PANE_AGENTS, "window");
        assertThat(pane.wake().pass(Duration.ofSeconds(5)).caption()).doesNotContain("web");
    }
}
