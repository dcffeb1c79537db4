package bandmate.cli;

import bandmate.config.Value;
import bandmate.host.PaneTerminal;
import bandmate.host.pane.PaneHost;
import bandmate.host.prompt.PromptHost;
import bandmate.multiplexer.Multiplexers;
import bandmate.multiplexer.SplitPane;
import bandmate.multiplexer.tmux.Tmux;
import bandmate.terminal.Probe;
import bandmate.terminal.SystemTty;
import bandmate.terminal.Tty;
import java.util.Objects;
import java.util.Optional;

/** {@code bandmate} by itself. */
final class BandCommand implements Command {
    /** The first process of the pane that is served, which {@code bandmate pane} passes to the pet that it starts. */
    static final String SERVED_PROCESS = "--served-process";

    @Override
    public String name() {
        return "bandmate";
    }

    @Override
    public Usage usage() {
        return new Usage(
                        "A pixel pet in a band of the terminal, which shows what your agent is doing.",
                        "bandmate pick      # choose your Pokémon",
                        "bandmate pane      # show it under this terminal",
                        "bandmate status    # see which agent needs you",
                        "bandmate --pet 'alolan vulpix' --nickname Snow --calm")
                .allSettings()
                .flag("--version", "Show the version.")
                .hiddenOption(SplitPane.SERVE_OPTION)
                .hiddenOption(SERVED_PROCESS);
    }

    @Override
    public void run(Invocation call) {
        if (call.has("--version")) {
            call.say("bandmate "
                    + Objects.requireNonNullElse(getClass().getPackage().getImplementationVersion(), "(unpackaged)"));
            return;
        }
        Multiplexers multiplexers = call.multiplexers();
        Optional<SplitPane> served = call.values(SplitPane.SERVE_OPTION).stream()
                .findFirst()
                .flatMap(multiplexers::paneWithId)
                .filter(SplitPane.class::isInstance)
                .map(SplitPane.class::cast);
        Optional<Long> servedPid =
                call.option(SERVED_PROCESS, Value.whole(1, Integer.MAX_VALUE)).map(Integer::longValue);
        BandLauncher.run(call, wakeup -> {
            Tty tty = SystemTty.open(call.environment());
            Probe probe = new Probe(call.environment());
            if (served.isEmpty()) {
                return new PromptHost(tty, probe, Tmux.directlyAround(call.environment()), wakeup);
            }
            PaneTerminal terminal = new PaneTerminal(tty, probe, Tmux.beside(served.get(), call.environment()), wakeup);
            return new PaneHost(terminal, terminal.linkTo(served.get(), servedPid, multiplexers), wakeup);
        });
    }
}
