package bandmate.cli;

import bandmate.Problem;
import bandmate.agent.Agent;
import bandmate.agent.AgentState;
import bandmate.agent.ContextUsage;
import bandmate.agent.Need;
import bandmate.behaviour.Task;
import bandmate.runtime.AgentTable;
import bandmate.runtime.Captions;
import bandmate.store.OffPeriod;
import bandmate.store.OffSwitch;
import bandmate.text.Json;
import bandmate.text.PlainText;
import com.fasterxml.jackson.jr.ob.JSON;
import java.time.Instant;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

final class StatusCommand implements Command {
    static final String NAME = "status";
    private static final String JSON = "--json";
    private static final String LINE = "--line";
    private static final int LINE_COLUMNS = 60;

    /** A field that is null is left out. */
    private record Row(
            String session,
            String agent,
            String label,
            AgentState state,
            long seconds,
            int subagents,
            @Nullable Task task,
            @Nullable Need need,
            @Nullable String folder,
            @Nullable String repository,
            @Nullable Integer contextPercent,
            @Nullable Integer limitPercent) {}

    private record Report(
            List<Row> agents,
            @Nullable Boolean off,
            @Nullable String offUntil) {}

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public Usage usage() {
        return new Usage(
                        "List the agents, the one that most needs you first. No pet has to be running.",
                        "bandmate status",
                        "tmux set -g status-right '#(bandmate status --line)'")
                .flag(JSON, "Print JSON.")
                .flag(LINE, "Print one short line for a status bar, or nothing if no agent needs you.");
    }

    @Override
    public void run(Invocation call) {
        if (call.has(JSON) && call.has(LINE)) {
            throw new Problem.Usage("choose either --json or --line");
        }
        List<Agent> agents = new ArrayList<>(call.trackerSoFar().agents());
        agents.sort(Agent.BY_URGENCY);
        Instant now = Instant.now();
        OffPeriod period = OffSwitch.in(call.folders()).read();
        boolean off = period.isOffAt(now);
        if (call.has(JSON)) {
            String until = period.until()
                    .filter(any -> off)
                    .map(end -> end.truncatedTo(ChronoUnit.SECONDS).toString())
                    .orElse(null);
            call.say(Json.write(
                    new Report(agents.stream().map(agent -> rowOf(agent, now)).toList(), off ? true : null, until)));
        } else if (call.has(LINE)) {
            // Tmux would take a # for the start of a format, and only tmux would read ## as one.
            String line = new Captions(now).ofNews(agents).line(LINE_COLUMNS).replace('#', '♯');
            call.console().out().print(off || line.isEmpty() ? "" : line + "\n");
        } else {
            if (off) {
                call.say(period.describe(now, ZoneId.systemDefault(), OffSwitch.ON_COMMAND));
            }
            if (agents.isEmpty()) {
                call.say("No agent is running.");
            }
            new AgentTable(now, call.folders().home()).linesOf(agents).forEach(call::say);
        }
    }

    private static Row rowOf(Agent agent, Instant now) {
        String folder = agent.location().folder();
        String repository = agent.location().checkout().repository();
        ContextUsage usage = agent.usage();
        return new Row(
                PlainText.of(agent.session()),
                AgentTable.programOf(agent),
                agent.label(),
                agent.state(),
                agent.elapsed(now).toSeconds(),
                agent.subagents().size(),
                agent.task().orElse(null),
                agent.need().filter(need -> need != Need.UNKNOWN).orElse(null),
                folder.isEmpty() ? null : PlainText.of(folder),
                repository.isEmpty() ? null : PlainText.of(repository),
                usage.context() > 0 ? usage.context() : null,
                usage.limit() > 0 ? usage.limit() : null);
    }
}
