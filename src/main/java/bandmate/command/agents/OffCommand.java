package bandmate.command.agents;

import bandmate.command.Arguments;
import bandmate.command.Call;
import bandmate.command.Command;
import bandmate.command.Usage;
import bandmate.pet.store.OffPeriod;
import bandmate.settings.Value;
import java.time.Duration;
import java.util.Optional;

public final class OffCommand implements Command {
    private static final String FOR = "--for";

    @Override
    public String name() {
        return "off";
    }

    @Override
    public Usage usage() {
        return new Usage("Hide every pet and alert, as for a screen share.", "off", "off 45m")
                .words("[TIME]", Usage.Completer.NOTHING, "Come back after this long.")
                .option(FOR, Value.DURATION_WITH_UNIT, "The same as TIME.");
    }

    @Override
    public Order order(Arguments typed) {
        return Order.NEVER_WAITS;
    }

    @Override
    public void run(Arguments typed, Call call) {
        Optional<Duration> length = Optional.of(typed.text().replaceFirst("(?i)^for ", ""))
                .filter(time -> !time.isEmpty())
                .map(time -> Value.DURATION_WITH_UNIT.read(time, "the time to stay off"))
                .or(() -> typed.option(FOR, Value.DURATION_WITH_UNIT));
        announce(call.services().offSwitch().turnOff(call.now(), length), call);
    }

    /** Tells the running bands and the user that the switch has changed. */
    static void announce(OffPeriod period, Call call) {
        call.wakeBands();
        call.say(period.describe(call.now(), call.services().clock().zone()));
    }
}
