package bandmate.bench;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.rig.Await;
import bandmate.rig.ClaudeSession;
import bandmate.rig.PseudoTerminal;
import bandmate.rig.TmuxServer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** How long after the user's key an outcome has gone from the bands of three real Claude Code sessions in tmux. */
record SeenDelays(Benchmark bench) {
    private static final int ROUNDS = 4;
    private static final List<String> PANES = List.of("%0", "%1", "%2");
    private static final String TO_WEB = "\0020";
    private static final String TO_API = "\0021";

    void run() throws IOException {
        if (System.getenv(ClaudeSession.CURRENT) == null) {
            bench.report("an outcome that is seen: not measured, since %s is not set", ClaudeSession.CURRENT);
            return;
        }
        Map<String, List<Double>> delays = new LinkedHashMap<>();
        try (ClaudeSession claude = new ClaudeSession(bench.newHome(), ClaudeSession.CURRENT).install()) {
            PseudoTerminal user = claude.attach();
            TmuxServer tmux = claude.tmux;
            tmux.run("new-window", "-d", ";", "new-window", "-d");
            claude.start("%0", "mkdir web; cd web;", "");
            claude.start("%1", "mkdir api; cd api;", "");
            claude.start("%2", "mkdir docs; cd docs;", "");
            for (int round = 0; round < ROUNDS; round++) {
                for (Map.Entry<String, String> act : List.of(
                        Map.entry("coming to it", TO_API),
                        Map.entry("typing in it", "x"),
                        Map.entry("leaving it", TO_WEB))) {
                    delays.computeIfAbsent(act.getKey(), first -> new ArrayList<>())
                            .add(millisUntilCleared(tmux, user, act.getValue(), 1_500 + 250L * round));
                }
            }
        }
        delays.forEach((what, millis) -> bench.reportDelays("an outcome gone from every band, after " + what, millis));
    }

    private static double millisUntilCleared(TmuxServer tmux, PseudoTerminal user, String keys, long pause)
            throws IOException {
        tmux.run("send-keys", "-t", "%1", "C-u");
        tmux.enter("%1", "hello");
        tmux.awaitText("%2", "api done");
        Await.pause(pause);
        tmux.awaitText("%0", "api done");
        long began = System.nanoTime();
        user.type(keys);
        Await.until(
                () -> assertThat(PANES).map(tmux::text).noneMatch(text -> text.matches("(?s).*(api|Plink ·) done.*")));
        return (System.nanoTime() - began) / 1e6;
    }
}
