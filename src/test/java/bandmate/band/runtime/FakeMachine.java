package bandmate.band.runtime;

import bandmate.agent.remote.AgentRow;
import bandmate.agent.remote.Connection;
import bandmate.agent.remote.Request;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Another machine, whose watcher answers at once unless its link is cut. */
final class FakeMachine implements Connection.Opener {
    final List<Request> requests = new ArrayList<>();
    final List<Instant> attempts = new ArrayList<>();

    private final InstantSource clock;
    private final List<FakeConnection> open = new ArrayList<>();
    private List<AgentRow> rows = List.of();
    private boolean isCut;
    private boolean refuses;

    FakeMachine(InstantSource clock) {
        this.clock = clock;
    }

    /** Each is a label, a state and an episode, such as "web done 1". */
    void has(String... agents) {
        rows = Stream.of(agents)
                .map(agent -> agent.split(" ", -1))
                .map(words -> row(words[0], words[1], words[2]))
                .toList();
        List.copyOf(open).forEach(FakeConnection::report);
    }

    private static AgentRow row(String label, String state, String episode) {
        return new AgentRow(
                "s-" + label,
                "claude",
                label,
                state,
                0,
                0,
                null,
                "permission",
                "/src/" + label,
                null,
                null,
                null,
                null,
                null,
                new AgentRow.LinkFields(label, episode, 60, null));
    }

    /** Nothing arrives, and nothing says so. */
    void cut() {
        isCut = true;
    }

    /** Every connection fails at once. */
    void refuse() {
        refuses = true;
    }

    void restore() {
        isCut = false;
        refuses = false;
    }

    int connections() {
        return open.size();
    }

    @Override
    public Connection open(List<String> command, Runnable listener) {
        attempts.add(clock.instant());
        FakeConnection connection = new FakeConnection();
        open.add(connection);
        connection.report();
        return connection;
    }

    private final class FakeConnection implements Connection {
        private Optional<List<AgentRow>> report = Optional.empty();
        private Optional<Instant> heard = Optional.empty();

        void report() {
            if (!isCut && !refuses) {
                report = Optional.of(rows);
                heard = Optional.of(clock.instant());
            }
        }

        @Override
        public Optional<List<AgentRow>> takeReport() {
            Optional<List<AgentRow>> taken = report;
            report = Optional.empty();
            return taken;
        }

        @Override
        public Optional<Instant> lastHeard() {
            return heard;
        }

        @Override
        public Optional<String> failure() {
            return Optional.of("refused").filter(any -> refuses);
        }

        @Override
        public void send(Request request) {
            if (!isCut) {
                requests.add(request);
                heard = Optional.of(clock.instant());
            }
        }

        @Override
        public void close() {
            open.remove(this);
        }
    }
}
