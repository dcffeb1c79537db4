package bandmate.agent;

import bandmate.agent.inbox.Inbox;
import bandmate.agent.inbox.InboxReader;
import bandmate.agent.model.Event;
import bandmate.agent.tracking.AgentTracker;
import bandmate.base.Problem;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** The agents of this machine: it keeps a tracker up to date with the inbox. One thread uses it at a time. */
public final class LocalAgents implements AutoCloseable {
    private final Inbox inbox;
    private final InboxReader reader;
    private final AgentTracker tracker;

    public LocalAgents(Inbox inbox, AgentTracker tracker) {
        this.inbox = inbox;
        this.reader = inbox.reader();
        this.tracker = tracker;
    }

    /** Takes in what happened before we started. Fails if the inbox is refused. */
    public void catchUp(Instant now) {
        reader.drain(tracker::recall, tracker::recallInstead);
        tracker.catchUp(now);
        if (!tracker.killedCommands().isEmpty()) {
            tracker.update(readNewEvents(now), now);
        }
    }

    /** The events to give to the tracker's next update. Fails if the inbox is refused. */
    public List<Event> readNewEvents(Instant now) {
        List<Event> unwritten =
                tracker.killedCommands().stream().filter(event -> !write(event)).toList();
        List<Event> events = new ArrayList<>();
        reader.drain(events::add, wholeLog -> {
            events.removeIf(
                    read -> wholeLog.stream().anyMatch(again -> again.id().equals(read.id())));
            tracker.recallInstead(wholeLog);
            tracker.catchUp(now);
        });
        events.addAll(unwritten);
        return events;
    }

    /** A command's own outcome may be in its log unread. Written after that, the news of its death changes nothing. */
    private boolean write(Event event) {
        try {
            inbox.send(event);
            return true;
        } catch (Problem unwritable) {
            return false;
        }
    }

    @Override
    public void close() {
        reader.close();
    }
}
