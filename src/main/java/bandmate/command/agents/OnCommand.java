package bandmate.command.agents;

import bandmate.command.Arguments;
import bandmate.command.Call;
import bandmate.command.Command;
import bandmate.command.Usage;

public final class OnCommand implements Command {
    @Override
    public String name() {
        return "on";
    }

    @Override
    public Usage usage() {
        return new Usage("Bring the pets and the alerts back.", "on");
    }

    @Override
    public Order order(Arguments typed) {
        return Order.NEVER_WAITS;
    }

    @Override
    public void run(Arguments typed, Call call) {
        OffCommand.announce(call.services().offSwitch().turnOn(call.now()), call);
    }
}
