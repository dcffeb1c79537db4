package bandmate.bench;

import bandmate.cli.lab.Chart;
import bandmate.rig.Await;
import bandmate.rig.Home;
import bandmate.rig.PseudoTerminal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Measures the installed launcher on pseudo-terminals. src/bench/README.md has the options and the targets. */
public final class Benchmark {
    /** Late enough for the pets to take a nap or two. */
    private static final int EVENING = 19;

    private final List<Home> homes = new ArrayList<>();
    private final Path scratch = Files.createTempDirectory(Home.CHECKOUT.resolve("target"), "benchmark");

    private Benchmark() throws IOException {}

    public static void main(String[] arguments) throws Exception {
        Benchmark bench = new Benchmark();
        int warmUp = Integer.getInteger("warm-up", 120);
        int seconds = Integer.getInteger("seconds", 300);
        for (String part : System.getProperty(
                        "parts",
                        "delays,start,quiet,work,party,visitor,moves,terminals,many,status,day,claude,sessions,pi,states,seen,agents,remote")
                .split(",", -1)) {
            try {
                switch (part) {
                    case "delays" -> {
                        new Delays(bench).launch();
                        new Delays(bench).status();
                        new HookCost(bench).run();
                        new Delays(bench).eventAndKey();
                    }
                    case "start" -> new StartCost(bench).run();
                    case "quiet" -> new QuietSession(bench).run(warmUp, seconds);
                    case "work" -> new WorkCost(bench).run(warmUp, seconds);
                    case "party" -> new PartyCost(bench).run(warmUp, seconds);
                    case "visitor" -> new GuestCost(bench).visitor(warmUp, seconds);
                    case "moves" -> new GuestCost(bench).moves();
                    case "terminals" -> new TerminalCost(bench).run(warmUp / 2, seconds);
                    case "day" -> bench.wholeDay();
                    case "claude" -> new ClaudeCodeCost(bench).run(warmUp / 2, seconds);
                    case "sessions" -> new SessionsCost(bench).run(warmUp, seconds);
                    case "many" -> new ManyAgentsCost(bench).run(warmUp, seconds);
                    case "status" -> new StatusCost(bench).run();
                    case "pi" -> new PiCost(bench).run(warmUp / 2, seconds);
                    case "states" -> new StateDelays(bench).run();
                    case "seen" -> new SeenDelays(bench).run();
                    case "agents" -> new OtherAgentDelays(bench).run();
                    case "remote" -> new RemoteCost(bench).run(warmUp, seconds);
                    default -> throw new IllegalArgumentException("there is no part called " + part);
                }
            } finally {
                bench.homes.forEach(Home::close);
            }
        }
    }

    private void wholeDay() throws IOException {
        Map<String, Long> processes = new LinkedHashMap<>();
        for (String pet : List.of(pet(), bigPet())) {
            for (String protocol : List.of("kitty", "sixel")) {
                String[] command = Home.bandmate("--pet", pet, "--protocol", protocol, "--speed", "720");
                processes.put(
                        Path.of(pet).getFileName() + " as " + protocol,
                        new PseudoTerminal(newHome(), PseudoTerminal.Brand.KITTY, command).process.pid());
            }
        }
        Map<String, String> rows = new LinkedHashMap<>();
        for (int hour = 3; hour <= 24; hour += 3) {
            Await.pause(15_000);
            processes.forEach((name, process) ->
                    rows.merge(name, Chart.format(" %.1f", Cost.of(process).residentBytes() / 1e6), String::concat));
        }
        rows.forEach((name, row) -> report("MB every 3 h of a day at speed 720, %s:%s", name, row));
    }

    String pet() {
        return absolute(System.getProperty("pet", "sprites-cache/plink"));
    }

    String bigPet() {
        return absolute(System.getProperty("big-pet", pet()));
    }

    /** The pets that join the usual one. */
    List<String> team() {
        return Stream.of(System.getProperty(
                                "team",
                                "sprites-cache/plink-shiny,sprites-cache/glockadillo,sprites-cache/glockadillo-shiny")
                        .split(",", -1))
                .map(Benchmark::absolute)
                .toList();
    }

    /** Pets in other formats, whose start is compared with the usual pet's. */
    List<String> otherPets() {
        return Stream.of(System.getProperty("other-pets", "").split(",", -1))
                .filter(path -> !path.isEmpty())
                .map(Benchmark::absolute)
                .toList();
    }

    private static String absolute(String path) {
        return Path.of(path).toAbsolutePath().normalize().toString();
    }

    Home newHome() throws IOException {
        Home home = new Home(Files.createDirectory(scratch.resolve(String.valueOf(homes.size()))));
        home.setHour(EVENING);
        homes.add(home);
        return home;
    }

    void report(String format, Object... values) {
        System.out.println(Chart.format(format, values));
    }

    void reportDelays(String what, List<Double> millis) {
        report("%s: median %.0f ms, longest %.0f ms", what, percentile(millis, 50), percentile(millis, 100));
    }

    static double percentile(List<? extends Number> values, int percentile) {
        double[] sorted =
                values.stream().mapToDouble(Number::doubleValue).sorted().toArray();
        return sorted.length == 0 ? Double.NaN : sorted[(int) Math.ceil(percentile / 100.0 * sorted.length) - 1];
    }
}
