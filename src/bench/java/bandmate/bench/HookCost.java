package bandmate.bench;

import bandmate.agent.connect.PluginFiles;
import bandmate.rig.Home;
import bandmate.rig.JsonTree;
import bandmate.rig.StreamClient;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** How long an agent waits for a hook, beside {@code cat}, while a pet listens. */
record HookCost(Benchmark bench) {
    private static final int ROUNDS = 9;
    private static final int CALLS_A_ROUND = 100;

    void run() throws IOException {
        Home home = bench.newHome();
        home.environment.put(
                "CLAUDE_PID", String.valueOf(ProcessHandle.current().pid()));
        new StreamClient(home).show();

        Map<String, String> hooks = new LinkedHashMap<>();
        hooks.put("a tool's hook", claudeHook("PostToolUse"));
        compareWithCat(home, 1_000_000, hooks);
        hooks.put("a prompt's", claudeHook("UserPromptSubmit"));
        hooks.put("Codex's", otherHook("codex", home));
        hooks.put("Gemini CLI's", otherHook("gemini", home));
        hooks.put("Copilot CLI's", otherHook("copilot", home));
        compareWithCat(home, 100, hooks);
        Map<String, String> stops = new LinkedHashMap<>();
        for (String shell : List.of("dash", "bash --posix")) {
            stops.put("a turn's end in " + shell, "exec " + shell + " " + Home.CHECKOUT + "/hooks/report.sh done");
        }
        for (int bytes : List.of(1_000, 100_000, 1_000_000)) {
            compareWithCat(home, bytes, stops);
        }
    }

    private static String claudeHook(String event) throws IOException {
        return JsonTree.read(Home.CHECKOUT.resolve("hooks/hooks.json"))
                .at("/hooks/" + event + "/0/hooks/0/command")
                .asText()
                .replace("${CLAUDE_PLUGIN_ROOT}", Home.CHECKOUT.toString());
    }

    private static String otherHook(String agent, Home home) throws IOException {
        Path folder = Files.createDirectory(home.folder.resolve(agent));
        Files.copy(Home.CHECKOUT.resolve("hooks/inbox.sh"), folder.resolve("inbox.sh"));
        Files.copy(
                Home.CHECKOUT.resolve("src/main/resources/bandmate/agent/programs/" + agent + "/report.sh"),
                folder.resolve("report.sh"));
        return PluginFiles.command(agent + "/report.sh", "working");
    }

    /** The hooks take turns, so that a change in the machine's speed falls on all of them. */
    private void compareWithCat(Home home, int textBytes, Map<String, String> hooks) throws IOException {
        writePayload(home, textBytes);
        List<Double> plain = new ArrayList<>();
        Map<String, List<Double>> times = new LinkedHashMap<>();
        for (int round = 0; round < ROUNDS; round++) {
            plain.add(millisACall(home, "cat >/dev/null"));
            hooks.forEach((name, command) ->
                    times.computeIfAbsent(name, first -> new ArrayList<>()).add(millisACall(home, command)));
        }
        double cat = Benchmark.percentile(plain, 50);
        times.forEach((name, millis) -> {
            double median = Benchmark.percentile(millis, 50);
            bench.report(
                    "%s, with %d bytes of text: %.2f ms, %.2f times cat's %.2f ms",
                    name, textBytes, median, median / cat, cat);
        });
    }

    private static void writePayload(Home home, int textBytes) throws IOException {
        String session = UUID.randomUUID().toString();
        String payload =
                "{'sessionId':'" + session + "','session_id':'" + session + "','transcript_path':'" + home.folder
                        + "/.claude/projects/a-project/" + session + ".jsonl','cwd':'" + home.folder
                        + "','hook_event_name':'PostToolUse','tool_name':'Read','tool_input':{'text':'"
                        + "a \\'word\\' ".repeat(textBytes / 11)
                        + "'}}";
        Files.writeString(home.folder.resolve("payload"), payload.replace('\'', '"'));
    }

    /** Called from a shell's loop, since starting each from Java would add a cost of its own. */
    private static double millisACall(Home home, String command) {
        String loop = "i=0; while [ $i -lt " + CALLS_A_ROUND + " ]; do sh -c \"$0\" <payload; i=$((i+1)); done";
        long began = System.nanoTime();
        home.run("sh", "-c", loop, command);
        return (System.nanoTime() - began) / 1e6 / CALLS_A_ROUND;
    }
}
