package bandmate.bench;

import bandmate.rig.Await;
import bandmate.rig.ClaudeCode;
import bandmate.rig.ClaudeSession;
import bandmate.rig.Home;
import bandmate.rig.PseudoTerminal;
import bandmate.rig.StandInApi;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** All the CPU that bandmate adds to five idle Claude Code sessions, of which one has the focus, beside what it adds to one. */
record SessionsCost(Benchmark bench) {
    private static final String FOCUS_IN = "\033[I";
    private static final String FOCUS_OUT = "\033[O";
    private static final int SESSIONS = 5;

    void run(int warmUpSeconds, int seconds) throws IOException {
        if (System.getenv(ClaudeSession.CURRENT) == null) {
            bench.report("five sessions: not measured, since " + ClaudeSession.CURRENT + " is not set");
            return;
        }
        try (StandInApi api = new StandInApi()) {
            List<List<ProcessHandle>> groups =
                    List.of(start(api, false, 2), start(api, true, 1), start(api, true, SESSIONS));
            Await.pause(1000L * warmUpSeconds);
            List<Long> before = new ArrayList<>();
            for (List<ProcessHandle> group : groups) {
                before.add(nanosOf(group));
            }
            Await.pause(1000L * seconds);
            double[] percent = new double[groups.size()];
            for (int i = 0; i < percent.length; i++) {
                percent[i] = (nanosOf(groups.get(i)) - before.get(i)) / 1e7 / seconds;
            }
            double bare = percent[0] / 2;
            double one = percent[1] - bare;
            double five = percent[2] - SESSIONS * bare;
            bench.report(
                    "CPU added to five sessions: %.2f%%, %.1f times the %.2f%% for one (a bare session takes %.2f%%)",
                    five, five / one, one, bare);
        }
    }

    /** Claude Code's own time, and its pet's. */
    private static long nanosOf(List<ProcessHandle> sessions) throws IOException {
        long nanos = 0;
        for (ProcessHandle session : sessions) {
            for (ProcessHandle process :
                    Stream.concat(Stream.of(session), session.descendants()).toList()) {
                nanos += Cost.tickedNanos(process.pid());
            }
        }
        return nanos;
    }

    /** The sessions share a home, and the first has the focus. */
    private List<ProcessHandle> start(StandInApi api, boolean withPlugin, int count) throws IOException {
        Home home = bench.newHome();
        String claude = ClaudeCode.prepare(home, api, ClaudeSession.CURRENT);
        home.environment.putAll(Map.of("BANDMATE_PET", bench.pet(), "BANDMATE_SEED", "1"));
        if (withPlugin) {
            ClaudeCode.install(home);
        }
        List<ProcessHandle> sessions = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            PseudoTerminal terminal =
                    new PseudoTerminal(home, PseudoTerminal.Brand.KITTY, claude, "--permission-mode", "default");
            terminal.resize(85, 30);
            terminal.awaitText(withPlugin ? "idle" : "shortcuts");
            terminal.type(i == 0 ? FOCUS_IN : FOCUS_OUT);
            sessions.add(terminal.process.toHandle());
        }
        return sessions;
    }
}
