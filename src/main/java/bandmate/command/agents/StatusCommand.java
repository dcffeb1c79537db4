package bandmate.command.agents;

import bandmate.agent.model.Agent;
import bandmate.agent.remote.Machine;
import bandmate.base.Problem;
import bandmate.base.json.Json;
import bandmate.command.Arguments;
import bandmate.command.Call;
import bandmate.command.Command;
import bandmate.command.Services;
import bandmate.command.Usage;
import bandmate.pet.store.OffPeriod;
import bandmate.settings.SessionPets;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

public record StatusCommand(Feeds feeds) implements Command {
    private static final String JSON = "--json";
    private static final String LINE = "--line";
    private static final String WATCH = "--watch";

    /** For the other end of {@code bandmate remote}. */
    private static final String LINK = "--link";

    /** The forms of the status that other programs read from a shell. */
    public interface Feeds {
        void watch(Call call, boolean isLink);

        void printLine(Call call);
    }

    @Override
    public String name() {
        return "status";
    }

    @Override
    public Usage usage() {
        return new Usage("List the agents, the most urgent first.", "status", "status --json")
                .details(
                        "No band has to be running. For tmux's status bar: set -g status-right '#(bandmate status --line)'")
                .flag(JSON, "Print JSON.")
                .flag(LINE, "Print one short line for a status bar, or nothing if no agent needs you.")
                .flag(WATCH, "Print the JSON again at each change, until standard input ends.")
                .hiddenFlag(LINK);
    }

    @Override
    public Order order(Arguments typed) {
        return Order.NEVER_WAITS;
    }

    @Override
    public void run(Arguments typed, Call call) {
        if (typed.has(LINE) && (typed.has(JSON) || typed.has(WATCH))) {
            throw new Problem.Usage("choose either " + (typed.has(JSON) ? JSON : WATCH) + " or --line");
        } else if (typed.has(WATCH)) {
            feeds.watch(call, typed.has(LINK));
            return;
        } else if (typed.has(LINE)) {
            feeds.printLine(call);
        } else {
            report(typed.has(JSON), call);
        }
        call.services().inbox().requireComplete(call.now());
    }

    private static void report(boolean asJson, Call call) {
        Services services = call.services();
        SessionPets pets = new SessionPets(services.choices(), services.inbox());
        List<Agent> agents = call.caller().agents();
        List<Machine> machines = call.caller().machines();
        Instant now = call.now();
        OffPeriod period = services.offSwitch().read();
        if (asJson) {
            call.say(Json.write(StatusReport.of(agents, pets.namesFor(agents), machines, period, now)));
            return;
        }
        List<Machine> down =
                machines.stream().filter(machine -> !machine.connected()).toList();
        List<String> lines = new ArrayList<>();
        if (period.isOffAt(now)) {
            lines.add(period.describe(now, services.clock().zone()));
        }
        if (agents.stream().allMatch(Agent::isPlaceholder)) {
            lines.add(down.isEmpty() ? "No agent is running." : "No agent is running here.");
        }
        lines.addAll(new AgentTable(now, services.folders().home())
                .linesOf(agents, pets.hasTeam() ? pets.namesFor(agents) : Map.of()));
        down.forEach(machine -> lines.add(machine.name() + " is " + machine.describe() + "."));
        call.show(lines);
    }
}
