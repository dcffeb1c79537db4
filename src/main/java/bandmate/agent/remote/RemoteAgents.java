package bandmate.agent.remote;

import bandmate.agent.inbox.Claims;
import bandmate.agent.model.Activity;
import bandmate.agent.model.Agent;
import bandmate.agent.model.AgentCue;
import bandmate.agent.model.AgentStatus;
import bandmate.agent.model.CueKind;
import bandmate.agent.model.Task;
import bandmate.base.Ages;
import bandmate.base.files.Folders;
import bandmate.base.files.Watched;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** The agents of the other machines, read from what the links' holders have written. It opens no connection. */
public final class RemoteAgents {
    private static final String NO_BAND = "no band is running to keep the link";

    private final Watched<Map<String, List<String>>> commands;
    private final Path folder;
    private final SeenMarks seen;
    private final Map<String, Watched<Optional<MachineFiles.State>>> states = new HashMap<>();

    private List<Machine> machines = List.of();
    private List<Agent> agents = List.of();

    /** By id, as their machines last reported them, whether or not those can be reached now. */
    private Map<String, Agent> reported = Map.of();

    public RemoteAgents(Folders folders) {
        RemotesFile remotes = RemotesFile.in(folders);
        this.commands = new Watched<>(remotes.path(), remotes::read, Map.of());
        this.folder = folderIn(folders);
        this.seen = SeenMarks.in(folders);
    }

    static Path folderIn(Folders folders) {
        return folders.inbox().resolve("remotes");
    }

    /** Reads the list of machines if it has changed. A broken list fails once, and the last good one stays. */
    public void readMachines() {
        if (commands.refresh()) {
            states.keySet().retainAll(commands.require().keySet());
        }
    }

    public Map<String, List<String>> commands() {
        return commands.value();
    }

    /** Reads each machine's state, and returns what a band may react to. {@code isLinked} is whether any band runs. */
    public List<AgentCue> refresh(BooleanSupplier isLinked, Instant now) {
        Map<String, Agent> before = reported;
        machines = new ArrayList<>();
        agents = new ArrayList<>();
        reported = new LinkedHashMap<>();
        boolean linked = !commands().isEmpty() && isLinked.getAsBoolean();
        for (String machine : commands().keySet()) {
            if (linked) {
                read(new MachineFiles(folder, machine), now);
            } else {
                machines.add(new Machine(machine, false, NO_BAND));
            }
        }
        List<AgentCue> cues = new ArrayList<>();
        for (Agent agent : reported.values()) {
            cueOf(Optional.ofNullable(before.get(agent.id())), agent).ifPresent(cues::add);
        }
        return cues;
    }

    private void read(MachineFiles files, Instant now) {
        Watched<Optional<MachineFiles.State>> watched =
                states.computeIfAbsent(files.machine(), any -> files.watchState());
        watched.refresh();
        if (watched.value().isEmpty()) {
            machines.add(new Machine(files.machine(), false, "it has not answered yet"));
            return;
        }
        MachineFiles.State state = watched.value().get();
        Instant confirmed = files.stateConfirmed();
        if (state.problem().isEmpty() && !Ages.isUnder(MachineFiles.LIFETIME, confirmed, now)) {
            state = new MachineFiles.State("it does not answer", confirmed.getEpochSecond(), state.agents());
        }
        boolean isUp = state.problem().isEmpty();
        machines.add(new Machine(files.machine(), isUp, isUp ? null : state.problem()));
        Instant downSince = Instant.ofEpochSecond(state.downSince());
        if (!isUp && state.agents().isEmpty()) {
            addUnreachable(RemoteAgent.placeholderFor(files.machine(), downSince), now);
        }
        for (RemoteAgent remote : state.agents()) {
            Agent agent = remote.on(files.machine());
            reported.put(agent.id(), agent);
            if (isUp) {
                agents.add(seen.isSeen(agent) ? agent.withStatus(new AgentStatus.Idle(agent.since())) : agent);
            } else {
                addUnreachable(remote.unreachableOn(files.machine(), downSince), now);
            }
        }
    }

    /** It is shown until the user clears it, but no longer than a seen mark lasts, or it would come back. */
    private void addUnreachable(Agent agent, Instant now) {
        if (!seen.isSeen(agent) && Ages.isUnder(Claims.LIFETIME, agent.since(), now)) {
            agents.add(agent);
        }
    }

    private static Optional<AgentCue> cueOf(Optional<Agent> before, Agent agent) {
        boolean isNewEpisode = before.filter(earlier -> earlier.episode().equals(agent.episode()))
                .isEmpty();
        boolean wasAtRest = before.filter(earlier -> earlier.state().activity() == Activity.IDLE)
                .isPresent();
        Optional<CueKind> cue =
                switch (agent.state()) {
                    case DONE -> Optional.of(CueKind.DONE).filter(any -> isNewEpisode);
                    case FAILED -> Optional.of(CueKind.TURN_FAILED).filter(any -> isNewEpisode);
                    case WORKING -> Optional.of(CueKind.PROMPT).filter(any -> wasAtRest);
                    case IDLE, UNREACHABLE, WAITING -> Optional.empty();
                };
        return cue.map(kind -> new AgentCue(agent, kind, agent.episode(), agent.since(), "", Task.THINKING, ""));
    }

    /** As of the last refresh. */
    public List<Agent> agents() {
        return agents;
    }

    public List<Machine> machines() {
        return machines;
    }

    /** The caller wakes the bands. */
    public void markSeen(Agent agent) {
        seen.mark(agent);
    }

    /** Has the agent's machine select its pane and ring its bell. The caller wakes the bands. */
    public void askForJump(Agent agent) {
        new MachineFiles(folder, agent.location().machine())
                .askForJump(RemoteId.of(agent).idThere());
    }
}
