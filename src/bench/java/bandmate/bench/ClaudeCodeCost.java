package bandmate.bench;

import bandmate.rig.Await;
import bandmate.rig.ClaudeCode;
import bandmate.rig.ClaudeSession;
import bandmate.rig.Home;
import bandmate.rig.PseudoTerminal;
import bandmate.rig.StandInApi;
import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** Claude Code's own CPU with the band, against the same Claude Code with no plugin. */
record ClaudeCodeCost(Benchmark bench) {
    private static final String PROGRAM = ClaudeSession.CURRENT;

    void run(int warmUpSeconds, int seconds) throws IOException {
        if (System.getenv(PROGRAM) == null) {
            bench.report("Claude Code: not measured, since " + PROGRAM + " is not set");
            return;
        }
        try (StandInApi api = new StandInApi()) {
            Map<String, Long> processes = new LinkedHashMap<>();
            processes.put("no plugin", start(api, PseudoTerminal.Brand.KITTY, 0, "band"));
            processes.put("images, seed 1", start(api, PseudoTerminal.Brand.KITTY, 1, "band"));
            processes.put("images, seed 2", start(api, PseudoTerminal.Brand.KITTY, 2, "band"));
            processes.put("text, seed 1", start(api, PseudoTerminal.Brand.PLAIN, 1, "band"));
            processes.put("text, seed 2", start(api, PseudoTerminal.Brand.PLAIN, 2, "band"));
            processes.put("images on the perch", start(api, PseudoTerminal.Brand.KITTY, 1, "perch"));
            processes.put("text on the perch", start(api, PseudoTerminal.Brand.PLAIN, 1, "perch"));
            Await.pause(1000L * warmUpSeconds);
            Map<String, Long> before = new HashMap<>();
            for (String name : processes.keySet()) {
                before.put(name, Cost.tickedNanos(processes.get(name)));
            }
            Await.pause(1000L * seconds);
            for (String name : processes.keySet()) {
                bench.report(
                        "Claude Code's CPU, %s: %.2f%%",
                        name, (Cost.tickedNanos(processes.get(name)) - before.get(name)) / 1e7 / seconds);
            }
        }
    }

    /** Seed 0 is for no plugin. */
    private long start(StandInApi api, PseudoTerminal.Brand brand, int seed, String place) throws IOException {
        Home home = bench.newHome();
        String claude = ClaudeCode.prepare(home, api, PROGRAM);
        home.environment.putAll(
                Map.of("BANDMATE_PET", bench.pet(), "BANDMATE_SEED", String.valueOf(seed), "BANDMATE_PLACE", place));
        if (seed > 0) {
            ClaudeCode.install(home);
        }
        PseudoTerminal terminal = new PseudoTerminal(home, brand, claude, "--permission-mode", "default");
        terminal.resize(85, 30);
        terminal.awaitText(seed > 0 && place.equals("band") ? "idle" : "shortcuts");
        return terminal.process.pid();
    }
}
