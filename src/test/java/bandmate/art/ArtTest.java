package bandmate.art;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class ArtTest {
    private final Source source = new Source(Path.of("src/art"));

    @Test
    void committedFilesMatchTheSource() throws IOException {
        Outputs outputs = Outputs.of(source);
        for (Map.Entry<Path, BufferedImage> built : outputs.images().entrySet()) {
            BufferedImage committed = ImageIO.read(built.getKey().toFile());
            assertThat(samePixels(committed, built.getValue()))
                    .withFailMessage("%s is stale: run src/art/rebuild", built.getKey())
                    .isTrue();
        }
        outputs.texts().forEach((file, text) -> assertThat(file).hasContent(text));
    }

    @Test
    void everyCommittedFileIsBuiltFromTheSource() throws IOException {
        Outputs outputs = Outputs.of(source);
        List<Path> built = new ArrayList<>(outputs.images().keySet());
        built.addAll(outputs.texts().keySet());
        for (Path folder : List.of(Outputs.SPRITES, Outputs.ICONS)) {
            try (Stream<Path> paths = Files.walk(folder)) {
                assertThat(paths.filter(Files::isRegularFile)).isSubsetOf(built);
            }
        }
    }

    @Test
    void eachCoatHasAtMostFifteenColoursAllOpaque() throws IOException {
        for (Palette coat :
                List.of(source.coat(), source.shinyCoat(), source.grown().coat())) {
            List<Integer> colours = source.clips().stream()
                    .flatMapToInt(clip ->
                            Arrays.stream(IndexedPng.pixels(Sheet.of(clip).anim(coat))))
                    .filter(pixel -> pixel != 0)
                    .distinct()
                    .boxed()
                    .toList();
            assertThat(colours).hasSizeLessThanOrEqualTo(15).allMatch(colour -> colour >>> 24 == 0xff);
        }
    }

    @Test
    void standsAboutTwentyFourPixelsTallInEveryDirection() throws IOException {
        for (List<Drawing> row : source.clip("Idle").rows()) {
            assertThat(-row.get(0).bounds().y).isBetween(23, 24);
        }
    }

    @Test
    void everyFrameFitsTheBand() throws IOException {
        List<String> misfits = new ArrayList<>();
        Rectangle band = new Rectangle(-17, -27, 35, 30);
        for (Clip clip : source.clips()) {
            clip.frames().stream()
                    .map(Drawing::bounds)
                    .filter(box -> box.height > 27 || !band.contains(box))
                    .forEach(box -> misfits.add(clip.name() + " " + box));
        }
        assertThat(misfits).isEmpty();
    }

    @Test
    void leftIsNotAMirrorOfRight() throws IOException {
        List<List<Drawing>> rows = source.clip("Walk").rows();
        Drawing left = rows.get(6).get(0);
        Drawing mirroredRight = rows.get(2).get(0).flipped();
        for (Palette coat : List.of(source.coat(), source.shinyCoat())) {
            assertThat(samePixels(coat.paint(left, left.bounds()), coat.paint(mirroredRight, left.bounds())))
                    .isFalse();
        }
    }

    @Test
    void rotateTurnsFromRightToDownThroughWalksFirstFrames() throws IOException {
        List<List<Drawing>> walk = source.clip("Walk").rows();
        assertThat(source.clip("Rotate").rows().get(2))
                .hasSize(9)
                .startsWith(
                        walk.get(2).get(0),
                        walk.get(1).get(0),
                        walk.get(0).get(0),
                        walk.get(7).get(0));
    }

    @Test
    void clipsAreCheapToPlay() throws IOException {
        assertThat(source.clips())
                .filteredOn(clip -> !clip.name().equals("Rotate"))
                .allSatisfy(clip -> assertThat(clip.durations()).allMatch(duration -> duration >= 3));
        assertThat(source.clip("Idle").durations()).hasSizeLessThanOrEqualTo(6);
        assertThat(source.clip("Sleep").durations()).hasSize(2).allMatch(duration -> duration >= 42);
    }

    @Test
    void iconsFitBesideAHead() throws IOException {
        source.icons().forEach((name, icon) -> {
            boolean tiny = name.endsWith("-tiny");
            int overlap = name.matches(".*-[01].*") ? 2 : 0;
            assertThat(icon.bounds().width).as(name).isLessThanOrEqualTo((tiny ? 5 : 11) + overlap);
            assertThat(icon.bounds().height).as(name).isLessThanOrEqualTo(tiny ? 6 : 15);
        });
    }

    private static boolean samePixels(BufferedImage one, BufferedImage other) {
        return one.getWidth() == other.getWidth() && Arrays.equals(IndexedPng.pixels(one), IndexedPng.pixels(other));
    }

    @Test
    void theGrownFormHasEveryClipAndPortraitAndIsTaller() throws IOException {
        assertThat(source.grown().clips())
                .map(Clip::name)
                .isEqualTo(source.clips().stream().map(Clip::name).toList());
        assertThat(source.grown().portraits())
                .hasSameSizeAs(source.portraits())
                .doesNotContainAnyElementsOf(source.portraits());
        assertThat(-source.grown().clip("Idle").frames().get(0).bounds().y).isBetween(27, 30);
    }
}
