package bandmate.bench;

import bandmate.rig.ClaudeSession;
import bandmate.rig.Home;
import bandmate.rig.PseudoTerminal;
import bandmate.rig.StreamClient;
import java.io.IOException;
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
                TimedUser user = new TimedUser(terminal, pet, delays, 900 + 63L * round);
                user.prompt("THINK").expect("a prompt", "working");
                user.press("\033").expect("Esc before the first byte", "idle");
                user.press("\025").prompt("QUESTION").expect("a prompt and its dialog", "! ");
                user.press("\r").expect("an answer", "working");
                pet.awaitCaption("done");
                user.prompt("ASK").expect("a prompt and its dialog", "! ");
                user.press("\033").expect("Esc at a dialog", "idle");
                user.prompt("ERROR").expect("a prompt and its API error", "failed");
            }
        }
        String how = version.equals(ClaudeSession.CURRENT) ? "with the mod" : "without it";
        delays.forEach((what, millis) -> bench.reportDelays("the right state " + how + ", after " + what, millis));
    }
}
