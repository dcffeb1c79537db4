package bandmate.cli.lab;

import static java.util.Objects.requireNonNull;

import bandmate.base.PlainText;
import bandmate.base.Words;
import bandmate.pet.brain.Choice;
import bandmate.pet.brain.Situation;
import bandmate.pet.model.FeelingsSnapshot;
import bandmate.pet.model.Traits;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A pet's traits, and the probability of each choice when it has no recent acts.
 */
public record Odds(Subject subject, double energy, double restlessness, boolean quiet, boolean working) {
    private static final int BAR_COLUMNS = 30;

    /** In percent. While the agent works, these apply when the pet has not gone to watch. */
    public Map<Choice, Double> percentages() {
        Situation situation = new Situation(
                subject.traits(),
                subject.repertoire(),
                energy,
                restlessness,
                0,
                List.of(),
                quiet,
                working,
                FeelingsSnapshot.AT_EASE);
        Map<Choice, Double> odds = subject.brain().create().odds(situation);
        odds.replaceAll((choice, chance) -> 100 * chance);
        return odds;
    }

    private double watchFirst() {
        return working ? 100 * subject.brain().create().watchProbability(subject.traits()) : 0;
    }

    /**
     * The output of {@code odds --json}.
     */
    public record Summary(
            Map<String, Double> traits,
            Map<String, Double> odds,
            double watchFirst,
            String brain,
            Map<String, List<Double>> ranges) {}

    public Summary summary() {
        Map<String, Double> traits = new LinkedHashMap<>();
        subject.traits().measures().forEach(trait -> traits.put(trait.name(), Chart.rounded(trait.value(), 2)));
        Map<String, Double> odds = new LinkedHashMap<>();
        percentages().forEach((choice, percent) -> odds.put(rowName(choice), Chart.rounded(percent, 1)));
        Map<String, List<Double>> ranges = new LinkedHashMap<>();
        subject.traits()
                .measures()
                .forEach(trait -> ranges.put(
                        trait.name(), List.of(Chart.rounded(trait.min(), 2), Chart.rounded(trait.max(), 2))));
        return new Summary(traits, odds, Chart.rounded(watchFirst(), 1), Words.of(subject.brain()), ranges);
    }

    public List<String> lines() {
        List<String> lines = new ArrayList<>(List.of(subject.title(), ""));
        for (Traits.Measure trait : subject.traits().measures()) {
            lines.add(PlainText.pad(
                            line(
                                    trait.name(),
                                    Chart.format("%5.2f ", trait.value()),
                                    (trait.value() - trait.min()) / (trait.max() - trait.min())),
                            22 + BAR_COLUMNS)
                    + rangeOf(trait));
        }
        lines.add("");
        if (watchFirst() > 0) {
            lines.add(Chart.format("It goes to watch %.1f%% of the time. Otherwise:", watchFirst()));
        }
        percentages().entrySet().stream()
                .sorted(Map.Entry.<Choice, Double>comparingByValue().reversed())
                .forEach(row -> lines.add(
                        line(rowName(row.getKey()), Chart.format("%5.1f%%", row.getValue()), row.getValue() / 100)));
        return lines;
    }

    /** A column for each. */
    public static List<String> sideBySide(List<Odds> all) {
        List<List<String>> rows = new ArrayList<>(List.of(row("", all, odds -> odds.subject.title(), "")));
        for (Traits.Measure trait : all.get(0).subject.traits().measures()) {
            rows.add(row(
                    trait.name(),
                    all,
                    odds -> Chart.format(
                            "%5.2f", requireNonNull(odds.summary().traits().get(trait.name()))),
                    rangeOf(trait)));
        }
        rows.add(row("", all, odds -> "", ""));
        if (all.get(0).working) {
            rows.add(row("watchFirst", all, odds -> Chart.format("%5.1f%%", odds.watchFirst()), ""));
        }
        all.stream()
                .flatMap(odds -> odds.percentages().keySet().stream())
                .distinct()
                .forEach(choice -> rows.add(row(
                        rowName(choice),
                        all,
                        odds -> Chart.format("%5.1f%%", odds.percentages().getOrDefault(choice, 0.0)),
                        "")));
        return PlainText.table(rows).lines().toList();
    }

    private static List<String> row(String name, List<Odds> all, Function<Odds, String> cell, String remark) {
        return Stream.of(Stream.of(name), all.stream().map(cell), Stream.of(remark))
                .flatMap(cells -> cells)
                .toList();
    }

    private static String rangeOf(Traits.Measure trait) {
        return Chart.format("from %.2f to %.2f", trait.min(), trait.max());
    }

    private static String line(String name, String value, double fraction) {
        return (PlainText.pad(name, 13) + value + " " + Chart.bar(fraction, BAR_COLUMNS)).stripTrailing();
    }

    private static String rowName(Choice choice) {
        return Pattern.compile("-(.)")
                .matcher(Words.of(choice))
                .replaceAll(dash -> dash.group(1).toUpperCase(Locale.ROOT));
    }
}
