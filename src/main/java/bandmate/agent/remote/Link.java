package bandmate.agent.remote;

import bandmate.base.Ages;
import bandmate.base.Problem;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Keeps a connection to one machine while this band holds the lease, and writes what it hears for every band to read. */
final class Link {
    /** It is shorter than {@link Links#POLL_INTERVAL}, so that each routine poll sends a ping. */
    private static final Duration PING_INTERVAL = Duration.ofSeconds(2);

    private static final Duration SILENCE_TIMEOUT = Duration.ofSeconds(8);
    static final Duration CONNECT_TIMEOUT = Duration.ofSeconds(20);
    private static final Duration FIRST_RETRY = Duration.ofSeconds(1);
    private static final Duration LONGEST_RETRY = Duration.ofSeconds(30);

    /** For the end of the longest pause, the lease is left to the other bands. One of them may have a network or a key that we lack. */
    private static final Duration HANDOVER = Links.POLL_INTERVAL.multipliedBy(3);

    private sealed interface Phase {
        /** The next attempt is made when {@code pause} has passed since {@code since}. */
        record Closed(Instant since, Duration pause) implements Phase {}

        /** {@code lastPause} is the one that came before this attempt. */
        record Open(Connection connection, Instant since, Duration lastPause) implements Phase {}
    }

    private final List<String> command;
    private final MachineFiles files;
    private final Links.Context context;

    /** Each new wait or outcome makes files here, and may alert. */
    private final TokenBucket episodes = new TokenBucket(400, 2);

    private final Set<String> reportedSeen = new HashSet<>();
    private Phase phase = new Phase.Closed(Instant.EPOCH, Duration.ZERO);
    private Optional<MachineFiles.State> written = Optional.empty();
    private Instant lastPing = Instant.EPOCH;

    Link(List<String> command, MachineFiles files, Links.Context context, Instant now) {
        this.command = command;
        this.files = files;
        this.context = context;
        // What a killed band left says nothing of the machine now.
        if (!Ages.isUnder(MachineFiles.LIFETIME, files.stateConfirmed(), now)
                && !files.isLeased(context.isAlive(), now)) {
            files.deleteState();
        }
    }

    List<String> command() {
        return command;
    }

    /** Returns whether the state has changed, so that the other bands are to be woken. */
    boolean poll(Instant now, Runnable listener) {
        if (isHandingOver(now)) {
            files.releaseLease(context.ownPid());
            written = Optional.empty();
            return false;
        } else if (!files.holdLease(context.ownPid(), context.isAlive(), now)) {
            disconnect();
            return false;
        }
        written = written.or(files::readState);
        Optional<MachineFiles.State> before = written;
        if (phase instanceof Phase.Closed closed && !Ages.isUnder(closed.pause(), closed.since(), now)) {
            reportedSeen.clear();
            phase = new Phase.Open(context.opener().open(command, listener), now, closed.pause());
        }
        if (phase instanceof Phase.Open open) {
            failureOf(open, now).ifPresentOrElse(problem -> giveUp(open, problem, now), () -> exchange(open, now));
        }
        return !written.equals(before);
    }

    private boolean isHandingOver(Instant now) {
        return phase instanceof Phase.Closed closed
                && closed.pause().equals(LONGEST_RETRY)
                && Ages.isUnder(LONGEST_RETRY, closed.since(), now)
                && !Ages.isUnder(LONGEST_RETRY.minus(HANDOVER), closed.since(), now);
    }

    private static Optional<String> failureOf(Phase.Open open, Instant now) {
        boolean isSilent = !open.connection()
                .lastHeard()
                .map(heard -> Ages.isUnder(SILENCE_TIMEOUT, heard, now))
                .orElseGet(() -> Ages.isUnder(CONNECT_TIMEOUT, open.since(), now));
        return open.connection()
                .failure()
                .or(() -> Optional.of("it does not answer").filter(any -> isSilent));
    }

    /** The pause doubles until a connection has lasted. */
    private void giveUp(Phase.Open open, String problem, Instant now) {
        open.connection().close();
        boolean hasLasted = open.connection()
                .lastHeard()
                .filter(open.since().plus(LONGEST_RETRY)::isBefore)
                .isPresent();
        Duration doubled = Collections.max(List.of(FIRST_RETRY, open.lastPause().multipliedBy(2)));
        phase = new Phase.Closed(now, hasLasted ? FIRST_RETRY : Collections.min(List.of(doubled, LONGEST_RETRY)));
        MachineFiles.State last = written.orElse(MachineFiles.State.NONE);
        write(new MachineFiles.State(
                problem, last.problem().isEmpty() ? now.getEpochSecond() : last.downSince(), last.agents()));
    }

    private void exchange(Phase.Open open, Instant now) {
        Connection connection = open.connection();
        try {
            connection.takeReport().ifPresent(rows -> write(new MachineFiles.State("", 0, agentsOf(rows, now))));
        } catch (Problem refused) {
            giveUp(open, String.valueOf(refused.getMessage()), now);
            return;
        }
        Optional<Instant> heard = connection.lastHeard();
        if (heard.isPresent() && written.isPresent()) {
            // A cleaner of temporary files may have removed it.
            if (!files.confirmState(heard.get())) {
                files.writeState(written.get());
            }
            sendRequests(connection, written.get().agents(), now);
        }
    }

    private List<RemoteAgent> agentsOf(List<AgentRow> rows, Instant now) {
        Map<String, RemoteAgent> earlier = new HashMap<>();
        written.ifPresent(state -> state.agents().forEach(agent -> earlier.put(agent.id(), agent)));
        Map<String, RemoteAgent> agents = new LinkedHashMap<>();
        for (AgentRow row : rows) {
            RemoteAgent told = RemoteAgent.of(row, now);
            RemoteAgent known = earlier.get(told.id());
            RemoteAgent agent = known == null ? told : told.following(known);
            String episode = agent.on(files.machine()).episode();
            if (!episode.isEmpty()
                    && (known == null
                            || !episode.equals(known.on(files.machine()).episode()))) {
                episodes.spend(1, now);
            }
            agents.putIfAbsent(agent.id(), agent);
        }
        return List.copyOf(agents.values());
    }

    private void sendRequests(Connection connection, List<RemoteAgent> agents, Instant now) {
        reportedSeen.retainAll(
                agents.stream().map(agent -> agent.id() + agent.episode()).toList());
        for (RemoteAgent agent : agents) {
            if (context.seen().isSeen(agent.on(files.machine())) && reportedSeen.add(agent.id() + agent.episode())) {
                connection.send(new Request(Request.SEEN, agent.id(), agent.episode()));
            }
        }
        files.takeJump(now).ifPresent(id -> connection.send(new Request(Request.JUMP, id, null)));
        if (!Ages.isUnder(PING_INTERVAL, lastPing, now)) {
            lastPing = now;
            connection.send(new Request(Request.PING, null, null));
        }
    }

    private void write(MachineFiles.State state) {
        if (!written.equals(Optional.of(state))) {
            files.writeState(state);
            written = Optional.of(state);
        }
    }

    private void disconnect() {
        if (phase instanceof Phase.Open open) {
            open.connection().close();
        }
        phase = new Phase.Closed(Instant.EPOCH, Duration.ZERO);
        written = Optional.empty();
    }

    /** With {@code keepsState}, another band can take the link over with no gap in what is shown. */
    void close(boolean keepsState) {
        disconnect();
        if (!keepsState) {
            files.deleteState();
        }
        files.releaseLease(context.ownPid());
    }
}
