package bandmate.bench;

import bandmate.rig.Await;
import bandmate.rig.Home;
import bandmate.rig.PseudoTerminal;
import bandmate.rig.StreamClient;
import bandmate.rig.TmuxServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Pets left to themselves in real time, side by side, in each protocol and place. */
final class QuietSession {
    private static final int SEEDS = 4;
    /** A life with a nap in its first minutes. */
    private static final int SLEEPY_SEED = 2;

    private record Watched(String name, long process, Path trace, Traffic traffic) {}

    private final Benchmark bench;
    private final List<Watched> watched = new ArrayList<>();

    QuietSession(Benchmark bench) {
        this.bench = bench;
    }

    void run(int warmUpSeconds, int seconds) throws IOException {
        for (int seed = 1; seed <= SEEDS; seed++) {
            inTerminal("kitty direct", PseudoTerminal.Brand.KITTY, seed, "--pet", bench.pet());
            inTerminal(
                    "placeholders",
                    PseudoTerminal.Brand.KITTY,
                    seed,
                    "--pet",
                    bench.pet(),
                    "--protocol",
                    "kitty-placeholder");
        }
        inTerminal("iTerm2", PseudoTerminal.Brand.ITERM2, 1, "--pet", bench.pet());
        inTerminal("Sixel", PseudoTerminal.Brand.XTERM, 1, "--pet", bench.pet());
        inTerminal("text", PseudoTerminal.Brand.PLAIN, 1, "--pet", bench.pet());
        inTerminal("big pet, kitty direct", PseudoTerminal.Brand.KITTY, 1, "--pet", bench.bigPet());
        Home streamHome = traced(SLEEPY_SEED);
        StreamClient stream = new StreamClient(streamHome, "--pet", bench.pet()).show();
        watched.add(new Watched("stream", stream.process.pid(), traceIn(streamHome), new Traffic()));
        try (TmuxServer tmux = inPane()) {
            Await.pause(1000L * warmUpSeconds);
            measure(seconds);
            reportLayouts(stream);
            reportHidden(stream, tmux);
        }
    }

    private Home traced(int seed) throws IOException {
        Home home = bench.newHome();
        home.environment.put("BANDMATE_SEED", String.valueOf(seed));
        home.environment.put("BANDMATE_TRACE", traceIn(home).toString());
        return home;
    }

    private static Path traceIn(Home home) {
        return home.folder.resolve("trace");
    }

    private void inTerminal(String name, PseudoTerminal.Brand brand, int seed, String... options) throws IOException {
        Home home = traced(seed);
        PseudoTerminal terminal = new PseudoTerminal(home, brand, Home.bandmate(options));
        Traffic traffic = new Traffic();
        terminal.listen(traffic);
        terminal.awaitText("idle");
        watched.add(new Watched(name, terminal.process.pid(), traceIn(home), traffic));
    }

    private TmuxServer inPane() throws IOException {
        Home home = traced(SLEEPY_SEED);
        TmuxServer tmux = new TmuxServer(home, "tmux");
        new PseudoTerminal(home, PseudoTerminal.Brand.KITTY, tmux.command("new-session")).awaitText("[0]");
        tmux.bandmateTmux("%0", "--pet", bench.pet());
        tmux.awaitText("%1", "idle");
        long process = Long.parseLong(tmux.run("display-message", "-p", "-t", "%1", "#{pane_pid}"));
        watched.add(new Watched("pane", process, traceIn(home), new Traffic()));
        return tmux;
    }

    private void measure(int seconds) throws IOException {
        Map<Watched, Meter> meters = new LinkedHashMap<>();
        for (Watched pet : watched) {
            pet.traffic().restart();
            meters.put(pet, new Meter(pet.process(), Optional.of(pet.trace())));
        }
        for (long end = System.nanoTime() + seconds * 1_000_000_000L; System.nanoTime() < end; ) {
            Await.pause(1000);
            for (Meter meter : meters.values()) {
                meter.sample();
            }
        }
        for (Watched pet : watched) {
            Meter meter = meters.get(pet);
            bench.report(
                    "%-22s slept %2.0f%%  %5.0f B/s  CPU %.2f%%, asleep %.3f%%  wake-ups asleep %.1f/s  %.1f MB",
                    pet.name(),
                    meter.asleepPercent(),
                    pet.traffic().bytesASecond(),
                    meter.cpuPercent(),
                    meter.asleepCpuPercent(),
                    meter.asleepWakeUps(),
                    meter.megabytes());
        }
        bench.report(
                "mean bytes a second: kitty direct %.0f, placeholders %.0f, a full PNG for every frame %.0f",
                mean("kitty direct", Traffic::bytesASecond),
                mean("placeholders", Traffic::bytesASecond),
                mean("kitty direct", Traffic::baselineBytesASecond));
        for (String name : List.of("iTerm2", "Sixel")) {
            bench.report(
                    "one picture as %s: median %.0f B, largest %.0f B",
                    name,
                    mean(name, traffic -> traffic.pictureSize(50)),
                    mean(name, traffic -> traffic.pictureSize(100)));
        }
    }

    private double mean(String name, ToDoubleFunction<Traffic> figure) {
        return watched.stream()
                .filter(pet -> pet.name().equals(name))
                .map(Watched::traffic)
                .mapToDouble(figure)
                .average()
                .orElseThrow();
    }

    private void reportLayouts(StreamClient stream) {
        List<Integer> columns = stream.of("layout").stream()
                .map(layout -> layout.path("pet").path("column").asInt())
                .toList();
        double step = IntStream.range(1, columns.size())
                .map(i -> Math.abs(columns.get(i) - columns.get(i - 1)))
                .filter(moved -> moved > 0)
                .average()
                .orElse(Double.NaN);
        bench.report("layouts in a walk: one in %.2f columns", step);
    }

    private void reportHidden(StreamClient stream, TmuxServer tmux) throws IOException {
        stream.send("{'type':'band','visible':false}");
        tmux.run("new-window");
        Await.pause(1000);
        int messages = stream.all().size();
        tmux.run("pipe-pane", "-t", "%1", "cat > '" + tmux.home().folder + "/hidden'");
        Await.pause(10_000);
        bench.report(
                "hidden for 10 s: %d messages from the stream, %d bytes from the pane",
                stream.all().size() - messages, Files.size(tmux.home().folder.resolve("hidden")));
    }
}
