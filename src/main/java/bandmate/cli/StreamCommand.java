package bandmate.cli;

import bandmate.band.Band;
import bandmate.band.StreamHost;
import bandmate.settings.Setting;
import bandmate.terminal.OtherTty;
import java.util.List;

final class StreamCommand implements Command {
    @Override
    public Usage usage() {
        return new Usage(
                        "stream",
                        "The band as JSON lines on standard streams, for a host that paints it.",
                        "(echo '{\"type\":\"band\",\"columns\":80}'; sleep 1) | bandmate stream")
                .settings(List.of(Setting.values()));
    }

    @Override
    public void run(Invocation call) {
        Console console = call.console();
        new Band(call.supplies()).run(new StreamHost(console.in(), console.out(), call.pane(), OtherTty::ofParent));
    }
}
