package bandmate.lab;

import bandmate.behaviour.Choice;
import bandmate.behaviour.FeelingsSnapshot;
import bandmate.behaviour.Situation;
import bandmate.behaviour.Traits;
import bandmate.text.PlainText;
import bandmate.text.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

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
    public record Summary(Map<String, Double> traits, Map<String, Double> odds, double watchFirst) {}

    public Summary summary() {
        Map<String, Double> traits = new LinkedHashMap<>();
        subject.traits().measures().forEach(trait -> traits.put(trait.name(), Chart.rounded(trait.value(), 2)));
        Map<String, Double> odds = new LinkedHashMap<>();
        percentages().forEach((choice, percent) -> odds.put(rowName(choice), Chart.rounded(percent, 1)));
        return new Summary(traits, odds, Chart.rounded(watchFirst(), 1));
    }

    public List<String> lines() {
        List<String> lines = new ArrayList<>(List.of(subject.title(), ""));
        for (Traits.Measure trait : subject.traits().measures()) {
            lines.add(line(trait.name(), Chart.format("%5.2f ", trait.value()), trait.value() / trait.max()));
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

    private static String line(String name, String value, double fraction) {
        return (PlainText.pad(name, 13) + value + " " + Chart.bar(fraction, BAR_COLUMNS)).stripTrailing();
    }

    private static String rowName(Choice choice) {
        return Pattern.compile("-(.)")
                .matcher(Words.of(choice))
                .replaceAll(dash -> dash.group(1).toUpperCase(Locale.ROOT));
    }
}
