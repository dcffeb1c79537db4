package bandmate.graphics;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.behaviour.Activity;
import bandmate.behaviour.Clip;
import bandmate.behaviour.Direction;
import bandmate.behaviour.Emote;
import bandmate.behaviour.Emotion;
import bandmate.behaviour.Pose;
import bandmate.rig.TestArt;
import bandmate.scene.Caption;
import bandmate.scene.CellSize;
import bandmate.scene.Colours;
import bandmate.scene.Figure;
import bandmate.scene.Scene;
import bandmate.scene.Stage;
import bandmate.scene.Viewport;
import bandmate.sprite.Pixels;
import bandmate.sprite.Sprite;
import bandmate.terminal.Capabilities;
import bandmate.terminal.Protocol;
import bandmate.terminal.tmux.PaneOrigin;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Decodes what each painter wrote, and compares the pixels of the whole band. */
class PaintersTest {
    private static final Sprite PLINK = TestArt.plink();
    private static final int PAPER = 0xFF203040;

    private Capabilities graphics;
    private SceneDiffer differ;
    private Stage stage;
    private DecodingScreen screen;

    private void prepare(Protocol protocol, OptionalInt background) {
        graphics = new Capabilities(protocol, new CellSize(9, 19), background, true);
        differ = new SceneDiffer(graphics, new SplittableRandom(1));
        stage = new Stage(
                List.of(PLINK),
                new Viewport(DecodingScreen.COLUMNS, graphics.cell().usualRows(), graphics.cell()),
                true);
        screen = new DecodingScreen(graphics.cell());
        screen.row = 10;
        screen.column = 7;
    }

    private Scene walking(int step) {
        Pose pose = new Pose(
                Clip.WALK,
                Direction.RIGHT,
                step % 6,
                12 - Math.abs(12 - 1.7 * step),
                step == 4 ? Emote.ALERT : Emote.NONE);
        stage.track(0).follow(pose.position());
        return stage.scene(
                List.of(pose), step < 6 ? Emotion.CONTENT : Emotion.EXCITED, Caption.of("Plink", Activity.IDLE, ""));
    }

    private String drawn(Scene scene, PaneOrigin tmux) {
        FrameWriter frame = new FrameWriter(10, tmux);
        differ.draw(scene, frame);
        return frame.finish();
    }

    private void assertShows(Scene scene) {
        CellSize cell = graphics.cell();
        int paper = graphics.background().orElse(Colours.BLACK);
        List<Figure.Layer> layers = scene.pictures().stream()
                .map(placed -> new Figure.Layer(
                        placed.picture().render(), 1, placed.column() * cell.width(), placed.row() * cell.height()))
                .toList();
        Pixels wanted =
                new Figure(DecodingScreen.COLUMNS * cell.width(), scene.rows() * cell.height(), layers).render();
        // Sixel has colours only to the percent.
        double tolerance = graphics.protocol() == Protocol.SIXEL ? 0.008 : 0;
        assertThat(IntStream.range(0, wanted.width() * wanted.height())
                        .filter(pixel -> {
                            int x = pixel % wanted.width();
                            int y = pixel / wanted.width();
                            return Colours.distance(
                                            Colours.over(screen.at(x, y), paper), Colours.over(wanted.at(x, y), paper))
                                    > tolerance;
                        })
                        .count())
                .as("wrong pixels")
                .isZero();
        assertThat(List.of(screen.row, screen.column)).as("the cursor").containsExactly(10, 7);
    }

    @ParameterizedTest
    @CsvSource({"KITTY, true", "KITTY_PLACEHOLDER, true", "ITERM2, true", "SIXEL, true", "SIXEL, false", "BLOCKS, true"
    })
    void aWalkShowsEachPictureExactlyAndLeavesNoTrail(Protocol protocol, boolean backgroundKnown) throws IOException {
        prepare(protocol, backgroundKnown ? OptionalInt.of(PAPER) : OptionalInt.empty());
        for (int step = 0; step < 14; step++) {
            Scene scene = walking(step);
            screen.write(drawn(scene, null));
            assertShows(scene);
        }
    }

    @ParameterizedTest
    @EnumSource(Protocol.class)
    void theSameSceneIsNotSentAgain(Protocol protocol) {
        prepare(protocol, OptionalInt.empty());
        assertThat(drawn(walking(1), null)).isNotEmpty();
        assertThat(drawn(walking(1), null)).isEmpty();
    }

    @ParameterizedTest
    @EnumSource(names = {"KITTY", "KITTY_PLACEHOLDER"})
    void kittyUploadsEachPictureOnceAndFreesThemAll(Protocol protocol) throws IOException {
        prepare(protocol, OptionalInt.empty());
        for (int step = 0; step < 10; step++) {
            screen.write(drawn(walking(step % 2), null));
        }
        assertThat(screen.uploads).isEqualTo(3);
        StringBuilder commands = new StringBuilder();
        differ.release(commands::append);
        screen.write(commands.toString());
        assertThat(screen.uploaded).isEmpty();
    }

    @Test
    void aBigUploadGoesInChunks() throws IOException {
        prepare(Protocol.KITTY, OptionalInt.empty());
        Pixels noise = new Pixels(
                120,
                120,
                new SplittableRandom(1)
                        .ints(14_400, 0, 200)
                        .map(shade -> Colours.BLACK | shade)
                        .toArray());
        FrameWriter frame = new FrameWriter(0, null);
        KittyCommands.upload("a=t", 5, noise, frame);
        screen.write(frame.finish());
        assertThat(Pixels.of(screen.uploaded.get(5L))).isEqualTo(noise);
    }

    @ParameterizedTest
    @EnumSource(names = {"KITTY", "ITERM2", "SIXEL"})
    void throughTmuxAnImageCarriesItsOwnPlace(Protocol protocol) throws IOException {
        prepare(protocol, OptionalInt.empty());
        Pattern wrapped = Pattern.compile("\033Ptmux;((?:[^\033]++|\033\033)*+)\033\\\\");
        for (int step = 0; step < 5; step++) {
            Scene scene = walking(step);
            for (Matcher passed = wrapped.matcher(drawn(scene, new PaneOrigin(0, 0))); passed.find(); ) {
                screen.write(passed.group(1).replace("\033\033", "\033"));
            }
            assertShows(scene);
        }
    }

    @ParameterizedTest
    @EnumSource(Protocol.class)
    void creaturesComeAndGoWithNoTrail(Protocol protocol) throws IOException {
        prepare(protocol, OptionalInt.of(PAPER));
        Viewport viewport = new Viewport(DecodingScreen.COLUMNS, 4, graphics.cell());

        for (int count : new int[] {1, 3, 2, 3, 1}) {
            Stage party = new Stage(Collections.nCopies(count, PLINK), viewport, count != 2);
            for (int position = 0; position < 8; position += 2) {
                Pose pose = new Pose(Clip.WALK, Direction.RIGHT, 0, position, Emote.NONE);
                Scene scene = party.scene(
                        Collections.nCopies(count, pose), Emotion.CONTENT, Caption.of("Plink", Activity.IDLE, ""));
                screen.write(drawn(scene, null));
                assertThat(scene.pictures()).hasSizeGreaterThanOrEqualTo(count);
                assertShows(scene);
            }
        }
    }
}
