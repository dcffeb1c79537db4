package bandmate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import bandmate.agent.inbox.Inbox;
import bandmate.agent.inbox.InboxReader;
import bandmate.agent.model.Event;
import bandmate.agent.model.EventKind;
import bandmate.agent.model.Origin;
import bandmate.agent.tracking.AgentTracker;
import bandmate.base.Problem;
import bandmate.base.process.ProcessId;
import bandmate.base.process.SystemProcesses;
import bandmate.pet.catalog.Catalog;
import bandmate.pet.catalog.KeptArt;
import bandmate.pet.catalog.Listing;
import bandmate.pet.catalog.PetRequest;
import bandmate.pet.catalog.SpriteCache;
import bandmate.pet.catalog.Style;
import bandmate.pet.catalog.Variant;
import bandmate.pet.figure.Figures;
import bandmate.pet.model.Direction;
import bandmate.pet.model.Emote;
import bandmate.pet.model.Pose;
import bandmate.pet.sprite.OnePicture;
import bandmate.pet.sprite.Sprite;
import bandmate.pet.sprite.SpriteFiles;
import bandmate.pet.sprite.SpriteSource;
import bandmate.pet.store.SavedPets;
import bandmate.rig.TestArt;
import bandmate.settings.ConfigFile;
import bandmate.settings.Setting;
import bandmate.settings.Settings;
import bandmate.terminal.scene.CellSize;
import bandmate.terminal.scene.Glyphs;
import bandmate.terminal.tty.InputDecoder;
import bandmate.terminal.tty.Overrides;
import bandmate.terminal.tty.Probe;
import bandmate.terminal.tty.WindowSize;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Every parser answers damaged input with a result or with a {@link Problem}. Anything else fails the test. */
class DamagedInputTest {
    private static final byte[] TROUBLE = "\"{}[]<>&;:,\\/\t\n\r\033\0-.09e|".getBytes(UTF_8);

    @TempDir
    Path folder;

    private interface Parser {
        void parse(byte[] input) throws IOException;
    }

    /** Returns how many of the damaged copies were refused. */
    private static int refusals(byte[] sound, int tries, Parser parser) throws IOException {
        parser.parse(sound);
        int refused = 0;
        for (int seed = 0; seed < tries; seed++) {
            try {
                parser.parse(damaged(sound, new SplittableRandom(seed)));
            } catch (Problem problem) {
                assertThat(problem.getMessage()).isNotBlank().doesNotContainPattern("\\p{Cntrl}");
                refused++;
            } catch (RuntimeException e) {
                throw new AssertionError("seed " + seed, e);
            }
        }
        return refused;
    }

    private static byte[] damaged(byte[] sound, RandomGenerator chance) {
        byte[] bytes = sound.clone();
        for (int harm = chance.nextInt(1, 4); harm > 0; harm--) {
            int at = chance.nextInt(bytes.length);
            switch (chance.nextInt(5)) {
                case 0 -> bytes = Arrays.copyOf(bytes, at + 1);
                case 1 -> bytes[at] = (byte) chance.nextInt();
                case 2 -> System.arraycopy(bytes, at / 2, bytes, at, Math.min(9, bytes.length - at));
                default -> bytes[at] = TROUBLE[chance.nextInt(TROUBLE.length)];
            }
        }
        return bytes;
    }

    private static void drawEverything(Map<String, byte[]> files, String name, byte[] replacement) {
        Sprite sprite = SpriteSource.in(new SpriteFiles(
                        "pet", wanted -> Optional.ofNullable(wanted.equals(name) ? replacement : files.get(wanted))))
                .load();
        for (CellSize cell : List.of(new CellSize(4, 8), CellSize.inText(Glyphs.QUADRANTS))) {
            Figures figures = Figures.of(sprite, cell, 3).orElseThrow();
            sprite.repertoire()
                    .clips()
                    .forEach((clip, timing) -> figures.of(
                                    new Pose(clip, Direction.DOWN, timing.frames() - 1, 0, Emote.NONE))
                            .render());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"AnimData.xml", "Idle-Anim.png", "Idle-Shadow.png"})
    void collabSheets(String name) throws IOException {
        Map<String, byte[]> files = TestArt.sheets("Idle", "Walk");
        assertThat(refusals(files.get(name), 200, bytes -> drawEverything(files, name, bytes)))
                .isPositive();
    }

    @Test
    void codexManifest() throws IOException {
        Map<String, byte[]> files = TestArt.codexPet(2, ",\"animations\":{\"waving\":{\"frames\":[24,25],\"fps\":5}}");
        assertThat(refusals(files.get("pet.json"), 400, bytes -> drawEverything(files, "pet.json", bytes)))
                .isPositive();
    }

    @Test
    void gif() throws IOException {
        assertThat(refusals(
                        TestArt.gif("restoreToPrevious"),
                        400,
                        bytes -> drawEverything(Map.of(), OnePicture.CACHED_GIF, bytes)))
                .isPositive();
    }

    @Test
    void zip() throws IOException {
        Path zip = folder.resolve("pet.zip");
        assertThat(refusals(
                        TestArt.zip(TestArt.sheets("Idle")),
                        300,
                        bytes -> SpriteSource.at(Files.write(zip, bytes)).load()))
                .isPositive();
    }

