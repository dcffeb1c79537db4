package bandmate.cli;

import bandmate.config.Setting;
import bandmate.config.Settings;
import bandmate.config.Value;
import bandmate.lab.Chart;
import bandmate.lab.Year;
import java.util.List;

final class YearCommand implements Command {
    @Override
    public String name() {
        return "year";
    }

    @Override
    public boolean isForLab() {
        return true;
    }

    @Override
    public Usage usage() {
        return new Usage("Show what is new in each week of a year of use.", "bandmate year --pet snorlax --days 3")
                .option("--days", Value.whole(1, 7), "How many days a week it is used. Default: 5.")
                .option("--turns", Value.whole(0, 10_000), "How many turns each of those days has. Default: 30.")
                .settings(List.of(Setting.PET, Setting.SEED));
    }

    @Override
    public void run(Invocation call) {
        Settings settings = call.given();
        List<List<String>> weeks = Year.newsByWeek(
                call.findKind(settings).name(),
                call.option("--days", Value.whole(1, 7)).orElse(5),
                call.option("--turns", Value.whole(0, 10_000)).orElse(30),
                settings.find(Setting.SEED).orElse(1L));
        for (int week = 0; week < weeks.size(); week++) {
            call.say(Chart.format("week %2d  %s", week + 1, String.join("; ", weeks.get(week)))
                    .stripTrailing());
        }
        call.say("Something is new in "
                + weeks.stream().filter(news -> !news.isEmpty()).count() + " of " + Year.WEEKS + " weeks.");
    }
}
