package bandmate.cli.agents;

import bandmate.band.runtime.StatusLine;
import bandmate.command.Call;
import bandmate.command.agents.StatusCommand;

public final class StatusFeeds implements StatusCommand.Feeds {
    @Override
    public void watch(Call call, boolean isLink) {
        new StatusWatcher(call, isLink).run();
    }

    @Override
    public void printLine(Call call) {
        StatusLine statusLine =
                new StatusLine(call.services().inbox(), call.services().offSwitch());
        String line = statusLine.textFor(call.caller().agents(), call.now());
        if (!line.isEmpty()) {
            call.say(line);
        }
        statusLine.request();
    }
}
