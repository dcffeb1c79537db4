package bandmate.lab;

import bandmate.behaviour.Emotion;
import bandmate.behaviour.State;
import bandmate.text.Json;
import bandmate.text.Words;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** The runs of one subject. */
public record Results(Subject subject, List<Tally> runs) {
    public double mean(ToDoubleFunction<Tally> figure) {
        return runs.stream().mapToDouble(figure).average().orElse(0);
    }

    /** The standard deviation between runs. */
    double spread(ToDoubleFunction<Tally> figure) {
        double mean = mean(figure);
        return Math.sqrt(mean(run -> Math.pow(figure.applyAsDouble(run) - mean, 2)));
    }

    public Json toJson() {
        Json shares = new Json();
        Json spreads = new Json();
        Json emotions = new Json();
        for (State state : State.values()) {
            shares.with(Words.of(state), Chart.rounded(mean(run -> run.percentIn(state)), 2));
            spreads.with(Words.of(state), Chart.rounded(spread(run -> run.percentIn(state)), 2));
        }
        for (Emotion emotion : Emotion.values()) {
            emotions.with(Words.of(emotion), Chart.rounded(mean(run -> run.percentIn(emotion)), 2));
        }
        return new Json()
                .with("pet", subject.name())
                .with("brain", subject.brain())
                .with("shares", shares)
                .with("spread", spreads)
                .with("choices", Chart.rounded(mean(Tally::choices), 1))
                .with("naps", Chart.rounded(mean(Tally::naps), 1))
                .with("longestRepeat", Chart.rounded(mean(Tally::longestRepeat), 1))
                .with("secondsUntilWatching", Chart.rounded(mean(Tally::secondsUntilWatching), 1))
                .with("emotions", emotions);
    }
}
