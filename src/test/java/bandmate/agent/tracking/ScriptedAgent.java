package bandmate.agent.tracking;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import bandmate.agent.model.Agent;
import bandmate.agent.model.AgentCue;
import bandmate.agent.model.AgentState;
import bandmate.agent.model.ContextUsage;
import bandmate.agent.model.CueKind;
import bandmate.agent.model.Event;
import bandmate.agent.model.EventKind;
import bandmate.agent.model.Origin;
import bandmate.agent.programs.claude.ClaudeAdapter;
import bandmate.agent.programs.codex.CodexAdapter;
import bandmate.agent.programs.copilot.CopilotAdapter;
import bandmate.agent.programs.gemini.GeminiAdapter;
import bandmate.agent.programs.opencode.OpenCodeAdapter;
import bandmate.agent.programs.run.RunAdapter;
import bandmate.base.Words;
import bandmate.base.files.SafeFile;
import bandmate.base.process.ProcessId;
import bandmate.rig.FakeProcesses;
import bandmate.rig.JsonTree;
import bandmate.rig.VirtualClock;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Plays an agent on a virtual clock, to a tracker that hears it live, and keeps all for one that starts late. */
final class ScriptedAgent {
    static final long PID = 41;

    final VirtualClock clock = new VirtualClock();
    final FakeProcesses processes = new FakeProcesses();
    final List<AgentCue> cues = new ArrayList<>();
    /** Every state that the live tracker has given, however briefly. */
    final Set<AgentState> shown = EnumSet.noneOf(AgentState.class);

    final AgentTracker tracker;
    ProcessId process = processes.start(PID, 1, clock.instant());
    String session = "a";
    String pane = "1%0";
    String project = "/src/web";
    String program = ClaudeAdapter.NAME;

    private final Path folder;
    private final List<Event> log = new ArrayList<>();

    ScriptedAgent(Path folder) {
        this.folder = folder;
        this.tracker = newTracker();
    }

    private AgentTracker newTracker() {
        return new AgentTracker(
                processes,
                Map.of(
                        ClaudeAdapter.NAME,
                        new ClaudeAdapter(folder.resolve("elsewhere")),
                        CodexAdapter.NAME,
                        new CodexAdapter(folder),
                        GeminiAdapter.NAME,
                        new GeminiAdapter(folder),
                        CopilotAdapter.NAME,
                        new CopilotAdapter(folder),
                        OpenCodeAdapter.NAME,
                        new OpenCodeAdapter(folder, folder),
                        RunAdapter.NAME,
                        new RunAdapter()));
    }

    /** Each is a kind, then any of {@code @subagent} and {@code =Tool}. They come 20 ms apart. */
    ScriptedAgent hooks(String... events) {
        for (String event : events) {
            Matcher parts =
                    Pattern.compile("([a-z-]+)(?:@([\\w,]*))?(?:=(\\w+))?").matcher(event);
            assertThat(parts.matches()).isTrue();
            Origin origin = new Origin(
                    session, program, "", process, pane, project, transcript().toString());
            hear(new Event(
                    Words.find(EventKind.class, parts.group(1)).orElseThrow(),
                    "e" + log.size(),
                    clock.instant(),
                    Event.Source.HOOK,
                    origin,
                    requireNonNullElse(parts.group(2), ""),
                    requireNonNullElse(parts.group(3), "")));
        }
        return this;
    }

    /** From here on, it plays a session in a new process. */
    ScriptedAgent becomes(String newSession, long pid, long parent) {
        session = newSession;
        process = processes.start(pid, parent, clock.instant());
        return this;
    }

    ScriptedAgent told(Event.Source source, ProcessId by, EventKind kind) {
        hear(Event.of(kind, source, Origin.of(session, by, "", ""), clock.instant()));
        return this;
    }

    ScriptedAgent sees(Agent outcome) {
        hear(Event.seen(outcome, Event.Source.COMMAND, ProcessId.NONE, clock.instant()));
        return this;
    }

