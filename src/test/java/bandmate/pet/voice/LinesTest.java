package bandmate.pet.voice;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.agent.model.Task;
import bandmate.base.Words;
import bandmate.pet.catalog.Species;
import bandmate.pet.model.Birth;
import bandmate.pet.model.Traits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LinesTest {
    private static final Speaker SPEAKER = new Speaker("Charmeleon", 365, 100, Set.of("idle", "fire", "gentle"));

    @Test
    void thereAreThreeHundredDifferentOnesThatAreShortAndNameNoState() {
        assertThat(Line.all()).hasSizeGreaterThanOrEqualTo(300).map(Line::key).doesNotHaveDuplicates();
        assertThat(Line.all())
                .map(line -> line.about(SPEAKER))
                .allSatisfy(text -> assertThat(text)
                        .hasSizeLessThanOrEqualTo(50)
                        .doesNotContainPattern("(?i)\\b(waiting|done|failed|idle|working)\\b|[{}!]"));
    }

    @Test
    void everyTypeAndTraitHasLinesAndNoTagIsMisspelt() {
        Set<String> tags = new HashSet<>(List.of(
                "idle working asleep annoyed new old-friend evolved hatched shiny ribbon party egg".split(" ", 0)));
        tags.addAll(Words.all(Task.class));
        for (Species species : Species.all()) {
            tags.addAll(species.types());
            Traits.of(new Birth(species.dex(), false, false, false), "")
                    .inWords()
                    .forEach(trait -> tags.add(trait.replace(' ', '-')));
        }

        assertThat(Line.all().stream().flatMap(line -> line.tags().stream()).collect(Collectors.toSet()))
                .isEqualTo(tags);
    }

    @Test
    void aBusyFortnightHasAtMostFourLinesAnHourAndNoRepeatInAWeek(@TempDir Path folder) {
        VoiceHistory history = new VoiceHistory(folder.resolve("voice.json"));
        SplittableRandom random = new SplittableRandom(1);
        List<Topic> topics =
                Stream.of(Topic.values()).filter(topic -> !topic.isAsked()).toList();
        TreeMap<Instant, String> said = new TreeMap<>();

        for (int day = 0; day < 14; day++) {
            for (int minute = 0; minute < 180; minute += 3) {
                Instant now = Instant.EPOCH.plus(Duration.ofDays(day).plusMinutes(minute));
                history.choose(topics.get(random.nextInt(topics.size())), SPEAKER, any -> true, now, random)
                        .ifPresent(line -> {
                            assertThat(said.tailMap(now.minus(Duration.ofHours(1))))
                                    .hasSizeLessThan(4);
                            assertThat(said.tailMap(now.minus(Duration.ofDays(7))))
                                    .doesNotContainValue(line);
                            said.put(now, line);
                        });
            }
        }

        assertThat(said).hasSizeGreaterThan(100);
    }

    @Test
    void aTouchGetsALineWhenTheHistoryIsDamagedOrCannotBeWritten(@TempDir Path folder) throws IOException {
        for (Path file : List.of(
                Files.writeString(folder.resolve("voice.json"), "{\"said\": [nul"), Path.of("/dev/null/voice.json"))) {
            assertThat(new VoiceHistory(file)
                            .choose(Topic.FEED, SPEAKER, any -> true, Instant.EPOCH, new SplittableRandom(1)))
                    .isPresent();
        }
    }
}
