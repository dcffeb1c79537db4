package bandmate.cli.lab;

import bandmate.base.PlainText;
import bandmate.base.Words;
import bandmate.pet.model.Clip;
import bandmate.pet.model.Emotion;
import bandmate.pet.model.State;
import bandmate.terminal.tty.Ansi;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Results side by side, each with a timeline of its first run. */
public record SimulationReport(List<Results> results, boolean coloured) {
    private static final int LABEL_COLUMNS = 16;

    /** A state's letter on the timeline, and its colour among the 256. */
    private record Mark(char letter, int colour) {}

    private static Mark mark(State state) {
        return switch (state) {
            case SLEEP -> new Mark('z', 68);
            case WALK -> new Mark('>', 71);
            case IDLE -> new Mark('.', 245);
            case ACT -> new Mark('*', 214);
            case WATCH -> new Mark('W', 170);
            case TURN -> new Mark('~', 37);
            case WAKE -> new Mark('^', 167);
        };
    }

    public List<String> lines() {
        List<String> lines = new ArrayList<>();
        for (Results one : results) {
            lines.add(one.subject().title() + ", seed 1");
            lines.add(one.runs().get(0).timeline().stream().map(this::slot).collect(Collectors.joining()));
        }
        lines.add(Stream.of(State.values())
                .map(state -> slot(state) + " " + Words.of(state))
                .collect(Collectors.joining("  ")));
        lines.add("");
        lines.add(row("", one -> one.subject().title()));
        for (State state : State.values()) {
            lines.add(share(Words.of(state), run -> run.percentIn(state)));
        }
        lines.add("");
        lines.add(count("choices", RunStatistics::choices));
        lines.add(count("naps", RunStatistics::naps));
        lines.add(count("longest repeat", RunStatistics::longestRepeat));
        lines.add("");
        for (Emotion emotion : Emotion.values()) {
            lines.add(share(Words.of(emotion), run -> run.percentIn(emotion)));
        }
        List<Clip> clips = results.stream()
                .flatMap(one -> one.workingClips().stream())
                .distinct()
                .toList();
        if (!clips.isEmpty()) {
            lines.addAll(List.of("", "clips while the agent works"));
        }
        clips.forEach(clip -> lines.add(share(clip.title(), run -> run.percentOfWorkIn(clip))));
        return lines;
    }

    private String slot(State state) {
        Mark mark = mark(state);
        return coloured ? Ansi.indexedForeground(mark.colour()) + "█" + Ansi.PLAIN : String.valueOf(mark.letter());
    }

    private String share(String label, ToDoubleFunction<RunStatistics> metric) {
        return row(label, one -> Chart.format("%6.1f%% ± %.1f", one.mean(metric), one.standardDeviation(metric)));
    }

    private String count(String label, ToDoubleFunction<RunStatistics> metric) {
        return row(label, one -> Chart.format("%6.1f  ± %.1f", one.mean(metric), one.standardDeviation(metric)));
    }

    private String row(String label, Function<Results, String> cell) {
        StringBuilder row = new StringBuilder(PlainText.pad(label, LABEL_COLUMNS));
        for (Results one : results) {
            row.append(PlainText.pad(
                    cell.apply(one), Math.max(15, PlainText.width(one.subject().title())) + 2));
        }
        return row.toString().stripTrailing();
    }
}
