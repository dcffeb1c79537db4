package bandmate.agent;

import bandmate.agent.inbox.Inbox;
import bandmate.agent.model.Agent;
import bandmate.agent.model.AgentCue;
import bandmate.agent.model.Event;
import bandmate.agent.model.EventKind;
import bandmate.agent.remote.Machine;
import bandmate.agent.remote.RemoteAgents;
import bandmate.agent.tracking.AgentTracker;
import bandmate.base.Problem;
import bandmate.base.files.Folders;
import bandmate.base.process.ProcessId;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Every agent that can be known: this machine's from the inbox, and the others' from the links. One thread uses it at a time. */
public final class AgentSource implements AutoCloseable {
    private final Inbox inbox;
    private final AgentTracker tracker;
    private final LocalAgents local;
    private final RemoteAgents remotes;
    private final ProcessId process;
    private final Executor sender;
    private final Consumer<Problem> linkProblems;
    private final List<Event> newEvents = new ArrayList<>();
    private final List<AgentCue> remoteCues = new ArrayList<>();

    /**
     * @param process ours, whose events are not read back from the inbox
     * @param sender writes to the inbox and wakes the bands
     * @param linkProblems hears of a broken list of machines, which does not hold up the local agents
     */
    public AgentSource(
            Folders folders, AgentTracker tracker, ProcessId process, Executor sender, Consumer<Problem> linkProblems) {
        this.inbox = new Inbox(folders.inbox());
        this.tracker = tracker;
        this.local = new LocalAgents(inbox, tracker);
        this.remotes = new RemoteAgents(folders);
        this.process = process;
        this.sender = sender;
        this.linkProblems = linkProblems;
    }

    /** Takes in what happened on this machine before we started. Fails if the inbox is refused. */
    public void catchUp(Instant now) {
        local.catchUp(now);
    }

    /** Keeps the new events for the next {@link #update}. Fails if the inbox is refused. */
    public void readInbox(Instant now) {
        for (Event event : local.readNewEvents(now)) {
            if (event.isFromHook() || !event.origin().process().isSameAs(process)) {
                newEvents.add(event);
            }
        }
    }

    /** Reads the other machines' agents, as the running bands have written them. */
    public void readRemotes(Instant now) {
        readRemotes(machines -> {}, inbox.roster()::hasOtherBands, now);
    }

    /** The same for a band, which first tends the links to these machines, by name and command. */
    public void readRemotes(Consumer<Map<String, List<String>>> tendLinks, Instant now) {
        readRemotes(tendLinks, () -> true, now);
    }

    private void readRemotes(Consumer<Map<String, List<String>>> tendLinks, BooleanSupplier isLinked, Instant now) {
        try {
            remotes.readMachines();
            tendLinks.accept(remotes.commands());
        } catch (Problem problem) {
            linkProblems.accept(problem);
        }
        remoteCues.addAll(remotes.refresh(isLinked, now));
    }

    /** Takes in what has been read or added, and inspects the agents that are due. Returns what a band may react to. */
    public List<AgentCue> update(Instant now) {
        List<AgentCue> cues = new ArrayList<>(tracker.update(List.copyOf(newEvents), now));
        cues.addAll(remoteCues);
        newEvents.clear();
        remoteCues.clear();
        return cues;
    }

    /** Adds an event of our own. If it names a session, the bands get it too, unless it only touches the pet. */
    public void add(Event event) {
        newEvents.add(event);
        if (event.kind() == EventKind.SEEN
                || (!event.kind().isForPets() && !event.origin().session().isEmpty())) {
            sender.execute(() -> inbox.send(event));
        }
    }

    /** The user is back, so no band need show this agent's outcome any longer. */
    public void markSeen(Agent agent, Instant now) {
        if (agent.location().isRemote() && agent.state().isClearable()) {
            remotes.markSeen(agent);
            sender.execute(inbox.roster()::wakeOthers);
        } else if (agent.state().isOutcome()) {
            add(Event.seen(agent, Event.Source.COMMAND, process, now));
        }
    }

    /** Those of this machine, and then those of the others. */
    public List<Agent> agents() {
        return remotes.agents().isEmpty()
                ? tracker.agents()
                : Stream.concat(tracker.agents().stream(), remotes.agents().stream())
                        .toList();
    }

    public List<Machine> machines() {
        return remotes.machines();
    }

    public AgentTracker tracker() {
        return tracker;
    }

    @Override
    public void close() {
        local.close();
    }
}
