package bandmate.agent.remote;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import bandmate.base.PlainText;
import bandmate.base.Problem;
import bandmate.base.concurrent.Background;
import bandmate.base.json.Json;
import bandmate.base.process.ProcessTree;
import bandmate.base.process.Programs;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** A connection through a child process. What it prints is someone else's text, so its size and rate are bounded. */
public final class ProcessConnection implements Connection {
    private static final int MOST_AGENTS = 200;
    private static final int LONGEST_LINE = 256 << 10;
    private static final int MOST_ERROR_BYTES = 4 << 10;

    /** A line costs 1, and 1 more for each of these that it holds. */
    private static final int BYTES_PER_UNIT = 8 << 10;

    private static final Duration EXIT_TIMEOUT = Duration.ofSeconds(1);

    private record Report(@Nullable List<AgentRow> agents) {}

    private final List<String> command;
    private final InstantSource clock;
    private final Runnable listener;
    private final Executor writer = Background.queue("link-out");
    private final TokenBucket allowance = new TokenBucket(400, 80);
    private final AtomicReference<Optional<List<AgentRow>>> report = new AtomicReference<>(Optional.empty());
    private final CompletableFuture<String> errors = new CompletableFuture<>();
    private volatile Optional<Instant> lastHeard = Optional.empty();
    private volatile Optional<String> failure = Optional.empty();
    private @Nullable Process process;

    public ProcessConnection(List<String> command, InstantSource clock, Runnable listener) {
        this.command = command;
        this.clock = clock;
        this.listener = listener;
        if (!Programs.exists(command.get(0))) {
            failure = Optional.of("there is no program called '" + PlainText.fit(command.get(0), 60) + "' here");
            return;
        }
        try {
            Process started = ShellCommand.builderFor(command).start();
            process = started;
            write(ShellCommand.SCRIPT);
            Background.start("link-in", () -> read(started));
            Background.start("link-errors", () -> readErrors(started));
        } catch (IOException e) {
            failure = Optional.of("cannot run " + PlainText.fit(command.get(0), 60));
        }
    }

    private void read(Process running) {
        String reason;
        try (InputStream in = running.getInputStream()) {
            for (String line = nextLine(in); line != null; line = nextLine(in)) {
                take(line.strip());
            }
            reason = lastHeard.isPresent() ? "the connection has closed" : ShellCommand.explain(command, errorsSoFar());
        } catch (IOException broken) {
            reason = "the connection has closed";
        } catch (Problem refused) {
            reason = String.valueOf(refused.getMessage());
        }
        fail(reason);
    }

    private void fail(String reason) {
        failure = failure.or(() -> Optional.of(reason));
        close();
        listener.run();
    }

    private static @Nullable String nextLine(InputStream in) throws IOException {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        for (int next = in.read(); next != '\n'; next = in.read()) {
            if (next < 0) {
                return null;
            } else if (line.size() == LONGEST_LINE) {
                throw new Problem("it sent a line over the limit of 256 kB");
            }
            line.write(next);
        }
        return line.toString(UTF_8);
    }

    /** Before the first report, any other line is taken for a login's greeting. */
    private void take(String line) {
        allowance.spend(1 + line.length() / BYTES_PER_UNIT, clock.instant());
        if (lastHeard.isEmpty() && !(line.startsWith("{") && line.contains("\"agents\""))) {
            return;
        }
        List<AgentRow> agents = line.equals(Request.NO_CHANGE) ? null : agentsIn(line);
        // The report is stored first, since another thread takes it as soon as it finds that we have heard.
        if (agents != null) {
            report.set(Optional.of(agents));
        }
        lastHeard = Optional.of(clock.instant());
        if (agents != null) {
            listener.run();
        }
    }

    private static @Nullable List<AgentRow> agentsIn(String line) {
        List<AgentRow> agents;
        try {
            agents = Json.read(Report.class, line, "").agents();
        } catch (Problem malformed) {
            throw new Problem("it sent a line that is not a list of agents");
        }
        if (agents != null && agents.size() > MOST_AGENTS) {
            throw new Problem("it has more than the limit of " + MOST_AGENTS + " agents");
        }
        return agents == null ? null : agents.stream().filter(Objects::nonNull).toList();
    }

    /** Keeps the end, where a program says why it stops. */
    private void readErrors(Process running) {
        String latest = "";
        byte[] buffer = new byte[MOST_ERROR_BYTES];
        TokenBucket errorAllowance = new TokenBucket(1_000, 20);
        try (InputStream in = running.getErrorStream()) {
            for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
                errorAllowance.spend(1, clock.instant());
                latest += new String(buffer, 0, count, UTF_8);
                latest = latest.substring(Math.max(0, latest.length() - MOST_ERROR_BYTES));
            }
        } catch (IOException closed) {
            // What was read until then is all that there is.
        } catch (Problem flood) {
            fail(String.valueOf(flood.getMessage()));
        }
        errors.complete(latest);
    }

    private String errorsSoFar() {
        return errors.completeOnTimeout("", EXIT_TIMEOUT.toMillis(), TimeUnit.MILLISECONDS)
                .join();
    }

    @Override
    public Optional<List<AgentRow>> takeReport() {
        return report.getAndSet(Optional.empty());
    }

    @Override
    public Optional<Instant> lastHeard() {
        return lastHeard;
    }

    @Override
    public Optional<String> failure() {
        return failure;
    }

    @Override
    public void send(Request request) {
        write(Json.write(request) + "\n");
    }

    /** A side that has stopped reading blocks only the writer's thread. */
    private void write(String text) {
        OutputStream out = requireNonNull(process).getOutputStream();
        writer.execute(() -> {
            try {
                out.write(text.getBytes(UTF_8));
                out.flush();
            } catch (IOException closed) {
                // The reader reports the end.
            }
        });
    }

    /** The watcher on the other side exits when its input ends, or when the requests stop. */
    @Override
    public void close() {
        Process running = process;
        if (running != null && running.isAlive()) {
            List<ProcessHandle> descendants = ProcessTree.descendantsOf(running.toHandle());
            // Process.destroy would wait for a write that is blocked.
            running.toHandle().destroyForcibly();
            descendants.forEach(ProcessHandle::destroy);
        }
    }
}
