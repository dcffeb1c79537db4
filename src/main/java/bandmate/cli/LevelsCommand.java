package bandmate.cli;

import bandmate.config.Value;
import bandmate.lab.Chart;
import bandmate.store.Growth;
import bandmate.store.Levels;
import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

final class LevelsCommand implements Command {
    private static final List<Integer> SHOWN = List.of(5, 10, 16, 20, 25, 30, 36, 50, 75, Levels.HIGHEST);

    @Override
    public String name() {
        return "levels";
    }

    @Override
    public boolean isForLab() {
        return true;
    }

    @Override
    public Usage usage() {
        return new Usage("Show on which day a new pet reaches each level.", "bandmate levels --turns 10")
                .option("--turns", turnCounts(), "How many turns it watches each day. Default: 30.");
    }

    @Override
    public void run(Invocation call) {
        int turns = call.option("--turns", turnCounts()).orElse(30);
        Map<Integer, Integer> days = new LinkedHashMap<>();
        Growth growth = Growth.beginning(LocalDate.EPOCH);
        int day = 0;
        for (int level : SHOWN) {
            while (growth.level() < level) {
                growth = growth.after(LocalDate.EPOCH.plusDays(day++), turns);
            }
            days.put(level, day);
        }
        double last = day;
        call.say("level   day");
        days.forEach((level, reached) ->
                call.say(Chart.format("%5d %5d  %s", level, reached, Chart.bar(reached / last, 50))
                        .stripTrailing()));
    }

    private static Value<Integer> turnCounts() {
        return Value.whole(0, 10_000);
    }
}
