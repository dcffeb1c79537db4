package bandmate.rig;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import bandmate.behaviour.Clip;
import bandmate.behaviour.Direction;
import bandmate.scene.Colours;
import bandmate.sprite.Cutout;
import bandmate.sprite.Pixels;
import java.awt.Rectangle;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/** A real terminal on a virtual screen, in whose screenshots Plink is found by the teal of its hood. */
public final class RealTerminal {
    /** Plink is no wider than this at any size that these terminals give it; with a trail it would be. */
    public static final int WIDEST_PET = 130;

    private static final Map<String, List<String>> LAUNCH = Map.of(
            "kitty",
                    List.of(
                            "kitty",
                            "--config",
                            "NONE",
                            "-o",
                            "update_check_interval=0",
                            "-o",
                            "term=xterm-256color",
                            "-o",
                            "remember_window_size=no",
                            "-o",
                            "initial_window_width=80c",
                            "-o",
                            "initial_window_height=24c"),
            "xterm", List.of("xterm", "-ti", "vt340", "-fa", "Monospace", "-fs", "11", "-geometry", "80x24+0+0", "-e"),
            "mlterm", List.of("mlterm", "--geometry=80x24+0+0", "-e"));

    private final Home home;
    private final int teal;

    public RealTerminal(Home home, String name, String... command) throws IOException {
        Needs.programs("Xvfb", "import", "xdotool", name);
        this.home = home;
        Process screen = home.start(
                home.builder("Xvfb", "-displayfd", "1", "-screen", "0", "1000x700x24", "-nolisten", "tcp", "-noreset")
                        .redirectError(ProcessBuilder.Redirect.DISCARD));
        home.environment.put("DISPLAY", ":" + screen.inputReader(UTF_8).readLine());
        home.environment.put("LIBGL_ALWAYS_SOFTWARE", "1");
        home.environment.put("BANDMATE_PORTRAIT", "false");
        home.start(home.builder(Stream.concat(LAUNCH.get(name).stream(), Stream.of(command))
                        .toArray(String[]::new))
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.DISCARD));
        home.run("xdotool", "mousemove", "300", "100");
        Pixels plink =
                TestArt.plink().frames(Clip.IDLE, Direction.DOWN).get(0).body().pixels();
        teal = IntStream.range(0, plink.width() * plink.height())
                .mapToObj(pixel -> plink.at(pixel % plink.width(), pixel / plink.width()))
                .min(Comparator.comparing(colour -> Colours.distance(colour, 0xFF40C8B8)))
                .orElseThrow();
    }

    /** The box around all that is teal on the screen. */
    public Optional<Rectangle> findPet() throws IOException {
        Path file = home.folder.resolve("screen.bmp");
        home.run("import", "-window", "root", "-type", "TrueColor", "BMP3:" + file);
        Pixels shot = Pixels.of(ImageIO.read(file.toFile()));
        Cutout pet = Cutout.trim(shot.recoloured(colour -> Colours.distance(colour, teal) < 0.012 ? colour : 0), 0, 0);
        return pet.isEmpty()
                ? Optional.empty()
                : Optional.of(new Rectangle(
                        pet.left(),
                        pet.top(),
                        pet.pixels().width(),
                        pet.pixels().height()));
    }

    /** Waits for one pet, with no ghost anywhere else. */
    public Rectangle awaitOnePet() {
        AtomicReference<Rectangle> found = new AtomicReference<>();
        Await.until(() -> {
            found.set(findPet().orElseThrow());
            assertThat(Math.max(found.get().width, found.get().height)).isBetween(20, WIDEST_PET);
        });
        return found.get();
    }

    public void awaitNoPet() {
        Await.until(() -> assertThat(findPet()).isEmpty());
    }

    public void resize(int width, int height) {
        home.run("xdotool", "search", "--onlyvisible", "--class", "kitty|term", "windowsize", "" + width, "" + height);
    }
}
