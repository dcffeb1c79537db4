package bandmate.cli.lab;

import bandmate.command.Arguments;
import bandmate.command.Call;
import bandmate.command.Command;
import bandmate.command.Usage;
import bandmate.settings.Setting;
import bandmate.settings.Settings;
import bandmate.settings.Value;
import java.util.ArrayList;
import java.util.List;

public final class YearCommand implements Command {
    @Override
    public String name() {
        return "year";
    }

    @Override
    public Usage usage() {
        return new Usage("Show what each week of a year of use brings.", "year snorlax --days 3")
                .pet("The first pet. Default: plink.")
                .option("--days", Value.whole(1, 7), "How many days a week it is used. Default: 5.")
                .option("--turns", Value.whole(0, 10_000), "How many turns each of those days has. Default: 30.")
                .settings(List.of(Setting.SEED));
    }

    @Override
    public void run(Arguments typed, Call call) {
        Settings settings = call.given();
        List<List<String>> weeks = Year.newsByWeek(
                LabOptions.find(call, settings).name(),
                typed.option("--days", Value.whole(1, 7)).orElse(5),
                typed.option("--turns", Value.whole(0, 10_000)).orElse(30),
                settings.find(Setting.SEED).orElse(1L));
        List<String> lines = new ArrayList<>();
        for (int week = 0; week < weeks.size(); week++) {
            lines.add(Chart.format("week %2d  %s", week + 1, String.join("; ", weeks.get(week)))
                    .stripTrailing());
        }
        lines.add(
                "The team's members take the days in turn, so each grows more slowly than the lone pet of 'bandmate levels'.");
        lines.add("Something is new in "
                + weeks.stream().filter(news -> !news.isEmpty()).count() + " of " + Year.WEEKS + " weeks.");
        call.show(lines);
    }
}
