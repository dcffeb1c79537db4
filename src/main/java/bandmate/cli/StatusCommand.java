package bandmate.cli;

import bandmate.Problem;
import bandmate.agent.Agent;
import bandmate.agent.AgentState;
import bandmate.agent.ContextUsage;
import bandmate.agent.Need;
import bandmate.behaviour.Task;
import bandmate.runtime.Captions;
import bandmate.text.Elapsed;
import bandmate.text.Json;
import bandmate.text.PlainText;
import bandmate.text.Words;
import com.fasterxml.jackson.jr.ob.JSON;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

final class StatusCommand implements Command {
    static final String NAME = "status";
    private static final String JSON = "--json";
    private static final String LINE = "--line";
    private static final int LINE_COLUMNS = 60;
    private static final int MOST_LABEL_COLUMNS = 30;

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
            @Nullable Integer contextPercent,
            @Nullable Integer limitPercent) {}

    private record Report(List<Row> agents) {}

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
        if (call.has(JSON)) {
            call.say(Json.write(
                    new Report(agents.stream().map(agent -> rowOf(agent, now)).toList())));
        } else if (call.has(LINE)) {
            // Tmux would take a # for the start of a format, and only tmux would read ## as one.
            String line = new Captions(now).ofNews(agents).line(LINE_COLUMNS).replace('#', '♯');
            call.console().out().print(line.isEmpty() ? "" : line + "\n");
        } else {
            call.say(
                    agents.isEmpty()
                            ? "No agent is running."
                            : table(agents, now, call.folders().home()));
        }
    }

    private static Row rowOf(Agent agent, Instant now) {
        String folder = agent.location().folder();
        ContextUsage usage = agent.usage();
        return new Row(
                PlainText.of(agent.session()),
                agent.program().isEmpty() ? "command" : PlainText.of(agent.program()),
                agent.label(),
                agent.state(),
                agent.elapsed(now).toSeconds(),
                agent.subagents().size(),
                agent.task().orElse(null),
                agent.need().filter(need -> need != Need.UNKNOWN).orElse(null),
                folder.isEmpty() ? null : PlainText.of(folder),
                usage.context() > 0 ? usage.context() : null,
                usage.limit() > 0 ? usage.limit() : null);
    }

    private static String table(List<Agent> agents, Instant now, Path home) {
        List<List<String>> rows = new ArrayList<>();
        for (Agent agent : agents) {
            rows.add(List.of(
                    (agent.state() == AgentState.WAITING ? "! " : "  ")
                            + PlainText.abridge(agent.label(), MOST_LABEL_COLUMNS),
                    Words.of(agent.state()),
                    Elapsed.of(agent.elapsed(now)),
                    detailsOf(agent),
                    PaneNavigator.shortened(agent.location().folder(), home)));
        }
        return PlainText.table(rows);
    }

    private static String detailsOf(Agent agent) {
        List<String> details = new ArrayList<>();
        agent.need().filter(need -> need != Need.UNKNOWN).map(Need::wording).ifPresent(details::add);
        agent.task().map(Words::of).ifPresent(details::add);
        Captions.subagentsOf(agent).ifPresent(details::add);
        details.addAll(Captions.gaugesOf(agent.usage()));
        return String.join(", ", details);
    }
}
