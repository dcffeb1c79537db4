package bandmate.bench;

import bandmate.rig.Await;
import bandmate.rig.Home;
import bandmate.rig.RealTerminal;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The CPU that a quiet pet adds to real terminals, side by side on virtual screens. Each pet lives the same life. */
record TerminalCost(Benchmark bench) {
    private record Shown(String name, Process terminal) {}

    void run(int warmUpSeconds, int seconds) throws IOException {
        String[] pet = Home.bandmate("--pet", bench.pet(), "--seed", "1");
        String[] nothing = {"sleep", "86400"};
        String[] pngs = {
            "java",
            "-cp",
            Home.classPath(),
            PngPerFrame.class.getName(),
            Home.launcher(),
            "stream",
            "--pet",
            bench.pet(),
            "--seed",
            "1"
        };
        List<Shown> all = List.of(
                open("kitty", "no pet", nothing),
                open("kitty", "the pet", pet),
                open("kitty", "a PNG for each frame", pngs),
                open("xterm", "no pet", nothing),
                open("xterm", "the pet", pet),
                open("plain xterm", "the pet as text", pet));
        Await.pause(1000L * warmUpSeconds);

        List<Meter> meters = new ArrayList<>();
        for (Shown shown : all) {
            meters.add(new Meter(shown.terminal().pid(), Optional.empty()));
        }
        Await.pause(1000L * seconds);
        for (int i = 0; i < all.size(); i++) {
            bench.report("%s: CPU %.2f%%", all.get(i).name(), meters.get(i).cpuPercent());
        }
    }

    private Shown open(String terminal, String what, String... command) throws IOException {
        RealTerminal screen = new RealTerminal(bench.newHome());
        Process process = screen.open(terminal, command);
        return new Shown(terminal + " with " + what, process);
    }
}
