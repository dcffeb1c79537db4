package bandmate.cli.lab;

import bandmate.pet.catalog.EggContents;
import bandmate.pet.catalog.Evolution;
import bandmate.pet.catalog.Species;
import bandmate.pet.catalog.Style;
import bandmate.pet.store.Eggs;
import bandmate.pet.store.Growth;
import bandmate.pet.store.Ribbon;
import bandmate.settings.Team;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A year of use with the product's own rules, for a user who hatches and evolves whenever they can. It needs no art and no files. */
public final class Year {
    public static final int WEEKS = 52;

    /** A Monday. */
    private static final LocalDate FIRST_DAY = LocalDate.of(2024, 1, 1);

    private static final class Member {
        private String species;
        private Growth growth;

        Member(String species, LocalDate day) {
            this.species = species;
            this.growth = Growth.beginning(day);
        }
    }

    private final List<Member> team = new ArrayList<>();
    private final Set<Integer> had = new HashSet<>();
    private final List<String> news = new ArrayList<>();
    private Eggs eggs = Eggs.NONE;

    private Year() {}

    /** What is new in each week, apart from levels. The members take the days in turn, as one session at a time in several projects would have them. */
    public static List<List<String>> newsByWeek(String species, int daysAWeek, int turnsADay, long seed) {
        Year year = new Year();
        year.team.add(new Member(species, FIRST_DAY));
        Species.find(species).ifPresent(first -> year.had.add(first.dex()));
        List<List<String>> weeks = new ArrayList<>();
        for (int week = 0; week < WEEKS; week++) {
            for (int day = 0; day < daysAWeek; day++) {
                LocalDate today = FIRST_DAY.plusWeeks(week).plusDays(day);
                year.grow(year.team.get((week * daysAWeek + day) % year.team.size()), today, turnsADay);
                year.tendEggs(today, seed);
            }
            weeks.add(List.copyOf(year.news));
            year.news.clear();
        }
        return weeks;
    }

    private void grow(Member pet, LocalDate today, int turns) {
        Optional<Ribbon> before = Ribbon.atLevel(pet.growth.level());
        pet.growth = pet.growth.after(today, turns);
        Ribbon.atLevel(pet.growth.level())
                .filter(ribbon -> !before.equals(Optional.of(ribbon)))
                .ifPresent(ribbon -> news.add(pet.species + " earns its " + ribbon.name() + " ribbon"));
        Evolution.mainSteps(pet.species).stream()
                .filter(step -> step.level() <= pet.growth.level())
                .findFirst()
                .ifPresent(step -> {
                    news.add(pet.species + " becomes " + step.to());
                    pet.species = step.to();
                    Species.find(step.to()).ifPresent(grown -> had.add(grown.dex()));
                });
    }

    private void tendEggs(LocalDate today, long seed) {
        long waiting = eggs.waiting();
        eggs = eggs.afterUse(today, seed);
        if (eggs.waiting() > waiting) {
            news.add("an egg");
        }
        if (eggs.readyOn(today) > 0) {
            EggContents egg = EggContents.of(eggs.seed(), eggs.hatched(), had, Style.SKY);
            Species newcomer = egg.candidates().get(0);
            eggs = eggs.afterHatching(newcomer.name());
            had.add(newcomer.dex());
            news.add((egg.shiny() ? "shiny " : "") + newcomer.name() + (EggContents.isRare(newcomer) ? " (rare)" : "")
                    + " hatches");
            if (team.size() < Team.MAX_MEMBERS) {
                team.add(new Member(newcomer.name(), today));
            }
        }
    }
}
