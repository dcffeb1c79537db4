package bandmate.bench;

import bandmate.rig.Await;
import bandmate.rig.Home;
import bandmate.rig.PseudoTerminal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** What a pet costs just after its start, how pets in other formats compare, and how much memory five pets do not share. */
record StartCost(Benchmark bench) {
    private static final int PETS = 5;

    /** Each is a second start, in the middle of the day, when a new pet is awake. */
    void run() throws IOException {
        Home home = bench.newHome();
        home.setHour(10);

        List<String> pets = Stream.concat(Collections.nCopies(PETS, bench.pet()).stream(), bench.otherPets().stream())
                .toList();
        Set.copyOf(pets).forEach(pet -> home.run(Home.bandmate("stream", "--pet", pet)));
        List<Long> processes = new ArrayList<>();
        List<Long> ticked = new ArrayList<>();
        long began = System.nanoTime();
        for (int i = 0; i < pets.size(); i++) {
            waitUntil(began, i);
            processes.add(new PseudoTerminal(
                            home,
                            PseudoTerminal.Brand.KITTY,
                            Home.bandmate("--pet", pets.get(i), "--seed", String.valueOf(i + 1)))
                    .process.pid());
        }
        for (int i = 0; i < pets.size(); i++) {
            waitUntil(began, 10 + i);
            ticked.add(Cost.of(processes.get(i)).cpuNanos());
        }
        List<Double> percents = new ArrayList<>();
        for (int i = 0; i < pets.size(); i++) {
            waitUntil(began, 40 + i);
            percents.add((Cost.of(processes.get(i)).cpuNanos() - ticked.get(i)) / 30e7);
        }

        bench.report(
                "CPU from second 10 to second 40: median %.2f%%, most %.2f%%",
                Benchmark.percentile(percents.subList(0, PETS), 50),
                Benchmark.percentile(percents.subList(0, PETS), 100));
        List<Double> unshared = new ArrayList<>();
        for (long process : processes.subList(0, PETS)) {
            unshared.add(privateMegabytes(process));
        }
        bench.report(
                "private memory of each of five pets: median %.1f MB, most %.1f MB",
                Benchmark.percentile(unshared, 50), Benchmark.percentile(unshared, 100));
        for (int i = PETS; i < pets.size(); i++) {
            bench.report(
                    "%s: %.1f MB, CPU %.2f%%",
                    Path.of(pets.get(i)).getFileName(),
                    Cost.of(processes.get(i)).residentBytes() / 1e6,
                    percents.get(i));
        }
    }

    private static void waitUntil(long began, int second) {
        Await.pause(Math.max(0, 1000L * second - (System.nanoTime() - began) / 1_000_000));
    }

    private static double privateMegabytes(long process) throws IOException {
        return Files.readAllLines(Path.of("/proc/" + process + "/smaps_rollup")).stream()
                        .filter(line -> line.startsWith("Private_"))
                        .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                        .sum()
                * 1024
                / 1e6;
    }
}
