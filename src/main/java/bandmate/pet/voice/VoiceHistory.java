package bandmate.pet.voice;

import static java.util.Objects.requireNonNullElse;

import bandmate.base.Problem;
import bandmate.base.Words;
import bandmate.base.files.SafeFile;
import bandmate.base.json.Json;
import bandmate.pet.store.SavedPets;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The lines of the past week, from every band. Choosing a line records it under the file's lock, so only one band speaks. */
public record VoiceHistory(Path path) {
    private static final int MOST_UNASKED_AN_HOUR = 4;
    private static final Duration LEAST_GAP = Duration.ofMinutes(2);
    private static final Duration NO_REPEAT_FOR = Duration.ofDays(7);

    /** A line with tags is this many times as likely as one that suits any pet. */
    private static final int TAG_WEIGHT = 3;

    /** {@code at} is in epoch seconds. */
    private record Said(int line, @Nullable String topic, long at) {
        boolean isWithin(Duration time, Instant now) {
            return Math.abs(now.getEpochSecond() - at) <= time.toSeconds();
        }

        boolean isAbout(Topic other) {
            return Words.of(other).equals(topic);
        }

        boolean wasAsked() {
            return Stream.of(Topic.values()).anyMatch(each -> each.isAsked() && isAbout(each));
        }
    }

    private record Contents(@Nullable List<Said> said) {}

    public static VoiceHistory beside(SavedPets pets) {
        return new VoiceHistory(pets.path().resolveSibling("voice.json"));
    }

    /** Empty if it is too soon to speak, or no fresh line fits. A touch gets a line even if the history cannot be kept. */
    public Optional<String> choose(
            Topic topic, Speaker speaker, Predicate<String> fits, Instant now, RandomGenerator random) {
        List<Line> suitable = Line.all().stream()
                .filter(line -> line.suits(topic, speaker) && fits.test(line.about(speaker)))
                .toList();
        if (suitable.isEmpty()) {
            return Optional.empty();
        }
        List<Line> chosen = new ArrayList<>();
        try {
            SafeFile.update(path, text -> {
                List<Said> history = new ArrayList<>(parse(text));
                history.removeIf(said -> !said.isWithin(NO_REPEAT_FOR, now));
                if (topic.isAsked() || isTimeFor(topic, history, now)) {
                    pick(suitable, history, random).ifPresent(chosen::add);
                }
                for (Line line : chosen) {
                    history.removeIf(said -> said.line() == line.key());
                    history.add(new Said(line.key(), Words.of(topic), now.getEpochSecond()));
                }
                return chosen.isEmpty() ? text : Json.write(new Contents(history)) + "\n";
            });
        } catch (Problem unwritable) {
            return topic.isAsked()
                    ? pick(suitable, List.of(), random).map(line -> line.about(speaker))
                    : Optional.empty();
        }
        return chosen.stream().findFirst().map(line -> line.about(speaker));
    }

    /** A damaged history is started again. */
    private List<Said> parse(String text) {
        try {
            return Json.isBlank(text)
                    ? List.of()
                    : requireNonNullElse(
                                    Json.read(Contents.class, text, path.toString())
                                            .said(),
                                    List.<Said>of())
                            .stream()
                            .filter(Objects::nonNull)
                            .toList();
        } catch (Problem damaged) {
            return List.of();
        }
    }

    /** A pastime waits its gap after any line, which leaves room in the hour for lines about events. */
    private static boolean isTimeFor(Topic topic, List<Said> history, Instant now) {
        List<Said> unasked = history.stream().filter(said -> !said.wasAsked()).toList();
        return unasked.stream()
                                .filter(said -> said.isWithin(Duration.ofHours(1), now))
                                .count()
                        < MOST_UNASKED_AN_HOUR
                && unasked.stream()
                        .noneMatch(said -> said.isWithin(
                                topic == Topic.PASTIME || said.isAbout(topic) ? topic.gap() : LEAST_GAP, now));
    }

    /** Only a touch gets a line of the past week, and then the oldest. */
    private static Optional<Line> pick(List<Line> suitable, List<Said> history, RandomGenerator random) {
        List<Integer> used = history.stream().map(Said::line).toList();
        List<Line> fresh = suitable.stream()
                .filter(line -> !used.contains(line.key()))
                .flatMap(line -> Collections.nCopies(line.tags().isEmpty() ? 1 : TAG_WEIGHT, line).stream())
                .toList();
        if (!fresh.isEmpty()) {
            return Optional.of(fresh.get(random.nextInt(fresh.size())));
        }
        return suitable.stream()
                .filter(line -> line.topic().isAsked())
                .min(Comparator.comparing(line -> used.indexOf(line.key())));
    }
}
