package bandmate.command;

import bandmate.agent.model.Agent;
import bandmate.agent.model.AgentStatus;
import bandmate.agent.model.ContextUsage;
import bandmate.agent.model.Identity;
import bandmate.agent.model.Location;
import bandmate.agent.model.Need;
import bandmate.agent.model.Terminal;
import bandmate.agent.remote.AgentRow;
import bandmate.base.Problem;
import bandmate.base.files.Checkout;
import bandmate.base.json.Json;
import bandmate.base.process.ProcessId;
import bandmate.base.process.Programs;
import bandmate.settings.SessionPets;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The user's {@code alert-command}. The alert reaches it as an argument and as input, and never as part of the command. */
public record AlertScript(String command, Services services) {
    private static final Duration TIMEOUT = Duration.ofSeconds(20);

    /** It blocks. Fails if the command does, or takes too long. {@code all} are the agents that share the team. */
    public void run(String text, Agent agent, List<Agent> all) {
        String pet = new SessionPets(services.choices(), services.inbox())
                .namesFor(all)
                .get(agent.id());
        String row = Json.write(AgentRow.of(agent, services.clock().instant(), pet));
        Programs.Result result =
                Programs.feed(List.of("/bin/sh", "-c", command, "alert-command", text), row + "\n", TIMEOUT);
        if (!result.succeeded()) {
            throw new Problem("your alert-command failed: " + result.lastLine());
        }
    }

    public void runTrial() {
        Agent trial = new Agent(
                new Identity("trial", "trial", "", Set.of()),
                new Location("", ProcessId.NONE, new Terminal.Unknown(), "", Checkout.NONE),
                "trial",
                "trial",
                new AgentStatus.Waiting(services.clock().instant(), "", Need.UNKNOWN, Map.of()),
                ContextUsage.NONE);
        run(Notifier.TRIAL, trial, List.of(trial));
    }
}
