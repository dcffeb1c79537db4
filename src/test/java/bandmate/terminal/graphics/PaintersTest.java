package bandmate.terminal.graphics;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.agent.model.Activity;
import bandmate.band.layout.Caption;
import bandmate.band.layout.PartyStage;
import bandmate.band.layout.Placement;
import bandmate.band.layout.Stage;
import bandmate.pet.figure.Figures;
import bandmate.pet.model.Clip;
import bandmate.pet.model.Direction;
import bandmate.pet.model.Emote;
import bandmate.pet.model.Face;
import bandmate.pet.model.Pose;
import bandmate.pet.sprite.Sprite;
import bandmate.rig.TestArt;
import bandmate.terminal.image.Colours;
import bandmate.terminal.image.Pixels;
import bandmate.terminal.scene.CellSize;
import bandmate.terminal.scene.Figure;
import bandmate.terminal.scene.Glyphs;
import bandmate.terminal.scene.Picture;
import bandmate.terminal.scene.Placed;
import bandmate.terminal.scene.Scene;
import bandmate.terminal.scene.Viewport;
import bandmate.terminal.tty.Capabilities;
import bandmate.terminal.tty.ColourDepth;
import bandmate.terminal.tty.Overrides;
import bandmate.terminal.tty.PaneOrigin;
import bandmate.terminal.tty.Protocol;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Decodes what each painter wrote as each terminal would, and compares the pixels of the whole band. */
class PaintersTest {
    private static final Sprite PLINK = TestArt.plink();
    private static final Pattern THROUGH_TMUX = Pattern.compile("\033Ptmux;((?:[^\033]++|\033\033)*+)\033\\\\");

    private Capabilities terminal;
    private SceneDiffer differ;
    private Stage stage;
    private DecodingScreen screen;

    private void prepare(EmulatedTerminal emulated, Capabilities chosen) {
        terminal = chosen;
        differ = new SceneDiffer(terminal, new SplittableRandom(1));
        stage = new Stage(
                PLINK, new Viewport(DecodingScreen.COLUMNS, terminal.cell().defaultRows(), terminal.cell()), true);
        screen = new DecodingScreen(emulated, terminal.cell());
        screen.row = 10;
        screen.column = 7;
    }

    private void prepare(Protocol protocol) {
        EmulatedTerminal kitty = protocol == Protocol.KITTY ? EmulatedTerminal.OLD_KITTY : EmulatedTerminal.KITTY;
        EmulatedTerminal emulated = protocol.isPaintedOver() ? EmulatedTerminal.MLTERM : kitty;
        prepare(emulated, emulated.probed(new Overrides(Optional.of(protocol), Optional.empty()), true));
    }

    /**
     * A walk there and back, so that each frame appears more than once, and some twice in a row.
     */
    private Scene walking(int step) {
        Pose pose = new Pose(
                Clip.WALK,
                Direction.RIGHT,
                step / 2 % 3,
                12 - Math.abs(12 - 1.7 * step),
                step == 4 ? Emote.ALERT : Emote.NONE);
        stage.track().follow(pose.position());
        return stage.scene(
                pose,
                step < 6 ? Face.CONTENT : Face.EXCITED,
                Caption.of("Plink", step < 9 ? Activity.WORKING : Activity.IDLE, ""));
    }

    private String drawn(Scene scene, PaneOrigin tmux) {
        FrameWriter frame = new FrameWriter(10, tmux);
        differ.draw(scene, frame);
        return frame.finish();
    }

    private void assertShows(Scene scene) {
        CellSize cell = terminal.cell();
        List<Figure.Layer> layers = scene.pictures().stream()
                .map(placed -> new Figure.Layer(
                        placed.picture().render(), placed.column() * cell.width(), placed.row() * cell.height()))
                .toList();
        Pixels wanted =
                new Figure(DecodingScreen.COLUMNS * cell.width(), scene.rows() * cell.height(), layers).render();

        assertThat(IntStream.range(0, wanted.width() * wanted.height())
                        .filter(pixel -> !isAlike(
                                screen.at(pixel % wanted.width(), pixel / wanted.width()),
                                wanted.at(pixel % wanted.width(), pixel / wanted.width())))
                        .count())
                .as("wrong pixels")
                .isZero();
        assertThat(List.of(screen.row, screen.column)).as("the cursor").containsExactly(10, 7);
    }

    /**
     * Allows a tolerance: Sixel rounds colours to a percent, and text art adjusts the lightest and darkest edges.
     */
    private boolean isAlike(int shown, int wanted) {
        if (terminal.protocol() == Protocol.BLOCKS) {
            return (shown == 0) == (wanted == 0)
                    && (terminal.colours() != ColourDepth.TRUE || Colours.distance(shown, wanted) < 0.2);
        }
        int paper = terminal.background().orElse(Colours.BLACK);
        return Colours.distance(Colours.over(shown, paper), Colours.over(wanted, paper))
                <= (terminal.protocol() == Protocol.SIXEL ? 0.008 : 0);
    }

    private void assertAWalkIsExact(PaneOrigin tmux) throws IOException {
        for (int step = 0; step < 14; step++) {
            Scene scene = walking(step);
            screen.write(THROUGH_TMUX
                    .matcher(drawn(scene, tmux))
                    .replaceAll(
                            passed -> Matcher.quoteReplacement(passed.group(1).replace("\033\033", "\033"))));
            assertShows(scene);
        }
    }

