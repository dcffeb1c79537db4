package bandmate.agent.programs.copilot;

import bandmate.agent.connect.Transcripts;
import bandmate.agent.model.Event;
import bandmate.agent.model.Origin;
import bandmate.agent.tracking.Evidence;
import bandmate.agent.tracking.TranscriptTail;
import bandmate.agent.tracking.TranscriptTail.Meaning;
import bandmate.base.process.Processes;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Copilot runs no hook when a permission is given or refused, or at Esc. Its transcript has all three, and API errors. */
final class CopilotEvidence implements Evidence, TranscriptTail.Observer {
    /** The subagent that report.sh names for a request for permission, since Copilot does not say whose it is. */
    private static final String PERMISSION_DIALOG = "permission";

    /** How far apart a request's line and its hook's time can be. */
    private static final Duration REQUEST_TIME_ERROR = Duration.ofSeconds(2);

    private static final Pattern TYPE = Pattern.compile("\\{\"type\":\"([\\w.]+)\"");
    private static final Pattern REQUEST = Pattern.compile("\"requestId\":\"([^\"]+)\"");

    private final TranscriptTail transcript = new TranscriptTail(CopilotEvidence::meaningOf, this);
    private final Set<String> openRequests = new HashSet<>();

    /** The transcript has every request whose hook ran before this time. */
    private Instant completeUntil = Instant.MIN;

    @Override
    public Optional<Ending> silentEnding(Origin origin) {
        return transcript.endingIn(origin.transcript());
    }

    private static String typeOf(String line) {
        Matcher type = TYPE.matcher(line);
        return type.lookingAt() ? type.group(1) : "";
    }

    /** A subagent's lines are in its parent's transcript. Inside a prompt or a tool's output these quotes would be escaped. */
    private static Meaning meaningOf(String line) {
        return switch (line.contains("\"agentId\":\"") ? "" : typeOf(line)) {
            case "abort" -> Meaning.INTERRUPTED;
            case "session.error" -> Meaning.FAILED;
            case "user.message", "assistant.turn_start" -> Meaning.GOES_ON;
            default -> Meaning.NOTHING;
        };
    }

    /** An answer may have been among the skipped lines, and a request that stayed open would be a wait for ever. */
    @Override
    public void linesSkipped() {
        openRequests.clear();
    }

    @Override
    public void read(String line) {
        String type = typeOf(line);
        switch (type) {
            case "permission.requested" -> openRequests.add(requestIn(line));
            case "permission.completed" -> openRequests.remove(requestIn(line));
            default -> {}
        }
        if (meaningOf(line) == Meaning.INTERRUPTED || type.equals("session.resume")) {
            openRequests.clear();
        }
        // A band that starts late reads only the transcript's end, so a line from well after a request counts too.
        Duration margin = type.equals("permission.completed") ? REQUEST_TIME_ERROR : REQUEST_TIME_ERROR.negated();
        Transcripts.timeIn(line)
                .map(time -> time.plus(margin))
                .filter(completeUntil::isBefore)
                .ifPresent(time -> completeUntil = time);
    }

    private static String requestIn(String line) {
        Matcher request = REQUEST.matcher(line);
        return request.find() ? request.group(1) : "";
    }

    @Override
    public boolean recordsAnswerTo(Event dialog) {
        return dialog.subagent().equals(PERMISSION_DIALOG)
                && openRequests.isEmpty()
                && completeUntil.isAfter(dialog.at());
    }

    /** Every answer is recorded, so a process that starts during a dialog is no sign of one. */
    @Override
    public Map<Long, Instant> toolProcesses(Origin origin, Processes processes) {
        return Map.of();
    }
}
