package bandmate.cli;

import bandmate.band.host.pane.PaneHost;
import bandmate.band.host.prompt.PromptHost;
import bandmate.band.host.terminal.PaneTerminal;
import bandmate.base.process.Programs;
import bandmate.command.Arguments;
import bandmate.command.Call;
import bandmate.command.Command;
import bandmate.command.Usage;
import bandmate.settings.Setting;
import bandmate.settings.Value;
import bandmate.terminal.multiplexer.Multiplexers;
import bandmate.terminal.multiplexer.tmux.Tmux;
import bandmate.terminal.pane.SplitPane;
import bandmate.terminal.tty.Probe;
import bandmate.terminal.tty.SystemTty;
import bandmate.terminal.tty.Tty;
import java.util.Optional;

/** {@code bandmate} by itself. */
final class BandCommand implements Command {
    /** The first process of the pane that is served, which {@code bandmate pane} passes to the band that it starts. */
    static final String SERVED_PROCESS = "--served-process";

    static final String FOLLOW = "--follow";

    @Override
    public String name() {
        return "";
    }

    @Override
    public Usage usage() {
        Usage usage = new Usage("Give the pet this terminal.")
                .words("[COMMAND]", Usage.Completer.NOTHING, "")
                .settings(Setting.ALL)
                .flag("--version", "Show the version.")
                .hiddenOption(SplitPane.SERVE_OPTION)
                .hiddenOption(SERVED_PROCESS)
                .hiddenFlag(FOLLOW);
        usage.spec().parser().stopAtPositional(true);
        return usage;
    }

    @Override
    public void run(Arguments typed, Call call) {
        if (typed.has("--version")) {
            call.say(Programs.ownVersion());
            return;
        }
        Multiplexers multiplexers = Multiplexers.in(call.services().environment());
        Optional<SplitPane> served = typed.values(SplitPane.SERVE_OPTION).stream()
                .findFirst()
                .flatMap(multiplexers::paneWithId)
                .filter(SplitPane.class::isInstance)
                .map(SplitPane.class::cast);
        Optional<Long> servedPid =
                typed.option(SERVED_PROCESS, Value.whole(1, Integer.MAX_VALUE)).map(Integer::longValue);
        BandLauncher.run(call, wakeup -> {
            Tty tty = SystemTty.open(call.services().environment());
            Probe probe = new Probe(call.services().environment());
            if (served.isEmpty()) {
                return new PromptHost(
                        tty, probe, Tmux.directlyAround(call.services().environment()), Commands.ALL, wakeup);
            }
            PaneTerminal terminal = new PaneTerminal(
                    tty,
                    probe,
                    Tmux.beside(served.get(), call.services().environment())
                            .map(tmux -> typed.has(FOLLOW) ? tmux.following() : tmux),
                    wakeup);
            return new PaneHost(terminal, terminal.linkTo(served.get(), servedPid, multiplexers), wakeup);
        });
    }
}
