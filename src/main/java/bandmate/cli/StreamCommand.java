package bandmate.cli;

import bandmate.host.stream.HostTerminal;
import bandmate.host.stream.StreamHost;
import bandmate.terminal.KnownTerminal;
import bandmate.terminal.OtherTty;
import bandmate.terminal.Probe;

final class StreamCommand implements Command {
    @Override
    public String name() {
        return "stream";
    }

    @Override
    public Usage usage() {
        return new Usage(
                        "The band as JSON lines on standard streams, for a host that paints it.",
                        "(echo '{\"type\":\"band\",\"columns\":80}'; sleep 1) | bandmate stream")
                .allSettings();
    }

    @Override
    public void run(Invocation call) {
        Console console = call.console();
        HostTerminal terminal = new HostTerminal(
                call.multiplexers(),
                KnownTerminal.named(new Probe(call.environment()).name()).notifications(),
                OtherTty::ofParent);
        BandLauncher.run(call, wakeup -> new StreamHost(console.in(), console.out(), terminal, wakeup));
    }
}
