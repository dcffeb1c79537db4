package bandmate.bench;

import bandmate.rig.Await;
import bandmate.rig.Home;
import bandmate.rig.HookedAgent;
import bandmate.rig.PseudoTerminal;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;

/** How long things take: a launch, a status, an event and a key. */
record Delays(Benchmark bench) {
    private static final int LAUNCHES = 15;
    private static final int AGENTS = 50;
    private static final int SAMPLES = 300;
    private static final String HOOK = Home.CHECKOUT + "/hooks/report.sh";

    void launch() throws IOException, InterruptedException {
        compareWithHello("launch to first picture", bench.newHome(), "\033_Ga=p", Home.bandmate("--pet", bench.pet()));
        if (System.getProperty("bundle") != null) {
            Home home = bench.newHome();
            home.environment.remove("BANDMATE_JAR");
            String archive =
                    Path.of(System.getProperty("bundle")).toAbsolutePath().toString();
            home.run("sh", "-c", "tar xzf \"$0\" && bandmate-*/install.sh --no-plugin", archive);
            compareWithHello(
                    "the same from the bundle",
                    home,
                    "\033_Ga=p",
                    home.folder + "/.local/bin/bandmate",
                    "--pet",
                    bench.pet());
        }
        for (String pet : bench.otherPets()) {
            compareWithHello(
                    "the same for " + Path.of(pet).getFileName(),
                    bench.newHome(),
                    "\033_Ga=p",
                    Home.bandmate("--pet", pet));
        }
    }

    /** Each agent has a turn of 100 tool calls behind it. */
    void status() throws IOException, InterruptedException {
        Home home = bench.newHome();
        for (int i = 0; i < AGENTS; i++) {
            HookedAgent agent = new HookedAgent(home, "project-" + i % 20).reports("start", "prompt");
            Path log = agent.log();
            String before = Files.readString(log);
            agent.reports("working Read", "tool-end Read");
            String call = Files.readString(log).substring(before.length());
            Files.writeString(log, call.repeat(99), StandardOpenOption.APPEND);
            agent.reports(List.of("done", "waiting Bash", "working Edit").get(i % 3));
        }
        for (String form : List.of("--json", "--line")) {
            compareWithHello("status " + form + " with " + AGENTS + " agents", home, "", Home.bandmate("status", form));
        }
    }

    private void compareWithHello(String what, Home home, String token, String... command)
            throws IOException, InterruptedException {
        List<Double> hello = new ArrayList<>();
        List<Double> ours = new ArrayList<>();
        for (int run = 0; run < LAUNCHES; run++) {
            hello.add(millisUntil(
                    "", home, "java", "-cp", Home.CHECKOUT + "/target/test-classes", Hello.class.getName()));
            ours.add(millisUntil(token, home, command));
        }
        double helloMedian = Benchmark.percentile(hello, 50);
        double median = Benchmark.percentile(ours, 50);
        bench.report("%s: %.0f ms, %.1f times hello world's %.0f ms", what, median, median / helloMedian, helloMedian);
    }

    /** Until the token, or with none until the end. */
    private static double millisUntil(String token, Home home, String... command)
            throws IOException, InterruptedException {
        long began = System.nanoTime();
        try (PseudoTerminal terminal = new PseudoTerminal(home, PseudoTerminal.Brand.KITTY, command)) {
            CountDownLatch seen = watchFor(token, terminal);
            if (token.isEmpty()) {
                terminal.process.waitFor();
            } else {
                seen.await();
            }
            double millis = (System.nanoTime() - began) / 1e6;
            terminal.process.destroy();
            terminal.process.waitFor();
            return millis;
        }
    }

    private static CountDownLatch watchFor(String text, PseudoTerminal terminal) {
        CountDownLatch seen = new CountDownLatch(1);
        terminal.listen(token -> {
            if (token.startsWith(text)) {
                seen.countDown();
            }
        });
        return seen;
    }

    void eventAndKey() throws IOException, InterruptedException {
        Home home = bench.newHome();
        PseudoTerminal terminal = new PseudoTerminal(
                home, PseudoTerminal.Brand.KITTY, Home.bandmate("--pet", bench.pet(), "--nickname", "Pet"));
        terminal.awaitText(">");
        List<Double> events = new ArrayList<>();
        List<Double> keys = new ArrayList<>();
        for (int sample = 0; sample < SAMPLES; sample++) {
            boolean waits = sample % 2 == 0;
            CountDownLatch shown = watchFor(waits ? "! waiting" : "Pet · working", terminal);
            long began = System.nanoTime();
            home.start(home.builder(HOOK, waits ? "waiting" : "working").redirectInput(new File("/dev/null")));
            shown.await();
            events.add((System.nanoTime() - began) / 1e6);
            Await.pause(37);
        }
        for (int sample = 0; sample < SAMPLES; sample++) {
            CountDownLatch echoed = watchFor("z", terminal);
            long began = System.nanoTime();
            terminal.type("z");
            echoed.await();
            keys.add((System.nanoTime() - began) / 1e6);
            terminal.type(sample % 40 == 39 ? "\025" : "");
            Await.pause(37);
        }
        bench.report(
                "hook's start to picture: median %.1f ms, 99th percentile %.1f ms",
                Benchmark.percentile(events, 50), Benchmark.percentile(events, 99));
        bench.report(
                "key to echo: median %.1f ms, 99th percentile %.1f ms",
                Benchmark.percentile(keys, 50), Benchmark.percentile(keys, 99));
    }
}
