package bandmate.agent.remote;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import bandmate.agent.model.Agent;
import bandmate.base.json.Json;
import bandmate.rig.Await;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each script stands in for the whole of another machine. */
class ProcessConnectionTest {
    private final List<Connection> opened = new ArrayList<>();

    @AfterEach
    void closeAll() {
        opened.forEach(Connection::close);
    }

    private Connection open(String script) {
        Connection connection =
                new ProcessConnection(List.of("/bin/sh", "-c", script), InstantSource.system(), () -> {});
        opened.add(connection);
        return connection;
    }

    static String[][] failures() {
        return new String[][] {
            {"exit 0", "must pass its input on"},
            {"echo 'Error: No such container: dev' >&2; exit 1", "No such container: dev"},
            {"echo \"bandmate: Unknown options: '--watch', '--link'.\" >&2", "too old"},
            {"echo \"bandmate: did not expect 'status'.\" >&2", "too old"},
            {"printf '\\033]0;title\\007gone' >&2", "]0;titlegone"},
            {"yes | tr -d '\\n'", "over the limit of 256 kB"},
            {"yes", "too much, too fast"},
            {"yes '{\"agents\":[]}'", "too much, too fast"},
            {"yes >&2", "too much, too fast"},
            {"echo '{\"agents\":[]}'; echo '{\"agents\":7}'", "not a list of agents"},
            {"echo '{\"agents\":[" + "{},".repeat(200) + "{}]}'", "more than the limit of 200"}
        };
    }

    @ParameterizedTest
    @MethodSource("failures")
    void aFailureNamesItsCause(String script, String cause) {
        Connection connection = open(script);

        Await.until(() -> assertThat(connection.failure()).isPresent());
        assertThat(connection.failure().orElseThrow()).contains(cause);
    }

    @Test
    void theFirstReportCanBeTakenByTheTimeTheMachineCountsAsHeard() {
        CompletableFuture<Connection> connection = new CompletableFuture<>();
        AtomicBoolean hadReport = new AtomicBoolean();
        // The reader's last look at the clock gives the time at which it heard.
        InstantSource clock = () -> {
            hadReport.set(connection.join().takeReport().isPresent());
            return Instant.now();
        };
        connection.complete(new ProcessConnection(List.of("/bin/sh", "-c", "echo '{\"agents\":[]}'"), clock, () -> {}));
        opened.add(connection.join());

        Await.until(() -> assertThat(connection.join().lastHeard()).isPresent());
        assertThat(hadReport).isTrue();
    }

    @Test
    void aProgramThatIsMissingIsNamed() {
        assertThatThrownBy(() -> Links.tryOut("box", List.of("no-such-program", "box")))
                .hasMessage("cannot follow box: there is no program called 'no-such-program' here");
    }

    @Test
    void aGreetingIsSkippedAndWhatArrivesStaysShortPlainText() {
        String hostile = "\\u001b]52;c;x\\u0007#(id)\\n" + "x".repeat(5_000);
        String row = Stream.of("session", "agent", "label", "task", "folder", "repository")
                .map(field -> "\"" + field + "\":\"" + hostile + "\"")
                .collect(Collectors.joining(
                        ",", "{", ",\"state\":\"working\",\"seconds\":-5,\"subagents\":2000000000}"));
        Connection connection =
                open("echo Welcome; echo '{ motd }'; printf '%s\\r\\n' '{\"agents\":[null," + row + "]}'");
        Await.until(() -> assertThat(connection.failure()).contains("the connection has closed"));
        Instant now = Instant.ofEpochSecond(1_000_000);

        Agent agent = RemoteAgent.of(connection.takeReport().orElseThrow().get(0), now)
                .on("box");

        assertThat(List.of(
                        agent.session(),
                        agent.program(),
                        agent.label(),
                        agent.location().shownFolder()))
                .allSatisfy(
                        text -> assertThat(text).hasSizeLessThanOrEqualTo(160).doesNotContainPattern("\\p{Cntrl}"));
        assertThat(agent.location().folder()).isEmpty();
        assertThat(agent.since()).isEqualTo(now);
        assertThat(agent.subagents()).hasSize(99);
    }

    @Test
    void anAgeBecomesATimeOnOurClockAndRoundingDoesNotMoveIt() {
        Instant now = Instant.ofEpochSecond(1_000_000);
        RemoteAgent first =
                RemoteAgent.of(Json.read(AgentRow.class, "{\"state\":\"waiting\",\"seconds\":90}", ""), now);
        RemoteAgent later = RemoteAgent.of(
                Json.read(AgentRow.class, "{\"state\":\"waiting\",\"seconds\":99}", ""), now.plusSeconds(10));

        assertThat(first.on("box").since()).isEqualTo(now.minusSeconds(90));
        assertThat(later.following(first)).isEqualTo(first);
    }
}
