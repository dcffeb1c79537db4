package bandmate.cli.lab;

import bandmate.command.Arguments;
import bandmate.command.Call;
import bandmate.command.Command;
import bandmate.command.Usage;
import bandmate.pet.store.Growth;
import bandmate.pet.store.Levels;
import bandmate.settings.Value;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

public final class LevelsCommand implements Command {
    private static final List<Integer> SHOWN = List.of(5, 10, 16, 20, 25, 30, 36, 50, 75, Levels.HIGHEST);

    @Override
    public String name() {
        return "levels";
    }

    @Override
    public Usage usage() {
        return new Usage("Show on which day a new pet reaches each level.", "levels --turns 10")
                .option("--turns", turnCounts(), "How many turns it watches each day. Default: 30.");
    }

    @Override
    public void run(Arguments typed, Call call) {
        int turns = typed.option("--turns", turnCounts()).orElse(30);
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
        List<String> lines = new ArrayList<>(List.of("level   day"));
        days.forEach((level, reached) ->
                lines.add(Chart.format("%5d %5d  %s", level, reached, Chart.bar(reached / last, 50))
                        .stripTrailing()));
        lines.add(
                "These are days that this one pet is with you. In 'bandmate year' a team shares the days, so each level comes later.");
        call.show(lines);
    }

    private static Value<Integer> turnCounts() {
        return Value.whole(0, 10_000);
    }
}
