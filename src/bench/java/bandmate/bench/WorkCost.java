package bandmate.bench;

import bandmate.rig.Await;
import bandmate.rig.Home;
import bandmate.rig.HookedAgent;
import bandmate.rig.PseudoTerminal;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** A lone pet in kitty through a long turn, with a tool call every three seconds: by itself, and with six subagents. */
record WorkCost(Benchmark bench) {
    private static final List<String> TOOLS = List.of("Read", "Grep", "Edit", "Bash", "WebFetch");
    private static final int SECONDS_A_CALL = 3;

    private record Band(int subagents, HookedAgent agent, long process, Traffic traffic) {}

    void run(int warmUpSeconds, int seconds) throws IOException {
        List<Band> bands = List.of(start(0), start(6));
        work(bands, warmUpSeconds, List.of());
        List<Meter> meters = new ArrayList<>();
        for (Band band : bands) {
            band.traffic().restart();
            meters.add(new Meter(band.process(), Optional.empty()));
        }
        work(bands, seconds, meters);
        for (int i = 0; i < bands.size(); i++) {
            bench.report(
                    "at work with %d subagents: %5.0f B/s  CPU %.2f%%  %.1f MB",
                    bands.get(i).subagents(),
                    bands.get(i).traffic().bytesASecond(),
                    meters.get(i).cpuPercent(),
                    meters.get(i).megabytes());
        }
    }

    private Band start(int subagents) throws IOException {
        Home home = bench.newHome();
        HookedAgent agent = new HookedAgent(home, "web").reports("start", "prompt");
        IntStream.range(0, subagents).forEach(id -> agent.reports("subagent-start@" + id));
        PseudoTerminal terminal = new PseudoTerminal(
                home, PseudoTerminal.Brand.KITTY, Home.bandmate("--pet", bench.pet(), "--seed", "1"));
        terminal.resize(120, 24);
        Traffic traffic = new Traffic();
        terminal.listen(traffic);
        terminal.awaitText("working");
        return new Band(subagents, agent, terminal.process.pid(), traffic);
    }

    private static void work(List<Band> bands, int seconds, List<Meter> meters) throws IOException {
        SplittableRandom random = new SplittableRandom(1);
        for (int second = 0; second < seconds; second++) {
            for (Band band : second % SECONDS_A_CALL == 0 ? bands : List.<Band>of()) {
                String caller = band.subagents() == 0 ? "" : "@" + random.nextInt(band.subagents());
                band.agent()
                        .reports(
                                "tool-end" + caller,
                                "working" + caller + " " + TOOLS.get(random.nextInt(TOOLS.size())));
            }
            for (Meter meter : meters) {
                meter.sample();
            }
            Await.pause(1000);
        }
    }
}
