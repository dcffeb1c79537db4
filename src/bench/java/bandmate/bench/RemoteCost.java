package bandmate.bench;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.rig.Await;
import bandmate.rig.Home;
import bandmate.rig.HookedAgent;
import bandmate.rig.SshMachine;
import bandmate.rig.Status;
import bandmate.rig.StreamClient;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** How soon a wait on another machine shows here through a real sshd, and what a quiet link costs on each side. */
record RemoteCost(Benchmark bench) {
    private static final int WAITS = 20;

    void run(int warmUp, int seconds) throws IOException {
        Home near = bench.newHome();
        SshMachine box = new SshMachine(near).install();
        HookedAgent web = new HookedAgent(box.far, "web").reports("start");
        near.run(Home.bandmate("remote", "add", "box", "--", "ssh", "box"));
        StreamClient holder = new StreamClient(near, "--session", "one").send("{'type':'band','visible':false}");
        StreamClient unlinked =
                new StreamClient(bench.newHome(), "--session", "one").send("{'type':'band','visible':false}");
        Status.await(near, "box:web idle");

        measureQuiet(
                holder.process.toHandle(),
                unlinked.process.pid(),
                box.watchers().get(0),
                warmUp,
                seconds);
        measureWaits(web, new StreamClient(near, "--session", "two").show());
    }

    private void measureQuiet(ProcessHandle holder, long unlinked, ProcessHandle watcher, int warmUp, int seconds)
            throws IOException {
        List<Long> processes = List.of(
                holder.pid(),
                unlinked,
                holder.children().findFirst().orElseThrow().pid(),
                watcher.pid(),
                watcher.parent().orElseThrow().pid());
        Await.pause(1_000L * warmUp);
        List<Cost> before = processes.stream().map(Cost::of).toList();
        Await.pause(1_000L * seconds);
        List<Double> percents = IntStream.range(0, processes.size())
                .mapToObj(i ->
                        (Cost.of(processes.get(i)).cpuNanos() - before.get(i).cpuNanos()) / (seconds * 1e7))
                .toList();
        bench.report(
                "a quiet link here: the hidden pet that holds it %.3f%% (%.3f%% with no link), and ssh %.3f%%",
                percents.get(0), percents.get(1), percents.get(2));
        bench.report(
                "a quiet link there: the watcher %.3f%% and %.1f MB, and sshd %.3f%%",
                percents.get(3), Cost.of(watcher.pid()).residentBytes() / 1e6, percents.get(4));
    }

    private void measureWaits(HookedAgent web, StreamClient other) {
        List<Double> millis = new ArrayList<>();
        for (int wait = 0; wait < WAITS; wait++) {
            web.reports("prompt", "working Bash");
            Await.until(() -> assertThat(other.caption()).doesNotContain("box:web"));
            Await.pause(500);
            long began = System.nanoTime();
            web.reports("waiting Bash");
            other.awaitCaption("! box:web");
            millis.add((System.nanoTime() - began) / 1e6);
            web.reports("tool-end Bash");
        }
        bench.reportDelays("a remote wait, in a band that does not hold the link", millis);
    }
}
