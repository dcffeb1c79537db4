package bandmate.bench;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.rig.Await;
import bandmate.rig.Home;
import bandmate.rig.HookedAgent;
import bandmate.rig.PseudoTerminal;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** What a status bar costs while a pet runs, and what sessions that have ended add to {@code status}. */
record StatusCost(Benchmark bench) {
    private static final int ROUNDS = 9;

    void run() throws IOException {
        Home home = bench.newHome();
        new HookedAgent(home, "web").reports("start", "prompt", "done");
        PseudoTerminal terminal = new PseudoTerminal(home, PseudoTerminal.Brand.KITTY, Home.bandmate("--calm"));
        terminal.awaitText("done");
        home.run(Home.bandmate("status", "--line"));
        Await.until(() -> assertThat(home.runtime().resolve("line")).isNotEmptyFile());
        compare(
                "status --line while a pet runs, against a bare shell",
                100,
                home,
                "\"$0\" status --line",
                home,
                "/bin/sh -c :");
        terminal.close();

        Home empty = bench.newHome();
        Home used = bench.newHome();
        int ended = 0;
        for (int count : List.of(500, 20_000)) {
            for (; ended < count; ended += 500) {
                endSessions(used, ended, 500);
            }
            compare(
                    "status after " + count + " sessions have ended, against none",
                    2,
                    used,
                    "\"$0\" status",
                    empty,
                    "\"$0\" status");
        }
    }

    /** Each has a process of its own, and one turn. */
    private static void endSessions(Home home, int first, int count) {
        String session =
                "/bin/sh \"$0\" claude $$ \"s$1\" \"/src/p$(($1 % 20))\" \"\" \"\" start prompt working tool-end done end; :";
        home.run(
                "sh",
                "-c",
                "for n in $(seq $2 $3); do sh -c \"$1\" \"$0\" $n; done",
                Home.CHECKOUT + "/hooks/tell.sh",
                session,
                String.valueOf(first),
                String.valueOf(first + count - 1));
    }

    /** The two take turns, and a figure is the median round's. */
    private void compare(String what, int calls, Home home, String command, Home baseHome, String baseCommand) {
        List<Double> ours = new ArrayList<>();
        List<Double> baseline = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            ours.add(millisEach(home, command, calls));
            baseline.add(millisEach(baseHome, baseCommand, calls));
        }
        double median = Benchmark.percentile(ours, 50);
        bench.report("%s: %.1f ms, %.2f times", what, median, median / Benchmark.percentile(baseline, 50));
    }

    private static double millisEach(Home home, String command, int calls) {
        String launcher = Home.launcher();
        long began = System.nanoTime();
        home.run("sh", "-c", "for n in $(seq " + calls + "); do " + command + "; done", launcher);
        return (System.nanoTime() - began) / 1e6 / calls;
    }
}
