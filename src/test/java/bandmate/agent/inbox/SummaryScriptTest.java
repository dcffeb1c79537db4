package bandmate.agent.inbox;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.agent.LocalAgents;
import bandmate.agent.model.Agent;
import bandmate.agent.model.AgentState;
import bandmate.agent.model.ContextUsage;
import bandmate.agent.model.Event;
import bandmate.agent.model.EventKind;
import bandmate.agent.model.Origin;
import bandmate.agent.programs.claude.ClaudeAdapter;
import bandmate.agent.tracking.AgentTracker;
import bandmate.base.Words;
import bandmate.base.process.ProcessId;
import bandmate.rig.FakeProcesses;
import bandmate.rig.Home;
import bandmate.rig.WithHome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Plays seeded random histories into a log with tiny segments, and has the real script summarize it again and again. */
@ExtendWith(WithHome.class)
class SummaryScriptTest {
    private static final int ROUNDS = 6;
    private static final List<String> SUBAGENTS = List.of("a", "b", "c");
    private static final List<String> TOOLS = List.of("Bash", "Read", "AskUserQuestion");

    private final FakeProcesses processes = new FakeProcesses();
    private final List<Event> history = new ArrayList<>();
    private Instant now = Instant.ofEpochSecond(1_900_000_000);
    private final ProcessId first = processes.start(41, 1, Instant.EPOCH);
    private final ProcessId second = processes.start(42, 1, Instant.EPOCH);
    private ProcessId process = first;
    private Home home;
    private Inbox inbox;
    private Random random;
    private int written;
    private int segment = Log.FIRST_SEGMENT;

    @BeforeEach
    void setUp(Home scratch) {
        home = scratch;
        inbox = new Inbox(home.runtime());
        inbox.create();
    }

    /** Each is a kind, then any of {@code @subagent} and {@code =Tool}. */
    private void hooks(String... events) {
        for (String event : events) {
            String[] parts = (event.replaceFirst("^([a-z-]+)(=|$)", "$1@$2") + "=").split("[@=]", -1);
            add(Words.find(EventKind.class, parts[0]).orElseThrow(), Event.Source.HOOK, parts[1], parts[2]);
        }
    }

