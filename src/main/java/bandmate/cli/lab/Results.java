package bandmate.cli.lab;

import bandmate.base.Words;
import bandmate.pet.brain.BrainKind;
import bandmate.pet.model.Clip;
import bandmate.pet.model.Emotion;
import bandmate.pet.model.State;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** The runs of one subject. */
public record Results(Subject subject, List<RunStatistics> runs) {
    public double mean(ToDoubleFunction<RunStatistics> metric) {
        return runs.stream().mapToDouble(metric).average().orElse(0);
    }

    /** The standard deviation between runs. */
    double standardDeviation(ToDoubleFunction<RunStatistics> metric) {
        double mean = mean(metric);
        return Math.sqrt(mean(run -> Math.pow(metric.applyAsDouble(run) - mean, 2)));
    }

    /**
     * The output of {@code simulate --json}.
     */
    public record Summary(
            String pet,
            BrainKind brain,
            Map<String, Double> shares,
            Map<String, Double> spread,
            double choices,
            double naps,
            double longestRepeat,
            double secondsUntilWatching,
            Map<String, Double> emotions,
            Map<String, Double> workingClips) {}

    /**
     * The clips whose share of the working time does not round to 0.0%, the commonest first.
     */
    List<Clip> workingClips() {
        return Stream.of(Clip.values())
                .filter(clip -> shareOfWork(clip) >= 0.05)
                .sorted(Comparator.comparingDouble(this::shareOfWork).reversed())
                .toList();
    }

    private double shareOfWork(Clip clip) {
        return mean(run -> run.percentOfWorkIn(clip));
    }

    public Summary summary() {
        Map<String, Double> shares = new LinkedHashMap<>();
        Map<String, Double> spreads = new LinkedHashMap<>();
        Map<String, Double> emotions = new LinkedHashMap<>();
        for (State state : State.values()) {
            shares.put(Words.of(state), Chart.rounded(mean(run -> run.percentIn(state)), 2));
            spreads.put(Words.of(state), Chart.rounded(standardDeviation(run -> run.percentIn(state)), 2));
        }
        for (Emotion emotion : Emotion.values()) {
            emotions.put(Words.of(emotion), Chart.rounded(mean(run -> run.percentIn(emotion)), 2));
        }
        Map<String, Double> clips = new LinkedHashMap<>();
        workingClips().forEach(clip -> clips.put(clip.title(), Chart.rounded(shareOfWork(clip), 2)));
        return new Summary(
                subject.name(),
                subject.brain(),
                shares,
                spreads,
                Chart.rounded(mean(RunStatistics::choices), 1),
                Chart.rounded(mean(RunStatistics::naps), 1),
                Chart.rounded(mean(RunStatistics::longestRepeat), 1),
                Chart.rounded(mean(RunStatistics::secondsUntilWatching), 1),
                emotions,
                clips);
    }
}
