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

/** Bands with a party of six in kitty: at rest, and with four agents at work, one waiting and one done. */
record PartyCost(Benchmark bench) {
    private static final List<String> PROJECTS = List.of("web", "api", "docs", "infra", "mobile", "cli");
    private static final List<String> TOOLS = List.of("Read", "Grep", "Edit", "Bash", "WebFetch");
    private static final int SECONDS_A_CALL = 4;

    private record Band(String name, long process, Traffic traffic, List<HookedAgent> workers) {}

    void run(int warmUpSeconds, int seconds) throws IOException {
        List<Band> bands = List.of(
                start("at rest", false, false),
                start("at work", true, false),
                start("at work, " + (bench.team().size() + 1) + " kinds", true, true));
        work(bands, warmUpSeconds, List.of());
        List<Meter> meters = new ArrayList<>();
        for (Band band : bands) {
            band.traffic().restart();
            meters.add(new Meter(band.process(), Optional.empty()));
        }
        work(bands, seconds, meters);
        for (int i = 0; i < bands.size(); i++) {
            bench.report(
                    "a party of six %-21s %5.0f B/s  CPU %.2f%%  %.1f MB",
                    bands.get(i).name(),
                    bands.get(i).traffic().bytesASecond(),
                    meters.get(i).cpuPercent(),
                    meters.get(i).megabytes());
        }
    }

    private Band start(String name, boolean atWork, boolean mixed) throws IOException {
        Home home = bench.newHome();
        List<HookedAgent> agents = PROJECTS.stream()
                .map(project -> new HookedAgent(home, project).reports("start"))
                .toList();
        if (atWork) {
            agents.forEach(agent -> agent.reports("prompt"));
            agents.get(4).reports("waiting Bash");
            agents.get(5).reports("done");
        }
        for (String pet : mixed ? bench.team() : List.<String>of()) {
            home.run(Home.bandmate("team", "add", pet));
        }
        PseudoTerminal terminal = new PseudoTerminal(
                home, PseudoTerminal.Brand.KITTY, Home.bandmate("--pet", bench.pet(), "--seed", "1"));
        terminal.resize(200, 24);
        Traffic traffic = new Traffic();
        terminal.listen(traffic);
        PROJECTS.forEach(terminal::awaitText);
        return new Band(name, terminal.process.pid(), traffic, atWork ? agents.subList(0, 4) : List.of());
    }

    private static void work(List<Band> bands, int seconds, List<Meter> meters) throws IOException {
        SplittableRandom random = new SplittableRandom(1);
        for (int second = 0; second < seconds; second++) {
            long began = System.nanoTime();
            for (Band band : bands) {
                for (int i = second % SECONDS_A_CALL; i < band.workers().size(); i += SECONDS_A_CALL) {
                    band.workers().get(i).reports("tool-end", "working " + TOOLS.get(random.nextInt(TOOLS.size())));
                }
            }
            for (Meter meter : meters) {
                meter.sample();
            }
            Await.pause(Math.max(0, 1000 - (System.nanoTime() - began) / 1_000_000));
        }
    }
}