    void measures(ContextUsage usage) {
        hear(Event.of(
                        EventKind.MEASURED,
                        Event.Source.HOST,
                        Origin.of(session, ProcessId.NONE, "", ""),
                        clock.instant())
                .withDetail(usage.encoded()));
    }

    private void hear(Event event) {
        log.add(event);
        update(List.of(event));
        pass(20);
    }

    private void update(List<Event> events) {
        List<Event> kills = tracker.killedCommands();
        log.addAll(kills);
        cues.addAll(
                tracker.update(Stream.concat(events.stream(), kills.stream()).toList(), clock.instant()));
        tracker.agents().forEach(agent -> shown.add(agent.state()));
    }

    ScriptedAgent records(String status) {
        return records(Map.of("status", status));
    }

    ScriptedAgent records(Map<String, ?> fields) {
        Map<String, Object> record = new HashMap<>(Map.of(
                "sessionId", session, "statusUpdatedAt", clock.millis(), "name", "web-4f", "nameSource", "derived"));
        record.putAll(fields);
        write(record(), JsonTree.write(record));
        return pass(10);
    }

    Path record() {
        return folder.resolve("sessions/" + process.pid() + ".json");
    }

    private Path transcript() {
        return folder.resolve("projects/web/" + session + ".jsonl");
    }

    ScriptedAgent transcribes(String usersText) {
        Map<String, ?> message = Map.of("content", List.of(Map.of("type", "text", "text", usersText)));
        write(
                transcript(),
                JsonTree.write(Map.of(
                                "type",
                                "user",
                                "message",
                                message,
                                "timestamp",
                                clock.instant().toString())) + "\n{\"type\":\"other\"}\n");
        return pass(10);
    }

    /** Single quotes stand for double ones. */
    ScriptedAgent transcribesLine(String fields) {
        write(transcript(), ("{'timestamp':'" + clock.instant() + "'," + fields + "}\n").replace('\'', '"'));
        return pass(10);
    }

    /** Adds a line whose time comes last, as Copilot writes it. */
    ScriptedAgent appendsLine(String fields) {
        String line = "{" + fields + ",'timestamp':'" + clock.instant() + "'}\n";
        write(transcript(), SafeFile.read(transcript()) + line.replace('\'', '"'));
        return pass(10);
    }

    void write(Path file, String text) {
        try {
            Files.createDirectories(file.getParent());
            Files.setLastModifiedTime(Files.writeString(file, text), FileTime.from(clock.instant()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The tracker is updated when it asks to be, and otherwise as seldom as a sleeping pet does it. */
    ScriptedAgent pass(long millis) {
        Instant end = clock.instant().plusMillis(millis);
        while (clock.instant().isBefore(end)) {
            Duration wait = tracker.untilNextUpdate(clock.instant()).orElse(Duration.ofMillis(1_500));
            clock.pass(Collections.min(
                    List.of(wait.isNegative() ? Duration.ZERO : wait, Duration.between(clock.instant(), end))));
            update(List.of());
        }
        return this;
    }

    /** What both trackers say, once they have had the time that the manual allows. */
    List<Agent> settled() {
        pass(2_000);
        assertThat(lateTracker().agents()).as("a pet that starts now").isEqualTo(tracker.agents());
        return tracker.agents();
    }

    /** The tracker of a pet that starts now. */
    AgentTracker lateTracker() {
        AgentTracker late = newTracker();
        log.forEach(late::recall);
        late.catchUp(clock.instant());
        return late;
    }

    Agent agent() {
        List<Agent> agents = settled();
        assertThat(agents).hasSize(1);
        return agents.get(0);
    }

    /** Each agent's label and state. */
    List<String> summary() {
        return settled().stream()
                .map(agent -> agent.label() + " " + Words.of(agent.state()))
                .toList();
    }

    AgentState state() {
        return agent().state();
    }

    long count(CueKind cue) {
        return cues.stream().filter(noticed -> noticed.cue() == cue).count();
    }
}
