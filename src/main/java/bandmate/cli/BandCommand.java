package bandmate.cli;

import bandmate.band.Band;
import bandmate.band.TerminalHost;
import bandmate.settings.Setting;
import bandmate.terminal.SystemTty;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine.Model.OptionSpec;

/** {@code bandmate} by itself. */
final class BandCommand implements Command {
    /** Given by {@code bandmate tmux} to the pet that it starts: the pane to serve. */
    static final String SERVE = "--serve-pane";

    @Override
    public Usage usage() {
        Usage usage = new Usage(
                        "bandmate",
                        "A pixel pet in a band of the terminal, which shows what your agent is doing.",
                        "bandmate --pet gengar",
                        "bandmate --speed 60 --duration 2h --trace day.jsonl")
                .settings(List.of(Setting.values()))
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
        Band band = new Band(call.supplies());
        band.run(new TerminalHost(
                SystemTty.open(call.environment()),
                call.environment(),
                call.values(SERVE).stream().findFirst()));
    }
}
