package bandmate.cli;

import bandmate.store.OffSwitch;
import java.time.Instant;

final class OnCommand implements Command {
    @Override
    public String name() {
        return "on";
    }

    @Override
    public Usage usage() {
        return new Usage("Bring the pets and the alerts back after 'off'.", "bandmate on");
    }

    @Override
    public void run(Invocation call) {
        OffCommand.announce(OffSwitch.in(call.folders()).turnOn(Instant.now()), call);
    }
}
