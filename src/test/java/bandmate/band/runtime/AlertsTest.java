package bandmate.band.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.agent.model.EventKind;
import bandmate.band.host.HostCapabilities;
import bandmate.band.host.Message;
import bandmate.command.Notifier;
import bandmate.settings.Alert;
import bandmate.settings.Setting;
import bandmate.terminal.tty.NotificationStyle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class AlertsTest {
    private static final HostCapabilities NOTIFYING = VirtualBand.hostWith(
            VirtualBand.VIEWPORT,
            HostCapabilities.Feature.NOTICES,
            HostCapabilities.Feature.NOTIFICATIONS,
            HostCapabilities.Feature.BELL);
    private VirtualHome home;

    @BeforeEach
    void setUp(@TempDir Path folder) {
        home = new VirtualHome(folder);
    }

    @Test
    void theyAreOffUntilAskedForAndThenNameEachAgentAndItsReasonOnce() {
        VirtualBand band = home.start(NOTIFYING);
        VirtualBand other = home.start(NOTIFYING);
        home.agent("docs", EventKind.WAITING);
        band.wake();
        home.agent("docs", EventKind.WORKING);
        band.wake().type("alert on");

        home.send("web", EventKind.WAITING, "Bash");
        band.wake();
        home.agent("api", EventKind.WAITING).agent("docs", EventKind.DONE);
        band.wake().pass(Duration.ofMinutes(2));

        assertThat(band.notifications)
                .containsExactly(Notifier.TRIAL, "web needs permission", "api is waiting for you");
        assertThat(other.wake().notifications).isEmpty();
        assertThat(band.bells).isZero();
    }

    @Test
    void turningThemOnSendsATrialTheSameWayAndTheBellDoesNot() {
        VirtualBand band = home.start(NOTIFYING)
                .type("alert bell")
                .type("alert on")
                .type("alert")
                .type("alert off");

        assertThat(band.notifications).containsExactly(Notifier.TRIAL);
        assertThat(band.notices)
                .filteredOn(notice -> notice.contains("If none appeared"))
                .hasSize(1);
    }

    @Test
    void aLongTurnsEndAndAFailureAlertThoseWhoAsk() {
        VirtualBand band = home.start(NOTIFYING).type("alert on 2m");
        home.agent("long", EventKind.PROMPT);
        band.wake().pass(Duration.ofSeconds(100));
        home.agent("short", EventKind.PROMPT).agent("broken", EventKind.PROMPT).agent("stopped", EventKind.PROMPT);
        band.wake().pass(Duration.ofSeconds(30));
        home.agent("long", EventKind.DONE)
                .agent("short", EventKind.DONE)
                .agent("broken", EventKind.FAILED, EventKind.IDLE)
                .agent("stopped", EventKind.IDLE);

        assertThat(band.wake().notifications)
                .containsExactlyInAnyOrder(Notifier.TRIAL, "long is done", "broken has failed");
    }

    @Test
    void aHiddenPaneAlertsForAnOutcomeInAnotherWindowAfterTheHeadStart() {
        home.configure(Setting.ALERT, "bell");
        home.configure(Setting.ALERT_AFTER, "1s");
        VirtualBand pane = home.start(VirtualBand.HIDDEN).send(new Message.Serving(Set.of("1%0")));
        home.agent("far", EventKind.PROMPT);
        pane.wake().pass(Duration.ofSeconds(30));
        home.agent("far", EventKind.DONE);

        assertThat(pane.wake().bells).isZero();
        // Longer than an outcome stays fresh, so that the last update of the pass cannot be the one that alerts.
        assertThat(pane.pass(Duration.ofMinutes(2)).bells).isOne();
    }

    @Test
    void anOldOutcomeIsNotNewsToAPetThatStartsLater() {
        home.configure(Setting.ALERT, "desktop");
        home.configure(Setting.ALERT_AFTER, "1s");
        home.agent("web", EventKind.FAILED, EventKind.IDLE).clock.pass(Duration.ofMinutes(5));

        assertThat(home.start(NOTIFYING).notifications).isEmpty();
    }

    @Test
    void aWordThatIsNotKnownChangesNothing() {
        VirtualBand band = home.start(NOTIFYING).type("alert loud").type("alert on soon");

        assertThat(band.notices).hasSize(2).first().asString().contains("on, off, bell");
        assertThat(band.band.settings().get(Setting.ALERT)).isEqualTo(Alert.OFF);
    }

    @ParameterizedTest
    @EnumSource(names = "NONE", mode = EnumSource.Mode.EXCLUDE)
    void aLabelStaysTextInsideTheTerminalsSequence(NotificationStyle style) {
        assertThat(style.sequence("-u 4;1;<b>&\007\033\\\033]0;x\u009C"))
                .matches("\033\\](9;|99;;|777;notify;)bandmate(: |;)[^-\\p{Cc};<>&\\\\][^\\p{Cc};<>&\\\\]+\033\\\\");
    }

    private Path commandLog(String command) {
        home.configure(Setting.ALERT_COMMAND, command + " >>'" + home.folder + "/log'");
        return home.folder.resolve("log");
    }

    @Test
    void theUsersCommandRunsOnceWithTheTextAndTheRowAndNeitherIsRunAsCode() throws IOException {
        Path log = commandLog("{ echo \"$1\"; cat; }");
        List<VirtualBand> bands = List.of(home.start(NOTIFYING), home.start(VirtualBand.HIDDEN));
        home.agentIn(Path.of("/src/$(id) `id` 'a\""), "7").send("7", EventKind.WAITING, "Bash");
        bands.forEach(band -> band.wake().pass(Duration.ofSeconds(10)));

        assertThat(Files.readAllLines(log)).hasSize(2).startsWith("$(id) `id` 'a\" needs permission");
        assertThat(Files.readAllLines(log).get(1)).contains("\"state\":\"waiting\"", "\"pet\":\"Plink\"");
        assertThat(bands.get(0).notifications).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"off", "alert off"})
    void theCommandDoesNotRunAfter(String line) {
        Path log = commandLog("echo");
        VirtualBand band = home.start(NOTIFYING).type(line);
        home.agent("web", EventKind.WAITING);
        band.wake().pass(Duration.ofSeconds(10));

        assertThat(log).doesNotExist();
    }

    @Test
    void aSlowCommandHoldsUpNoAlertAndAFailureIsReported() {
        home.configure(Setting.ALERT_COMMAND, "echo no speaker >&2; exit 3");
        home.configure(Setting.ALERT, "bell");
        VirtualBand band = home.start(NOTIFYING).hold("alert-command");
        home.agent("web", EventKind.WAITING);

        assertThat(band.wake().bells).isOne();
        assertThat(band.release().notices).containsExactly("your alert-command failed: no speaker");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "set alert-command echo \"$1\" >'LOG'",
                "alert-command 'echo \"$1\" >LOG'",
                "config set alert-command echo -n \"$1\" >LOG"
            })
    void settingTheCommandKeepsItsQuotesUndoesAnOffAndSendsATrial(String line) {
        Path log = home.folder.resolve("log");
        VirtualBand band = home.start(NOTIFYING).type("alert off").type(line.replace("LOG", log.toString()));

        assertThat(log).content().startsWith(Notifier.TRIAL);
        assertThat(band.band.settings().alertCommand()).get().asString().contains("\"$1\"");
    }

    @Test
    void aSessionsBandAlertsForAnAgentThatHasNoBandAfterTheHeadStart() {
        home.configure(Setting.ALERT, "desktop");
        VirtualBand band = home.start(NOTIFYING, "session", "api");
        home.agent("web", EventKind.WAITING);

        assertThat(band.wake().notifications).isEmpty();
        assertThat(band.pass(Duration.ofSeconds(5)).notifications).containsExactly("web is waiting for you");
    }
}