    private void add(EventKind kind, Event.Source source, String subagent, String detail) {
        boolean isHook = source == Event.Source.HOOK;
        Origin origin =
                new Origin("s", isHook ? "claude" : "", "", isHook ? process : ProcessId.NONE, "", "/src/web", "");
        history.add(new Event(kind, "e" + history.size(), now, source, origin, subagent, detail));
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private void addRandomEvents(boolean hasTwoWindows) {
        now = now.plusSeconds(any(List.of(0, 0, 1, 5)));
        process = hasTwoWindows && random.nextInt(4) == 0 ? second : first;
        String who = random.nextBoolean() ? "" : "@" + any(SUBAGENTS);
        String tool = "=" + any(TOOLS);
        switch (random.nextInt(22)) {
            case 0, 1 -> hooks("prompt");
            case 2 -> hooks(any(List.of("queued", "compacting", "compacted", "done-again", "start", "resume" + who)));
            case 3, 4 -> hooks("done");
            case 5 ->
                hooks(
                        any(List.of("subagents", "subagents@a", "subagents@a,b")),
                        any(List.of("done", "done", "teammates")));
            case 6 ->
                hooks(
                        random.nextBoolean()
                                ? new String[] {"failed", "idle"}
                                : new String[] {any(List.of("idle" + who, "end"))});
            case 7 -> hooks("subagent-start@" + any(SUBAGENTS));
            case 8, 9 -> hooks("subagent-stop@" + any(SUBAGENTS));
            case 10, 11 -> hooks("working" + who + tool, "waiting" + who + tool);
            case 12 -> hooks("waiting");
            case 13 -> hooks("tool-end" + who + tool);
            case 14 -> {
                if (!hasTwoWindows) {
                    add(
                            any(List.of(EventKind.SEEN, EventKind.WAITING, EventKind.IDLE)),
                            Event.Source.COMMAND,
                            "",
                            "41");
                }
            }
            case 15 -> {
                if (!hasTwoWindows) {
                    add(
                            EventKind.MEASURED,
                            Event.Source.HOST,
                            "",
                            ContextUsage.of(70 + random.nextInt(30), 0, "", 0).encoded());
                }
            }
            default -> {
                for (int calls = random.nextInt(12); calls > 0; calls--) {
                    hooks(any(List.of("working", "working", "tool-end", "tool-end", "failed")) + who + "="
                            + any(TOOLS));
                }
            }
        }
    }

    private void writeSegment() throws IOException {
        Path file = home.runtime().resolve("agents/s." + segment++);
        Files.writeString(
                file, history.stream().skip(written).map(EventLine::of).collect(Collectors.joining()));
        Files.setLastModifiedTime(file, FileTime.from(Instant.EPOCH));
        written = history.size();
    }

    /** Empty segments follow, so that the summary covers all that was written. */
    private void summarize() throws IOException {
        for (int kept = 0; kept < 4; kept++) {
            writeSegment();
        }
        home.run("sh", Home.CHECKOUT + "/hooks/cleanup.sh", "summarize", home.runtime() + "/agents/s");
        assertThat(inbox.logs().get("s").summarized()).isEqualTo(segment - 4);
    }

    private AgentTracker newTracker() {
        return new AgentTracker(processes, Map.of("claude", new ClaudeAdapter(home.folder)));
    }

    private List<Agent> agentsByWholeHistory() {
        AgentTracker tracker = newTracker();
        history.forEach(tracker::recall);
        tracker.catchUp(now.plusSeconds(10));
        return tracker.agents();
    }

    private List<Agent> agentsOfLateStarter() {
        AgentTracker tracker = newTracker();
        try (LocalAgents late = new LocalAgents(inbox, tracker)) {
            late.catchUp(now.plusSeconds(10));
        }
        return tracker.agents();
    }

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("bandmate.histories", 40));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aSummaryChangesNoStateForAPetThatStartsLateOrHasFallenBehind(int seed) throws IOException {
        random = new Random(new SplittableRandom(seed).nextLong());
        AgentTracker behind = newTracker();
        try (LocalAgents reader = new LocalAgents(inbox, behind)) {
            hooks("start");
            for (int round = 0; round < ROUNDS; round++) {
                for (int steps = random.nextInt(30); steps >= 0; steps--) {
                    addRandomEvents(seed % 4 == 0);
                }
                summarize();
                Instant later = now.plusSeconds(10);
                behind.update(reader.readNewEvents(later), later);

                assertThat(agentsOfLateStarter()).as("round %d", round).isEqualTo(agentsByWholeHistory());
                assertThat(behind.agents()).as("round %d", round).isEqualTo(agentsByWholeHistory());
            }
        }
    }

    @Test
    void aSubagentsAnsweredDialogDoesNotComeBackWhileAnotherWorksOn() throws IOException {
        hooks("start", "prompt", "subagent-start@a", "subagent-start@b", "working@a=Bash", "waiting@a=Bash", "waiting");
        hooks("tool-end@a=Bash", "subagent-stop@a");
        IntStream.range(0, 1_500).forEach(call -> hooks("working@b=Read", "tool-end@b=Read"));
        summarize();

        assertThat(agentsOfLateStarter())
                .singleElement()
                .extracting(Agent::state)
                .isEqualTo(AgentState.WORKING);
        assertThat(home.inbox().lines()).hasSizeLessThan(20);
    }

    @Test
    void earlierTurnsAreDropped() throws IOException {
        for (int turn = 0; turn < 200; turn++) {
            now = now.plusSeconds(60);
            hooks("prompt", "subagent-start@a", "working=Bash", "waiting=Bash", "tool-end=Bash", "subagents", "done");
        }
        summarize();

        assertThat(agentsOfLateStarter()).isEqualTo(agentsByWholeHistory());
        assertThat(home.inbox().lines()).hasSize(7);
    }

    @Test
    void aSegmentStaysIfItsSummaryCannotBeWritten() throws IOException {
        hooks("start", "prompt", "waiting=Bash");
        for (int count = 0; count < 5; count++) {
            writeSegment();
        }
        home.run(
                "sh",
                "-c",
                "ulimit -f 0; exec \"$0\" summarize \"$1\"",
                Home.CHECKOUT + "/hooks/cleanup.sh",
                home.runtime() + "/agents/s");

        assertThat(agentsOfLateStarter())
                .singleElement()
                .extracting(Agent::state)
                .isEqualTo(AgentState.WAITING);
    }
}
