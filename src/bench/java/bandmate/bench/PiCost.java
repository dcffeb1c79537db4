package bandmate.bench;

import bandmate.base.Words;
import bandmate.rig.Await;
import bandmate.rig.Home;
import bandmate.rig.OtherAgent;
import bandmate.rig.PseudoTerminal;
import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** pi's own CPU with the band, against the same pi with no extension, at rest and while replies stream. */
record PiCost(Benchmark bench) {
    /** The stand-in's slow reply lasts a minute. */
    private static final int REPLY_SECONDS = 62;

    private enum Band {
        NONE,
        IMAGES,
        TEXT
    }

    void run(int warmUpSeconds, int seconds) throws IOException {
        if (System.getenv("BANDMATE_TEST_PI") == null) {
            bench.report("pi: not measured, since BANDMATE_TEST_PI is not set");
            return;
        }
        Map<String, PseudoTerminal> terminals = new LinkedHashMap<>();
        for (String mode : List.of("fullscreen", "regular")) {
            for (Band band : Band.values()) {
                terminals.put(mode + ", band: " + Words.of(band), start(mode, band));
            }
        }
        Await.pause(1000L * warmUpSeconds);
        measure("at rest", terminals, seconds);
        for (PseudoTerminal terminal : terminals.values()) {
            terminal.type("SLOW\r");
        }
        measure("in a reply", terminals, REPLY_SECONDS);
    }

    private void measure(String when, Map<String, PseudoTerminal> terminals, int seconds) throws IOException {
        Map<String, Long> before = new HashMap<>();
        for (String name : terminals.keySet()) {
            before.put(name, Cost.tickedNanos(terminals.get(name).process.pid()));
        }
        Await.pause(1000L * seconds);
        for (String name : terminals.keySet()) {
            long used = Cost.tickedNanos(terminals.get(name).process.pid()) - before.get(name);
            bench.report("pi's CPU %s, %s: %.2f%%", when, name, used / 1e7 / seconds);
        }
    }

    private PseudoTerminal start(String mode, Band band) throws IOException {
        Home home = bench.newHome();
        OtherAgent.PI.prepare(home);
        home.environment.putAll(Map.of("BANDMATE_PET", bench.pet(), "BANDMATE_SEED", "1"));
        if (band != Band.NONE) {
            home.run(Home.bandmate("connect", "pi"));
        }
        if (band == Band.IMAGES) {
            home.environment.put("KITTY_WINDOW_ID", "1");
        }
        PseudoTerminal terminal = new PseudoTerminal(
                home,
                band == Band.IMAGES ? PseudoTerminal.Brand.KITTY : PseudoTerminal.Brand.PLAIN,
                "pi",
                "--tui-mode",
                mode);
        terminal.awaitText(band == Band.NONE ? OtherAgent.PI.greeting : "idle");
        return terminal;
    }
}