    @ParameterizedTest
    @EnumSource(EmulatedTerminal.class)
    void inEachTerminalAWalkShowsEachPictureExactlyAndLeavesNoTrail(EmulatedTerminal emulated) throws IOException {
        prepare(emulated, emulated.probed(Overrides.NONE, true));

        assertThat(terminal.protocol() == Protocol.BLOCKS).as("text").isEqualTo(emulated.protocols.isEmpty());
        assertAWalkIsExact(null);
    }

    @ParameterizedTest
    @EnumSource(EmulatedTerminal.class)
    void throughTmuxAWalkShowsEachPictureExactly(EmulatedTerminal emulated) throws IOException {
        prepare(emulated, emulated.insideTmux());

        assertAWalkIsExact(new PaneOrigin(0, 0));
    }

    @ParameterizedTest
    @EnumSource(Glyphs.class)
    void withEachSetOfGlyphsAWalkShowsEachPictureExactly(Glyphs glyphs) throws IOException {
        prepare(
                EmulatedTerminal.KITTY,
                EmulatedTerminal.KITTY.probed(new Overrides(Optional.of(Protocol.BLOCKS), Optional.of(glyphs)), false));

        assertAWalkIsExact(null);
    }

    @ParameterizedTest
    @EnumSource(Protocol.class)
    void theSameSceneIsNotSentAgain(Protocol protocol) {
        prepare(protocol);

        assertThat(drawn(walking(1), null)).isNotEmpty();
        assertThat(drawn(walking(1), null)).isEmpty();
    }

    @ParameterizedTest
    @EnumSource(names = {"KITTY", "KITTY_PLACEHOLDER"})
    void kittyUploadsEachPictureOnceAndFreesThemAll(Protocol protocol) throws IOException {
        prepare(protocol);
        for (int step = 0; step < 10; step++) {
            screen.write(drawn(walking(step % 2 * 2), null));
        }
        assertThat(screen.uploads).isEqualTo(3);

        StringBuilder commands = new StringBuilder();
        differ.release(commands::append);
        screen.write(commands.toString());
        assertThat(screen.uploaded).isEmpty();
    }

    @Test
    void olderKittyStillShowsPicturesPastTheLimitOnUploads() throws IOException {
        prepare(Protocol.KITTY);
        for (int step = 0; step < 1_000; step++) {
            Scene scene = new Scene(1, List.of(dot("always new", step, 0), dot("blinking", step % 2, 1)), List.of());
            screen.write(drawn(scene, null));
            assertShows(scene);
        }

        assertThat(screen.uploaded.size()).isLessThan(1_000);
    }

    private Placed dot(String id, int colour, int column) {
        Figure.Layer dot = new Figure.Layer(new Pixels(1, 1, new int[] {0xFF800000 | colour}), 0, 0);
        return new Placed(id, new Picture(new Figure(1, 1, List.of(dot)), 0, 1, 1, terminal.cell()), 0, column);
    }

    @Test
    void aBigUploadGoesInChunks() throws IOException {
        prepare(Protocol.KITTY);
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
    @EnumSource(Protocol.class)
    void aPictureThatLeavesTakesNoneOfTheOthersFrames(Protocol protocol) throws IOException {
        prepare(protocol);
        for (int step : new int[] {0, 2, 4, 4, 2, 0}) {
            Scene scene = walking(step);
            screen.write(drawn(scene, null));
            assertShows(scene);
            Scene withoutFirst = new Scene(
                    scene.rows(), scene.pictures().subList(1, scene.pictures().size()), scene.texts());
            screen.write(drawn(withoutFirst, null));
            assertShows(withoutFirst);
        }
    }

    @ParameterizedTest
    @EnumSource(Protocol.class)
    void creaturesComeAndGoWithNoTrail(Protocol protocol) throws IOException {
        prepare(protocol);
        Viewport viewport = new Viewport(DecodingScreen.COLUMNS, 4, terminal.cell());
        Figures figures = PartyStage.figuresOf(PLINK, viewport).orElseThrow();

        for (int count : new int[] {1, 3, 2, 3, 1}) {
            PartyStage party = new PartyStage(
                    IntStream.range(0, count)
                            .mapToObj(i -> new PartyStage.Entrant("pet" + i, figures))
                            .toList(),
                    viewport,
                    false);
            Caption labels = new Caption(List.of(), 0, "", Collections.nCopies(count, Caption.name("web")));
            for (int step = 0; step < 14; step++) {
                Scene scene = party.backdrop(Face.CONTENT, labels);
                for (int i = 0; i < count; i++) {
                    Pose pose = new Pose(Clip.WALK, Direction.RIGHT, (step + i) % 3, step * 0.7, Emote.NONE);
                    Placement placement = new Placement();
                    placement.changeTrack(party.track(i), Optional.empty(), 0);
                    placement.enterAt(100L * i);
                    scene = placement
                            .place(pose, PLINK.repertoire(), 80L * step)
                            .map(scene::with)
                            .orElse(scene);
                }
                screen.write(drawn(scene, null));
                assertShows(scene);
            }
        }
    }
}
