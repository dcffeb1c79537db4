package bandmate.cli.shell;

import bandmate.agent.AgentSource;
import bandmate.agent.model.Agent;
import bandmate.agent.model.Event;
import bandmate.agent.model.EventKind;
import bandmate.agent.model.Origin;
import bandmate.agent.remote.Machine;
import bandmate.base.Problem;
import bandmate.base.process.ProcessId;
import bandmate.command.Arguments;
import bandmate.command.Call;
import bandmate.command.Caller;
import bandmate.command.Notifier;
import bandmate.command.Output;
import bandmate.command.Prompt;
import bandmate.command.Services;
import bandmate.pet.model.Cue;
import bandmate.pet.model.MoveRequest;
import bandmate.settings.Setting;
import bandmate.settings.Settings;
import bandmate.terminal.multiplexer.Multiplexers;
import bandmate.terminal.pane.Pane;
import bandmate.terminal.pane.SplitPane;
import bandmate.terminal.tty.KnownTerminal;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A command's caller when it was typed in a shell. */
public final class Shell implements Caller {
    private final Console console;
    private final Services services;
    private final Call call;
    private final Output output;
    private @Nullable AgentSource source;

    public Shell(Arguments typed, Console console) {
        this.console = console;
        this.services = RealServices.of(
                console.environment(),
                typed.settings().over(variablesOf(console)),
                typed.values(SplitPane.SERVE_OPTION).stream().findFirst());
        this.call = new Call(typed, this, services);
        this.output = new ShellOutput(console, call);
    }

    /** Fails at any other prompt. */
    public static Shell of(Call call) {
        if (call.caller() instanceof Shell shell) {
            return shell;
        }
        throw new Problem.Usage("with those flags, the command works only in a shell");
    }

    private static Settings variablesOf(Console console) {
        return Settings.DEFAULTS.withEnvironment(console.environment());
    }

    public Call call() {
        return call;
    }

    public Console console() {
        return console;
    }

    /** The agents, as of the first time that this is called. */
    public AgentSource source() {
        if (source == null) {
            source = new AgentSource(
                    services.folders(),
                    RealServices.tracker(services),
                    ProcessId.NONE,
                    Runnable::run,
                    problem -> output.warn("bandmate: " + problem.getMessage()));
            source.readRemotes(call.now());
            source.catchUp(call.now());
        }
        return source;
    }

    @Override
    public Prompt prompt() {
        return Prompt.SHELL;
    }

    @Override
    public Settings given() {
        return variablesOf(console);
    }

    @Override
    public Here here() {
        return new Here(Path.of("").toAbsolutePath().toString(), List.of(), List.of(), Optional.empty());
    }

    @Override
    public Output output() {
        return output;
    }

    @Override
    public List<Agent> agents() {
        return source().agents();
    }

    @Override
    public List<Machine> machines() {
        return source().machines();
    }

    @Override
    public void markSeen(Agent agent) {
        source().markSeen(agent, call.now());
    }

    @Override
    public boolean isHostedBy(Agent agent) {
        return false;
    }

    @Override
    public void touch(Cue touch, Optional<Agent> agent) {
        send(EventKind.valueOf(touch.name()), agent.map(Agent::session).orElse(""));
        warnIfNoBand();
    }

    @Override
    public void useMove(MoveRequest move) {
        sendToEveryBand(EventKind.MOVE, move.encoded());
    }

    @Override
    public void throwBall() {
        sendToEveryBand(EventKind.BALL, "");
    }

    private void sendToEveryBand(EventKind kind, String detail) {
        services.inbox()
                .send(Event.of(kind, Event.Source.COMMAND, Origin.of("", ProcessId.NONE, "", ""), call.now())
                        .withDetail(detail));
        warnIfNoBand();
    }

    private void warnIfNoBand() {
        if (!services.inbox().roster().hasOtherBands()) {
            output.warn("No pet is on show. 'bandmate pane' opens a band, and so does 'bandmate' by itself.");
        }
    }

    /** A touch also shows that the user is back, and so marks the outcomes as seen. */
    public void send(EventKind kind, String session) {
        String pane =
                Multiplexers.in(console.environment()).ownPane().map(Pane::id).orElse("");
        send(kind, Origin.of(session, ProcessId.NONE, pane, here().folder()));
        if (kind.isTouch()) {
            source().tracker().agents().stream()
                    .filter(agent -> session.isEmpty() || agent.isKnownAs(session))
                    .forEach(this::markSeen);
        }
    }

    public void send(EventKind kind, Origin origin) {
        services.inbox().send(Event.of(kind, Event.Source.COMMAND, origin, call.now()));
    }

    @Override
    public void noteSaved(Collection<Setting<?>> settings) {}

    @Override
    public void sendTrialAlert() {
        String sequence = output.hasReader()
                ? KnownTerminal.namedBy(console.environment()).notifications().sequence(Notifier.TRIAL)
                : "";
        console.out().print(sequence);
        Notifier notifier = services.notifier();
        output.warn(
                (sequence.isEmpty() ? notifier.show(Notifier.TRIAL) : notifier.backUp(Notifier.TRIAL))
                        ? notifier.describeTrial()
                        : "No notification is sure to appear here, so an alert will ring the bell. "
                                + notifier.advice());
    }
}