    @Test
    void configFile() throws IOException {
        ConfigFile config = new ConfigFile(folder.resolve("config.json"));
        byte[] sound =
                "{ // mine\n\"pet\": \"eevee\", \"rows\": 4, \"calm\": true,\n\"duration\":\"1h2m\", \"other\": [1, {\"a\": null}],}"
                        .getBytes(UTF_8);
        assertThat(refusals(sound, 500, bytes -> {
                    Files.write(config.path(), bytes);
                    config.read().pet();
                    config.change(Map.of(Setting.ROWS, "", Setting.MOUSE, "on"));
                    assertThat(config.read().get(Setting.MOUSE)).isTrue();
                }))
                .isPositive();
    }

    @Test
    void savedPets() throws IOException {
        SavedPets pets =
                new SavedPets(folder.resolve("pets.json"), InstantSource.fixed(Instant.ofEpochSecond(1_900_000_000)));
        pets.update("plink", pet -> pet.named("Bo", "shy"));
        assertThat(refusals(Files.readAllBytes(pets.path()), 1000, bytes -> {
                    Files.write(pets.path(), bytes);
                    assertThat(pets.get("plink")
                                    .vitalsAt(pets.clock().instant())
                                    .energy())
                            .isBetween(0.0, 1.0);
                }))
                .isPositive();
    }

    @Test
    void inbox() throws IOException {
        Inbox inbox = new Inbox(folder);
        Instant now = Instant.now();
        Origin origin = Origin.of("a", new ProcessId(7, 7), "1%2", "/web");
        Stream.of(EventKind.values()).forEach(kind -> inbox.send(Event.of(kind, Event.Source.HOOK, origin, now)));
        Path log = folder.resolve("agents/a.100000");

        assertThat(refusals(Files.readAllBytes(log), 500, bytes -> {
                    Files.write(log, bytes);
                    AgentTracker tracker = new AgentTracker(new SystemProcesses(), Map.of());
                    List<Event> events = new ArrayList<>();
                    try (InboxReader reader = inbox.reader()) {
                        reader.drain(events::add);
                    }
                    tracker.update(events, now);
                    assertThat(tracker.agents())
                            .noneMatch(agent -> agent.label().chars().anyMatch(Character::isISOControl));
                }))
                .isZero();
    }

    @Test
    void terminalAnswers() throws IOException {
        byte[] sound =
                "a\033_Gi=31;OK\033\\\033P>|kitty(0.41)\033\\\033[6;18;9t\033]11;rgb:ffff/0000/0000\007\033[<0;5;6M\033[3;4R\033[?62;4c"
                        .getBytes(UTF_8);
        assertThat(refusals(sound, 3000, bytes -> {
                    Probe probe = new Probe(Map.of());
                    new InputDecoder(probe::accept).feed(bytes);
                    assertThat(probe.name()).doesNotContainPattern("\\p{Cntrl}");
                    assertThat(probe.capabilities(Overrides.NONE, new WindowSize(80, 24, Optional.empty()))
                                    .cell()
                                    .height())
                            .isPositive();
                }))
                .isZero();
    }

    @Test
    void creditsAndSettingsAndNames() throws IOException {
        Files.write(folder.resolve("AnimData.xml"), TestArt.sheets("Idle").get("AnimData.xml"));
        Catalog catalog = new Catalog(
                new SpriteCache(folder), new KeptArt(folder.resolve("kept")), folder, folder, new SplittableRandom(1));
        Listing pet = catalog.find(new PetRequest(folder.toString(), Variant.USUAL, Style.SKY));
        refusals("2020\tSome One\tCUR\tUnspecified\tIdle\n2021\t<@!12>\n".getBytes(UTF_8), 300, bytes -> {
            Files.write(folder.resolve("credits.txt"), bytes);
            assertThat(pet.credits().get().describe("It")).doesNotContainPattern("\\p{Cntrl}");
        });
        for (Setting<?> setting : Setting.ALL) {
            byte[] sound = (setting.defaultText().isEmpty() ? "12" : setting.defaultText()).getBytes(UTF_8);
            refusals(
                    sound,
                    100,
                    bytes -> catalog.find(Settings.DEFAULTS
                            .with(setting, new String(bytes, UTF_8), Settings.Source.FLAG, "it")
                            .pet()));
        }
    }

    @Test
    void animatedPngAndWebp() throws IOException {
        for (byte[] sound : List.of(TestArt.apng(2), TestArt.webp(true))) {
            assertThat(refusals(sound, 300, bytes -> drawEverything(Map.of(), OnePicture.CACHED_GIF, bytes)))
                    .isPositive();
        }
    }

    @Test
    void shimejiActions() throws IOException {
        Files.createDirectory(folder.resolve("img"));
        Files.write(folder.resolve("img/a.png"), TestArt.box(-1));
        Files.write(folder.resolve("img/b.png"), TestArt.box(-1));
        assertThat(refusals(
                        TestArt.shimejiActions().getBytes(UTF_8),
                        500,
                        bytes -> SpriteSource.at(Files.write(folder.resolve("actions.xml"), bytes))
                                .load()))
                .isPositive();
    }
}
