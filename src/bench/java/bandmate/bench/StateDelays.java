package bandmate.bench;

import bandmate.rig.Await;
import bandmate.rig.ClaudeSession;
import bandmate.rig.Home;
import bandmate.rig.PseudoTerminal;
import bandmate.rig.StreamClient;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** How long after a key in the real Claude Code a pet shows the right state, with the mod and without. */
record StateDelays(Benchmark bench) {
    private static final int ROUNDS = 8;

    void run() throws IOException {
        for (String version : List.of(ClaudeSession.CURRENT, ClaudeSession.WITHOUT_MODS)) {
            if (System.getenv(version) == null) {
                bench.report("the right state: not measured, since %s is not set", version);
            } else {
                measure(version);
            }
        }
    }

    private void measure(String version) throws IOException {
        Home home = bench.newHome();
        Map<String, List<Double>> delays = new LinkedHashMap<>();
        try (ClaudeSession claude = new ClaudeSession(home, version).install()) {
            PseudoTerminal terminal = claude.attach();
            // Tmux would hold each Esc for half a second, to see what follows it.
            claude.tmux.run("set-option", "-s", "escape-time", "0");
            claude.start("%0", "", "");
            StreamClient pet = new StreamClient(home).show();
            for (int round = 0; round < ROUNDS; round++) {
                // Each round meets the pet's timer at another phase.
                Player player = new Player(terminal, pet, delays, 900 + 63L * round);
                player.prompt("THINK").expect("a prompt", "working");
                player.press("\033").expect("Esc before the first byte", "idle");
                player.press("\025").prompt("QUESTION").expect("a prompt and its dialog", "! ");
                player.press("\r").expect("an answer", "working");
                pet.awaitCaption("done");
                player.prompt("ASK").expect("a prompt and its dialog", "! ");
                player.press("\033").expect("Esc at a dialog", "idle");
                player.prompt("ERROR").expect("a prompt and its API error", "failed");
            }
        }
        String how = version.equals(ClaudeSession.CURRENT) ? "with the mod" : "without it";
        delays.forEach((what, millis) -> bench.report(
                "the right state %s, after %s: median %.0f ms, longest %.0f ms",
                how, what, Benchmark.percentile(millis, 50), Benchmark.percentile(millis, 100)));
    }

    private record Player(PseudoTerminal terminal, StreamClient pet, Map<String, List<Double>> delays, long pause) {
        Player prompt(String text) throws IOException {
            return press(text).press("\r");
        }

        Player press(String keys) throws IOException {
            Await.pause(pause);
            terminal.type(keys);
            return this;
        }

        void expect(String what, String caption) {
            long began = System.nanoTime();
            pet.awaitCaption(caption);
            delays.computeIfAbsent(what, first -> new ArrayList<>()).add((System.nanoTime() - began) / 1e6);
        }
    }
}
