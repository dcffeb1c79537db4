package bandmate.rig;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import bandmate.pet.sprite.Cutout;
import bandmate.terminal.image.Pixels;
import java.awt.Rectangle;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/** A real terminal on a virtual screen, in whose screenshots Plink is found by the teal of its hood. */
public final class RealTerminal {
    /** Plink is no wider than this at any size that these terminals give it; with a trail it would be. */
    public static final int WIDEST_PET = 160;

    private static final String KITTY =
            "kitty --config NONE -o update_check_interval=0 -o term=xterm-256color -o remember_window_size=no -o initial_window_width=80c -o initial_window_height=24c";

    private static final Map<String, String> LAUNCH = Map.of(
            "kitty",
            KITTY,
            "xterm",
            "xterm -ti vt340 -fa DejaVuSansMono -fs 11 -geometry 80x24+0+0 -e",
            "plain xterm",
            "xterm -fa DejaVuSansMono -fs 11 -tn xterm-256color -geometry 80x24+0+0 -e",
            "mlterm",
            "mlterm --geometry=80x24+0+0 -e",
            "konsole",
            "konsole --nofork --hide-menubar --hide-tabbar -qwindowgeometry 800x500+0+0 -e",
            "foot",
            Home.CHECKOUT + "/src/test/sh/in-foot",
            "alacritty",
            "alacritty -o window.dimensions.columns=80 -o window.dimensions.lines=24 -e",
            "vte",
            "xfce4-terminal --disable-server --hide-menubar --geometry=80x24+0+0 -x");

    private final Home home;

    public RealTerminal(Home home, String name, String... command) throws IOException {
        this(home);
        open(name, command);
    }

    /** A screen with no terminal on it yet. */
    public RealTerminal(Home home) throws IOException {
        Needs.programs("Xvfb", "import", "xdotool");
        this.home = home;
        Process screen = home.start(
                home.builder("Xvfb", "-displayfd", "1", "-screen", "0", "1000x700x24", "-nolisten", "tcp", "-noreset")
                        .redirectError(ProcessBuilder.Redirect.DISCARD));
        home.environment.put("DISPLAY", ":" + screen.inputReader(UTF_8).readLine());
        home.environment.put("LIBGL_ALWAYS_SOFTWARE", "1");
        home.environment.put("BANDMATE_PORTRAIT", "false");
    }

    public RealTerminal withWindowManager() {
        Needs.programs("openbox");
        home.start(home.builder("openbox").redirectError(ProcessBuilder.Redirect.DISCARD));
        Await.until(() ->
                assertThat(home.run("xdotool", "get_num_desktops").status()).isZero());
        return this;
    }

    /** For kitty, the command may begin with more options. */
    public Process open(String name, String... command) throws IOException {
        Process terminal = home.start(home.builder(launch(name, command).toArray(String[]::new))
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.DISCARD));
        home.run("xdotool", "mousemove", "300", "300");
        return terminal;
    }

    /** Alacritty would put the account's own home back. */
    private List<String> launch(String name, String... command) throws IOException {
        List<String> inHome = new ArrayList<>(List.of(command));
        inHome.addAll(
                (int) Stream.of(command).takeWhile(word -> word.startsWith("-")).count(),
                List.of("env", "HOME=" + home.folder));
        if (name.startsWith("xterm.js")) {
            return BrowserTerminal.serve(home, !name.endsWith("without images"), inHome);
        }
        List<String> words = new ArrayList<>();
        if (name.equals("new kitty")) {
            words.addAll(List.of(
                    Home.CHECKOUT + "/src/test/sh/in-root",
                    Needs.named("BANDMATE_TEST_NEW_KITTY").toString(),
                    Home.CHECKOUT.toString()));
        }
        words.addAll(List.of(LAUNCH.get(name.replace("new ", "")).split(" ")));
        Needs.programs(words.get(0).contains("/") ? "unshare" : words.get(0));
        if (name.equals("foot")) {
            Needs.programs("sway", "foot");
        }
        words.addAll(inHome);
        return words;
    }

    /** Loosely, since some terminals have only 256 colours. */
    private static boolean isTeal(int colour) {
        return Pixels.green(colour) > 150
                && Pixels.green(colour) - Pixels.red(colour) > 100
                && Math.abs(Pixels.green(colour) - Pixels.blue(colour)) < 42
                && Pixels.red(colour) > 40;
    }

    /** The box around all that is teal on the screen. */
    public Optional<Rectangle> findPet() throws IOException {
        Path file = home.folder.resolve("screen.bmp");
        home.run("import", "-window", "root", "-type", "TrueColor", "BMP3:" + file);
        Pixels shot = Pixels.of(ImageIO.read(file.toFile()));
        // The fringes of smoothed letters can be teal too, but not over a whole square.
        int[] solid = new int[shot.width() * shot.height()];
        for (int i = 0; i < solid.length; i++) {
            int x = i % shot.width();
            int y = i / shot.width();
            solid[i] = isTeal(shot.at(x, y)) && isTeal(shot.at(x + 2, y)) && isTeal(shot.at(x + 1, y + 1)) ? 1 : 0;
        }
        Cutout pet = Cutout.trim(new Pixels(shot.width(), shot.height(), solid), 0, 0);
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
        // Sway's window, which holds foot, has neither a class nor a name.
        String windows = home.run("xdotool", "search", "--onlyvisible", "--maxdepth", "1", "--name", "")
                .out();
        String window = home.run("xdotool", "search", "--onlyvisible", "--class", "kitty|term")
                .out()
                .lines()
                .findFirst()
                .orElse(windows.lines().reduce((root, sway) -> sway).orElseThrow());
        home.run("xdotool", "windowsize", window, "" + width, "" + height);
    }
}
