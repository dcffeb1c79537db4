package bandmate.agent.tracking;

import bandmate.agent.model.AgentStatus;
import bandmate.agent.model.Need;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/**
 * All that a session's status is worked out from.
 *
 * @param turn what its events say
 * @param report what the agent says that it is doing
 * @param reportedNeed what the agent says that it is waiting for
 * @param ending how the turn ended, if no event has told of that
 * @param answeredDialog the id of the event that opened a dialog which has since been answered with no event
 * @param lastEvent when the session last sent one
 * @param teammates the status of each of its teammates that has a pane of its own
 * @param wokenAt when a teammate's message last woke it
 */
record Facts(
        Adapter adapter,
        Role role,
        Turn turn,
        Optional<Report> report,
        Need reportedNeed,
        Optional<Evidence.Ending> ending,
        String answeredDialog,
        Instant lastEvent,
        List<AgentStatus> teammates,
        Optional<Instant> wokenAt) {}
