package bandmate.cli;

import bandmate.Problem;
import bandmate.agent.Agent;
import bandmate.remote.Machine;
import bandmate.remote.RemoteAgents;
import bandmate.runtime.AgentTable;
import bandmate.runtime.StatusLine;
import bandmate.store.OffPeriod;
import bandmate.store.OffSwitch;
import bandmate.text.Json;
import bandmate.world.SessionPets;
import com.fasterxml.jackson.jr.ob.JSON;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

final class StatusCommand implements Command {
    static final String NAME = "status";

    private static final String JSON = "--json";
    private static final String LINE = "--line";
    private static final String WATCH = "--watch";

    /** For the other end of {@code bandmate remote}. */
    private static final String LINK = "--link";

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
                .flag(LINE, "Print one short line for a status bar, or nothing if no agent needs you.")
                .flag(WATCH, "Print the JSON again at each change, until standard input ends.")
                .hiddenFlag(LINK);
    }

    @Override
    public void run(Invocation call) {
        if (call.has(LINE) && (call.has(JSON) || call.has(WATCH))) {
            throw new Problem.Usage("choose either " + (call.has(JSON) ? JSON : WATCH) + " or --line");
        } else if (call.has(WATCH)) {
            new StatusWatcher(call, call.has(LINK)).run();
            return;
        }
        Optional<SessionPets> pets = call.has(LINE) ? Optional.empty() : Optional.of(call.sessionPets());
        RemoteAgents remotes = call.remoteAgentsSoFar();
        List<Agent> agents = new ArrayList<>(call.trackerSoFar().agents());
        agents.addAll(remotes.agents());
        Instant now = Instant.now();
        OffPeriod period = OffSwitch.in(call.folders()).read();
        if (call.has(JSON)) {
            call.say(Json.write(
                    StatusReport.of(agents, pets.orElseThrow().namesFor(agents), remotes.machines(), period, now)));
        } else if (call.has(LINE)) {
            StatusLine statusLine = new StatusLine(call.inbox(), OffSwitch.in(call.folders()));
            String line = statusLine.textFor(agents, now);
            call.console().out().print(line.isEmpty() ? "" : line + "\n");
            statusLine.request();
        } else {
            if (period.isOffAt(now)) {
                call.say(period.describe(now, ZoneId.systemDefault(), OffSwitch.ON_COMMAND));
            }
            printTable(call, agents, pets.orElseThrow(), remotes.machines(), now);
        }
        call.inbox().requireComplete(now);
    }

    private static void printTable(
            Invocation call, List<Agent> agents, SessionPets pets, List<Machine> machines, Instant now) {
        List<Machine> down =
                machines.stream().filter(machine -> !machine.connected()).toList();
        if (agents.stream().allMatch(Agent::isPlaceholder)) {
            call.say(down.isEmpty() ? "No agent is running." : "No agent is running here.");
        }
        new AgentTable(now, call.folders().home())
                .linesOf(agents, pets.hasTeam() ? pets.namesFor(agents) : Map.of())
                .forEach(call::say);
        down.forEach(machine -> call.say(machine.name() + " is " + machine.describe() + "."));
    }
}
