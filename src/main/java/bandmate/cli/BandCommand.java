package bandmate.cli;

import bandmate.host.PaneTerminal;
import bandmate.host.pane.PaneHost;
import bandmate.host.prompt.PromptHost;
import bandmate.multiplexer.tmux.Tmux;
import bandmate.terminal.Probe;
import bandmate.terminal.SystemTty;
import bandmate.terminal.Tty;
import java.util.Objects;
import java.util.Optional;
import picocli.CommandLine.Model.OptionSpec;

/** {@code bandmate} by itself. */
final class BandCommand implements Command {
    /** The pane to serve, which {@code bandmate tmux} passes to the pet that it starts. */
    static final String SERVE = "--serve-pane";

    @Override
    public String name() {
        return "bandmate";
    }

    @Override
    public Usage usage() {
        Usage usage = new Usage(
                        "A pixel pet in a band of the terminal, which shows what your agent is doing.",
                        "bandmate --pet gengar",
                        "bandmate --pet 'alolan vulpix' --nickname Snow --calm")
                .allSettings()
                .flag("--version", "Show the version.");
        usage.spec()
                .addOption(OptionSpec.builder(SERVE)
                        .type(String.class)
                        .hidden(true)
                        .build());
        return usage;
    }

    @Override
    public void run(Invocation call) {
        if (call.has("--version")) {
            call.say("bandmate "
                    + Objects.requireNonNullElse(getClass().getPackage().getImplementationVersion(), "(unpackaged)"));
            return;
        }
        Optional<String> served = call.values(SERVE).stream().findFirst();
        // Inside tmux, images need its passthrough.
        Optional<Tmux> tmux =
                served.isPresent() ? Tmux.around(call.environment()) : Tmux.directlyAround(call.environment());
        BandLauncher.run(call, wakeup -> {
            Tty tty = SystemTty.open(call.environment());
            Probe probe = new Probe(call.environment());
            return tmux.isPresent() && served.isPresent()
                    ? new PaneHost(new PaneTerminal(tty, probe, tmux.get(), wakeup), served.get())
                    : new PromptHost(tty, probe, tmux, wakeup);
        });
    }
}
