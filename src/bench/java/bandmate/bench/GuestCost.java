package bandmate.bench;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.rig.Await;
import bandmate.rig.Home;
import bandmate.rig.HookedAgent;
import bandmate.rig.PseudoTerminal;
import bandmate.rig.StreamClient;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What comes and goes in a band: a visitor, beside a party of two, and the bytes of a move. */
record GuestCost(Benchmark bench) {
    private static final int MOVES = 8;

    void visitor(int warmUpSeconds, int seconds) throws IOException {
        Map<String, StreamClient> bands = new LinkedHashMap<>();
        for (String feature : List.of("companions", "party")) {
            Home home = bench.newHome();
            HookedAgent own = new HookedAgent(home, "web").reports("start");
            new HookedAgent(home, "api").reports("start", "prompt", "waiting Bash");
            home.environment.putAll(feature.equals("party") ? Map.of() : Map.of("BANDMATE_SESSION", own.session));
            StreamClient band = new StreamClient(home, "--pet", bench.pet(), "--seed", "1")
                    .send("{'type':'band','columns':120,'texts':true,'" + feature + "':true}");
            Await.until(() -> assertThat(band.layout().path("party")).isNotEmpty());
            bands.put(feature.equals("party") ? "a party of two" : "a pet and a visitor", band);
        }
        Await.pause(1000L * warmUpSeconds);

        Map<String, Meter> meters = new LinkedHashMap<>();
        for (Map.Entry<String, StreamClient> band : bands.entrySet()) {
            meters.put(band.getKey(), new Meter(band.getValue().process.pid(), Optional.empty()));
        }
        Await.pause(1000L * seconds);
        for (Map.Entry<String, Meter> meter : meters.entrySet()) {
            meter.getValue().sample();
            bench.report(
                    "%s: CPU %.2f%%, %.1f MB",
                    meter.getKey(),
                    meter.getValue().cpuPercent(),
                    meter.getValue().megabytes());
        }
    }

    void moves() throws IOException {
        for (String pet : List.of(bench.pet(), bench.bigPet())) {
            PseudoTerminal terminal = new PseudoTerminal(
                    bench.newHome(), PseudoTerminal.Brand.KITTY, Home.bandmate("--pet", pet, "--seed", "1"));
            terminal.awaitText("idle");
            int most = 0;
            for (int move = 0; move < MOVES; move++) {
                int before = terminal.received().length();
                terminal.type("move\r");
                Await.pause(3_000);
                most = Math.max(most, terminal.received().length() - before);
            }
            bench.report(
                    "the largest of %d moves of %s in kitty: %.1f kB",
                    MOVES, Path.of(pet).getFileName(), most / 1e3);
        }
    }
}
