package bandmate.pet.sprite;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import bandmate.base.files.SafeFile;
import bandmate.pet.Nature;
import bandmate.pet.Observer;
import bandmate.pet.Pet;
import bandmate.pet.brain.BrainKind;
import bandmate.pet.catalog.Catalog;
import bandmate.pet.catalog.KeptArt;
import bandmate.pet.catalog.Listing;
import bandmate.pet.catalog.PetRequest;
import bandmate.pet.catalog.SpriteCache;
import bandmate.pet.catalog.Style;
import bandmate.pet.model.Clip;
import bandmate.pet.model.Direction;
import bandmate.pet.model.Face;
import bandmate.pet.model.Repertoire;
import bandmate.pet.model.Step;
import bandmate.pet.model.Traits;
import bandmate.pet.model.Vitals;
import bandmate.pet.routine.Fetch;
import bandmate.pet.routine.Script;
import bandmate.rig.Needs;
import bandmate.rig.TestArt;
import bandmate.terminal.image.Colours;
import bandmate.terminal.image.Pixels;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FormatsTest {
    private static final int RED = 0xFFFF0000;
    private static final int BLUE = 0xFF0000FF;
    private static final Map<String, String> JAPANESE = new TreeMap<>(Map.of(
            "<Action ",
            "<動作 ",
            "</Action>",
            "</動作>",
            "Name=\"Stand",
            "名前=\"立つ",
            "Name=\"Walk",
            "名前=\"歩く",
            "Animation",
            "アニメーション",
            "Pose",
            "ポーズ",
            "Image=",
            "画像=",
            "ImageAnchor",
            "基準座標",
            "Velocity",
            "移動速度",
            "Duration",
            "長さ"));

    @TempDir
    Path folder;

    private Path write(Map<String, byte[]> files) throws IOException {
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            Path path = folder.resolve("Neko").resolve(file.getKey());
            Files.createDirectories(path.getParent());
            Files.write(path, file.getValue());
        }
        return folder.resolve("Neko");
    }

    private static int colourOf(Sprite sprite, Clip clip) {
        return sprite.frames(clip, Direction.LEFT).get(0).body().pixels().at(0, 0);
    }

    private static Map<String, byte[]> shimeji(String images, String actions, String xml) {
        return Map.of(
                images + "a.png",
                TestArt.box(RED),
                images + "b.png",
                TestArt.box(BLUE),
                actions,
                xml.getBytes(UTF_8),
                "Shimeji-ee.jar",
                new byte[17 << 10]);
    }

    @ParameterizedTest
    @CsvSource({
        "img/Tama/, img/Tama/conf/actions.xml, Tama",
        "img/Tama/, conf/Tama/Actions.xml, Tama",
        "IMG/Tama/, Conf/action.xml, Tama",
        "img/, conf/動作.xml, Neko",
        "img/, actions.xml, Neko"
    })
    void aShimejiLoadsInEachLayoutFromItsFolderItsZipOrAnyFile(String images, String actions, String name)
            throws IOException {
        String xml = TestArt.shimejiActions();
        for (Map.Entry<String, String> word :
                actions.contains("動作") ? JAPANESE.entrySet() : Set.<Map.Entry<String, String>>of()) {
            xml = xml.replace(word.getKey(), word.getValue());
        }
        Map<String, byte[]> files = shimeji(images, actions, xml);
        List<Path> paths = new ArrayList<>(List.of(Files.write(folder.resolve("Neko.zip"), TestArt.zip(files))));
        if (US_ASCII.newEncoder().canEncode(actions)) {
            Path set = write(files);
            paths.addAll(List.of(
                    set,
                    set.resolve(images),
                    set.resolve(images + "b.png"),
                    set.resolve(actions),
                    set.resolve("Shimeji-ee.jar")));
        }

        assertThat(paths).allSatisfy(path -> {
            Sprite sprite = SpriteSource.at(path).load();
            assertThat(SpriteSource.at(path).name()).contains(name);
            assertThat(List.of(colourOf(sprite, Clip.IDLE), colourOf(sprite, Clip.WALK)))
                    .containsExactly(RED, BLUE);
            assertThat(sprite.standing().body().bottom()).as("its feet").isZero();
            assertThat(sprite.repertoire().timing(Clip.WALK).stride())
                    .as("12 pixels, for a body of 6")
                    .isEqualTo(2);
            assertThat(sprite.frames(Clip.WALK, Direction.RIGHT).get(0).body().left())
                    .as("mirrored")
                    .isEqualTo(-4);
        });
    }

    @Test
    void aBareShimejiHasTheTemplatesActionsAsFarAsItHasTheirImages() throws IOException {
        Map<String, byte[]> files = new HashMap<>();
        IntStream.of(1, 2, 3, 11, 21)
                .forEach(number -> files.put("shime" + number + ".png", TestArt.box(RED + number)));
        Sprite sprite = SpriteSource.at(write(files).resolve("shime2.png")).load();

        assertThat(sprite.repertoire().clips())
                .containsKeys(Clip.WALK, Clip.RUN, Clip.SIT, Clip.HOP)
                .doesNotContainKey(Clip.LOOK_UP);
        assertThat(colourOf(sprite, Clip.SLEEP)).isEqualTo(RED + 21);
        assertThat(sprite.repertoire().timing(Clip.IDLE).frames())
                .as("it breathes")
                .isEqualTo(2);
    }

    @Test
    void feetThatTheArtGivesAStrideForDoNotSlide() throws IOException {
        Repertoire clips = SpriteSource.at(write(shimeji("img/", "actions.xml", TestArt.shimejiActions())))
                .load()
                .repertoire();
        Pet pet = new Pet(
                new Nature(clips, Traits.of(1, "", clips), BrainKind.LIVELY.create()),
                Vitals.FRESH,
                1,
                age -> LocalTime.NOON,
                Observer.NOBODY);
        Script script = new Script(clips, pet.traits(), 60, 5, 1, Direction.RIGHT, 0);
        Step walk = new Fetch(pet.traits(), 40, 0)
                .chase(script).steps().stream().filter(Step::moves).findFirst().orElseThrow();

        assertThat(walk.millis() * walk.rate() / clips.timing(Clip.WALK).millis())
                .as("loops of 10 columns")
                .isCloseTo(4, within(0.01));
    }

    @Test
    void noPathOrLinkLeadsOutOfASet() throws IOException {
        Files.write(folder.resolve("secret.png"), TestArt.box(RED));
        Path set =
                write(shimeji("img/", "actions.xml", TestArt.shimejiActions().replace("/a.png", "/../../secret.png")));
        assertThatThrownBy(SpriteSource.at(set)::load).hasMessageContainingAll("actions.xml", "outside the set");

        Files.writeString(set.resolve("actions.xml"), TestArt.shimejiActions().replace("/a.png", "/link.png"));
        Files.createSymbolicLink(set.resolve("img/link.png"), folder.resolve("secret.png"));
        assertThatThrownBy(SpriteSource.at(set)::load).hasMessageContaining("link.png is missing");
    }

    @Test
    void onlyTheFilesThatAreReadCountTowardAZipsLimits() throws IOException {
        Map<String, byte[]> files = new HashMap<>(shimeji("img/", "actions.xml", TestArt.shimejiActions()));
        IntStream.range(0, 2_100).forEach(number -> files.put("jre/" + number, new byte[0]));
        files.put("jre/modules", new byte[SpriteFiles.MAX_BYTES + 1]);

        assertThat(colourOf(
                        SpriteSource.at(Files.write(folder.resolve("all.zip"), TestArt.zip(files)))
                                .load(),
                        Clip.IDLE))
                .isEqualTo(RED);
    }

    @Test
    void aFolderOfSeveralColoursNamesThemAndEachCanBeChosen() throws IOException {
        byte[] gif = TestArt.gif("none");
        Path set = write(Map.of(
                "black_idle_8fps.gif",
                gif,
                "black_walk_fast_8fps.gif",
                gif,
                "paint_beige_idle_8fps.gif",
                gif,
                "paint_beige_walk_8fps.gif",
                gif,
                "paint_beige_with_ball_8fps.gif",
                gif,
                "icon.png",
                TestArt.box(RED)));

        assertThat(Formats.describeOthers(SpriteSource.at(set)))
                .contains("The set also has paint-beige-Neko. To choose one: 'bandmate pet " + set
                        + "/paint-beige-Neko'.");
        assertThat(SpriteSource.at(set.resolve("icon.png")).load().repertoire().clips())
                .containsKeys(Clip.WALK, Clip.RUN);
        assertThat(List.of("paint-beige-neko", "paint_beige", "paint_beige_walk_8fps.gif"))
                .allSatisfy(choice -> {
                    assertThat(SpriteSource.at(set.resolve(choice)).name()).contains("paint beige Neko");
                    assertThat(SpriteSource.at(set.resolve(choice))
                                    .load()
                                    .repertoire()
                                    .clips())
                            .containsKeys(Clip.WALK, Clip.POSE, Clip.SLEEP);
                });
        assertThatThrownBy(() -> SpriteSource.at(set.resolve("green")))
                .hasMessageContaining("The set has black-Neko and paint-beige-Neko");
    }

    @Test
    void aSetKeepsItsNameArtAndCreditOnceItsFilesAreGone() throws IOException {
        Path set = write(Map.of(
                "idle.gif",
                TestArt.gif("none"),
                "walk.gif",
                TestArt.gif("none"),
                "LICENSE",
                "MIT\nCopyright (c) 2022 The Neko authors\n".getBytes(UTF_8)));
        Catalog catalog = new Catalog(
                new SpriteCache(folder), new KeptArt(folder.resolve("kept")), folder, folder, new SplittableRandom(1));
        PetRequest request = PetRequest.typed(set.resolve("idle.gif").toString(), Style.SKY);
        Listing adopted = catalog.find(request);
        adopted.art().get().load();
        catalog.keepArt(adopted);
        SafeFile.deleteTree(set);

        Listing kept = catalog.find(request);
        assertThat(kept.name()).isEqualTo("Neko");
        assertThat(kept.art().get().load().repertoire().walks()).isTrue();
        assertThat(kept.credits().get().artists()).containsExactly("The Neko authors");
    }

    @ParameterizedTest
    @CsvSource({"0, doNotDispose", "1, restoreToBackgroundColor", "2, restoreToPrevious"})
    void anAnimatedPngGivesWhatAGifOfTheSameFramesDoes(int disposal, String inGif) throws IOException {
        assertThat(Loop.read(TestArt.apng(disposal), "a.png").frames())
                .hasSize(3)
                .isEqualTo(Loop.read(TestArt.gif(inGif), "a.gif").frames());
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anAnimatedWebpsFramesAreComposed(boolean clears) {
        Loop loop = Loop.read(TestArt.webp(clears), "a.webp");
        Pixels last = loop.frames().get(2);

        assertThat(loop.delays()).containsExactly(120.0, 120.0, 120.0);
        assertThat(List.of(last.at(0, 0), last.at(2, 2), last.at(4, 4)))
                .containsExactly(RED, clears ? 0 : 0xFF00FF00, BLUE);
    }

    @Test
    void theRealAnimatedPngsAllEndInGreenAsTheirSuiteSays() throws IOException {
        for (String name : List.of("blend_op_over", "split_fdat", "mode_palette_alpha", "dispose_op_previous_region")) {
            List<Pixels> frames = Loop.read(Files.readAllBytes(Needs.sample("other-art/apng/" + name + ".png")), name)
                    .frames();
            assertThat(frames.get(frames.size() - 1).drawn().distinct())
                    .as(name)
                    .isNotEmpty()
                    .allMatch(colour -> (colour & 0xFFFFFF) == 0x00FF00);
        }
    }

    @Test
    void aStillPictureLosesItsBackgroundButNotTheSameColourInsideItAndHopsAbout() throws IOException {
        BufferedImage logo = TestArt.clear(40, 40);
        TestArt.fill(logo, 0, 0, 40, 40, -1);
        TestArt.fill(logo, 10, 10, 20, 20, RED);
        TestArt.fill(logo, 15, 15, 5, 5, -1);
        Sprite sprite = SpriteSource.at(Files.write(folder.resolve("logo.png"), TestArt.png(logo)))
                .load();

        assertThat(sprite.standing().body().pixels().drawn().count()).isEqualTo(20 * 20);
        assertThat(sprite.repertoire().walks()).isTrue();
        assertThat(Stream.of(Clip.IDLE, Clip.WALK, Clip.SLEEP))
                .allMatch(
                        clip -> Set.copyOf(sprite.frames(clip, Direction.DOWN)).size() > 1);
        assertThat(sprite.portrait(Face.WORRIED)).isPresent();
    }

    @ParameterizedTest
    @CsvSource({"8, 4", "4, 1"})
    void aSheetIsNeverShownAsOnePet(int columns, int rows) throws IOException {
        BufferedImage sheet = TestArt.clear(32 * columns, 32 * rows);
        IntStream.range(0, columns * rows)
                .forEach(cell ->
                        TestArt.fill(sheet, cell % columns * 32 + 4, cell / columns * 32 + 4, 20 + cell % 3, 24, RED));

        assertThatThrownBy(SpriteSource.at(Files.write(folder.resolve("oneko.png"), TestArt.png(sheet)))::load)
                .hasMessageContainingAll("oneko.png looks like a sheet of about " + columns * rows, "idle.gif")
                .hasMessageNotContaining("pet.json");
    }

    @Test
    void reducedLineArtKeepsItsOutlineAndItsEye() {
        Pixels art = Pixels.generate(
                120,
                120,
                (x, y) ->
                        x == 0 || y == 0 || x == 119 || y == 119 || (x / 3 == 13 && y / 3 == 13) ? Colours.BLACK : -1);
        Pixels small = Reducer.reduce(new Cutout(art, 0, -120), 1 / 3.0, 0).pixels();

        assertThat(List.of(small.at(0, 20), small.at(20, 39), small.at(13, 13), small.at(25, 25)))
                .containsExactly(Colours.BLACK, Colours.BLACK, Colours.BLACK, -1);
    }

    @Test
    void aLoopThatBeginsBlankIsMeasuredByItsFirstDrawing() {
        Pixels drawn = new Pixels(2, 2, new int[] {RED, RED, RED, RED});

        Animation animation =
                new Loop(List.of(new Pixels(2, 2, new int[4]), drawn), List.of(50.0, 200.0)).toAnimation("fade.gif");

        assertThat(animation.facing(Direction.DOWN).get(0).body().pixels()).isEqualTo(drawn);
        assertThat(animation.delays()).containsExactly(200, 50);
    }

    @Test
    void aPictureThatOnlyLiesBesideASetIsAPetOfItsOwn() throws IOException {
        Path loose = write(Map.of(
                "shime1.png",
                TestArt.box(RED),
                "cat.png",
                TestArt.box(BLUE),
                "img/dog/idle.png",
                TestArt.box(RED),
                "img/cat/me.png",
                TestArt.box(BLUE)));

        assertThat(List.of("cat.png", "img/cat"))
                .map(name -> colourOf(SpriteSource.at(loose.resolve(name)).load(), Clip.IDLE))
                .containsExactly(BLUE, BLUE);
    }
}
