package bandmate.cli.agents;

import static java.nio.charset.StandardCharsets.UTF_8;

import bandmate.agent.AgentSource;
import bandmate.agent.inbox.Inbox;
import bandmate.agent.inbox.Roster;
import bandmate.agent.model.Agent;
import bandmate.agent.remote.AgentRow;
import bandmate.agent.remote.Machine;
import bandmate.agent.remote.Request;
import bandmate.base.LastingProblem;
import bandmate.base.Problem;
import bandmate.base.concurrent.Background;
import bandmate.base.concurrent.Mailbox;
import bandmate.base.concurrent.TaskQueue;
import bandmate.base.concurrent.Wakeup;
import bandmate.base.json.Json;
import bandmate.base.process.ProcessId;
import bandmate.cli.shell.Console;
import bandmate.cli.shell.RealServices;
import bandmate.cli.shell.Shell;
import bandmate.command.Call;
import bandmate.command.agents.StatusReport;
import bandmate.pet.store.OffPeriod;
import bandmate.settings.SessionPets;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Writer;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.locks.LockSupport;
import org.jline.utils.Signals;

/**
 * Runs {@code status --watch}. As the far end of a link it reports only this machine's agents, answers each request, and
 * exits when the requests stop, since a link that is cut never ends its input.
 */
final class StatusWatcher {
    /** Hooks signal us. Polling finds a process that has exited, and the hooks of a container. */
    private static final Duration POLL_INTERVAL = Duration.ofSeconds(3);

    /** A busy agent's changes are gathered, so that a link stays within its rate. */
    private static final Duration LEAST_GAP = Duration.ofMillis(100);

    /** All that a report depends on, except the time. */
    private record Shown(List<Agent> agents, List<Machine> machines, Optional<OffPeriod> off) {}

    private final Call call;
    private final boolean isLink;
    private final Inbox inbox;
    private final Console console;
    private final AgentSource source;
    private final LastingProblem inboxProblem;
    private final Wakeup wakeup = new Wakeup();
    private final Mailbox<Request> requests = new Mailbox<>(wakeup);
    private final TaskQueue watchdog = Background.queue("link-timeout");
    private final Executor jumps = Background.queue("jump");
    private volatile boolean hasInputEnded;
    private Optional<Shown> shown = Optional.empty();

    StatusWatcher(Call call, boolean isLink) {
        this.call = call;
        this.isLink = isLink;
        this.console = Shell.of(call).console();
        this.inboxProblem = new LastingProblem(this::warn);
        this.inbox = call.services().inbox();
        this.source = new AgentSource(
                call.services().folders(),
                RealServices.tracker(call.services()),
                ProcessId.NONE,
                Runnable::run,
                this::warn);
    }

    private void warn(Problem problem) {
        console.err().println("bandmate: " + problem.getMessage());
    }

    void run() {
        Signals.register(Roster.WAKE_SIGNAL, wakeup::ring);
        Runtime.getRuntime().addShutdownHook(new Thread(inbox.roster()::leave));
        Background.start("input", this::readInput);
        try (source) {
            stayOnRoster();
            source.catchUp(Instant.now());
            report(false);
            while (!hasInputEnded && !console.out().checkError()) {
                wakeup.await(untilNextUpdate());
                step();
            }
        }
    }

    private void step() {
        stayOnRoster();
        List<Request> asked = requests.takeAll();
        asked.forEach(this::carryOut);
        Instant now = Instant.now();
        source.readInbox(now);
        source.update(now);
        report(!asked.isEmpty());
    }

    /** A logout, or a cleaner of temporary files, can remove the runtime folder. */
    private void stayOnRoster() {
        if (!inbox.roster().hasUs()) {
            inbox.create();
            inbox.roster().joinAsWatcher();
        }
    }

    private Duration untilNextUpdate() {
        Duration poll = source.tracker().pollInterval(POLL_INTERVAL);
        return source.tracker()
                .untilNextUpdate(Instant.now())
                .filter(wait -> wait.compareTo(poll) < 0)
                .orElse(poll);
    }

    private void report(boolean owesAnswer) {
        Instant now = Instant.now();
        try {
            inbox.requireComplete(now);
            inboxProblem.clear();
        } catch (Problem problem) {
            inboxProblem.report(problem);
        }
        Shown latest = isLink ? new Shown(source.tracker().agents(), List.of(), Optional.empty()) : everything(now);
        if (!shown.equals(Optional.of(latest))) {
            shown = Optional.of(latest);
            call.say(Json.write(
                    isLink
                            ? StatusReport.forLink(
                                    latest.agents(),
                                    now,
                                    call.services().folders().home())
                            : StatusReport.of(
                                    latest.agents(),
                                    new SessionPets(call.services().choices(), inbox).namesFor(latest.agents()),
                                    latest.machines(),
                                    latest.off().orElse(OffPeriod.NONE),
                                    now)));
            LockSupport.parkNanos(LEAST_GAP.toNanos());
        } else if (owesAnswer) {
            call.say(Request.NO_CHANGE);
        }
    }

    private Shown everything(Instant now) {
        source.readRemotes(now);
        return new Shown(
                source.agents(),
                source.machines(),
                Optional.of(call.services().offSwitch().read()).filter(period -> period.isOffAt(now)));
    }

    private void carryOut(Request request) {
        for (Agent agent : source.tracker().agents()) {
            if (!AgentRow.linkIdOf(agent).equals(request.id())) {
                continue;
            }
            if (Request.SEEN.equals(request.type()) && agent.episode().equals(request.episode())) {
                source.markSeen(agent, Instant.now());
            } else if (Request.JUMP.equals(request.type())) {
                jumps.execute(() -> call.services().navigator().goTo(agent));
            }
        }
    }

    private void readInput() {
        try (BufferedReader input = new BufferedReader(new InputStreamReader(console.in(), UTF_8))) {
            if (isLink) {
                readRequests(input);
            } else {
                input.transferTo(Writer.nullWriter());
            }
        } catch (IOException closed) {
            // That is the end of the input too.
        }
        hasInputEnded = true;
        wakeup.ring();
    }

    private void readRequests(BufferedReader input) throws IOException {
        // The watchdog has a thread of its own, since a write to a dead link can block the loop.
        Runnable exit = () -> System.exit(0);
        watchdog.schedule(Request.WATCHER_TIMEOUT, exit);
        for (String line = input.readLine(); line != null; line = input.readLine()) {
            watchdog.schedule(Request.WATCHER_TIMEOUT, exit);
            try {
                requests.postWhenThereIsRoom(Json.read(Request.class, line, "a request"));
            } catch (Problem malformed) {
                warn(malformed);
            }
        }
    }
}
