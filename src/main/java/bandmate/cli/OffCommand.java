package bandmate.cli;

import bandmate.config.Value;
import bandmate.store.OffPeriod;
import bandmate.store.OffSwitch;
import java.time.Instant;
import java.time.ZoneId;

final class OffCommand implements Command {
    private static final String FOR = "--for";

    @Override
    public String name() {
        return "off";
    }

    @Override
    public Usage usage() {
        return new Usage(
                        "Hide every pet and hold every alert, as for a screen share.",
                        "bandmate off",
                        "bandmate off --for 45m")
                .option(
                        FOR,
                        Value.DURATION_WITH_UNIT,
                        "Come back after this long. Default: stay off until 'bandmate on'.");
    }

    @Override
    public void run(Invocation call) {
        announce(OffSwitch.in(call.folders()).turnOff(Instant.now(), call.option(FOR, Value.DURATION_WITH_UNIT)), call);
    }

    /** Tells the running bands and the user that the switch has changed. */
    static void announce(OffPeriod period, Invocation call) {
        call.wakeBands();
        call.say(period.describe(Instant.now(), ZoneId.systemDefault(), OffSwitch.ON_COMMAND));
    }
}
