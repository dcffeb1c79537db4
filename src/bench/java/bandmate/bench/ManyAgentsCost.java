package bandmate.bench;

import bandmate.rig.Await;
import bandmate.rig.Home;
import bandmate.rig.HookedAgent;
import bandmate.rig.PseudoTerminal;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The CPU of a band that follows 50 agents, beside one that follows six. In each, four agents work and the rest are idle. */
record ManyAgentsCost(Benchmark bench) {
    private static final int WORKERS = 4;

    void run(int warmUpSeconds, int seconds) throws IOException {
        List<HookedAgent> workers = new ArrayList<>();
        List<Long> bands = List.of(start(6, workers), start(50, workers));
        work(workers, warmUpSeconds);
        List<Meter> meters = new ArrayList<>();
        for (long band : bands) {
            meters.add(new Meter(band, Optional.empty()));
        }
        work(workers, seconds);
        for (Meter meter : meters) {
            meter.sample();
        }
        double six = meters.get(0).cpuPercent();
        double fifty = meters.get(1).cpuPercent();
        bench.report(
                "a band that follows 50 agents: CPU %.2f%%, %.1f times the %.2f%% for six", fifty, fifty / six, six);
    }

    private long start(int count, List<HookedAgent> workers) throws IOException {
        Home home = bench.newHome();
        for (int i = 0; i < count; i++) {
            HookedAgent agent = new HookedAgent(home, "project-" + i).reports("start");
            if (i < WORKERS) {
                workers.add(agent.reports("prompt"));
            }
        }
        PseudoTerminal terminal = new PseudoTerminal(
                home, PseudoTerminal.Brand.KITTY, Home.bandmate("--pet", bench.pet(), "--seed", "1"));
        terminal.awaitText(">");
        terminal.listen(new Traffic());
        return terminal.process.pid();
    }

    /** Each worker calls a tool every four seconds. */
    private static void work(List<HookedAgent> workers, int seconds) throws IOException {
        for (int second = 0; second < seconds; second++) {
            long began = System.nanoTime();
            for (int i = second % WORKERS; i < workers.size(); i += WORKERS) {
                workers.get(i).reports("tool-end", second % 8 < 4 ? "working Read" : "working Edit");
            }
            Await.pause(Math.max(0, 1000 - (System.nanoTime() - began) / 1_000_000));
        }
    }
}
