package bandmate.agent.programs.claude;

import bandmate.agent.connect.Transcripts;
import bandmate.agent.model.Origin;
import bandmate.agent.tracking.Evidence;
import bandmate.agent.tracking.Role;
import bandmate.agent.tracking.TranscriptTail;
import bandmate.base.process.ProcessId;
import bandmate.base.process.Processes;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** What Claude Code's session record, transcript and command line say of one session. */
final class ClaudeEvidence implements Evidence {
    /** Inside a prompt or a tool's output these quotes would be escaped, so neither can pass for an interrupt. */
    private static final Pattern INTERRUPT = Pattern.compile("\"(text|content)\": ?\"\\[Request interrupted by user");

    private static final Pattern MESSAGE = Pattern.compile("\"type\": ?\"(user|assistant)\"");
    private static final Pattern FROM_TEAMMATE =
            Pattern.compile("\"role\":\"user\",\"content\":\"[^\"]{0,80}<teammate-message ");

    private final SessionRecord record;
    private final TranscriptTail transcript = new TranscriptTail(ClaudeEvidence::meaningOf, this::noteWaking);
    private Optional<Instant> wokenAt = Optional.empty();

    /** The process whose command line gave {@link #teammate}. */
    private ProcessId process = ProcessId.NONE;

    private Optional<Role> teammate = Optional.empty();

    ClaudeEvidence(Path configFolder) {
        this.record = new SessionRecord(configFolder);
    }

    @Override
    public Optional<SelfReport> selfReport(Origin origin, Instant now) {
        return record.read(origin, now);
    }

    /** A teammate in a pane has no record, and its hooks look like any other session's. */
    @Override
    public Role role(Origin origin, Processes processes) {
        if (origin.process().pid() != process.pid()) {
            process = origin.process();
            List<String> arguments = processes.argumentsOf(process.pid());
            teammate = valueOf("--agent-name", arguments)
                    .map(name -> new Role.Teammate(
                            name, valueOf("--parent-session-id", arguments).orElse("")));
        }
        return teammate.orElse(record.role());
    }

    private static Optional<String> valueOf(String option, List<String> arguments) {
        int at = arguments.indexOf(option);
        return at < 0 ? Optional.empty() : arguments.stream().skip(at + 1L).findFirst();
    }

    @Override
    public Optional<Ending> silentEnding(Origin origin) {
        return transcript.endingIn(origin.transcript());
    }

    @Override
    public Optional<Instant> wokenAt() {
        return wokenAt;
    }

    private void noteWaking(String line) {
        if (line.contains("<teammate-message ") && FROM_TEAMMATE.matcher(line).find()) {
            wokenAt = Transcripts.timeIn(line);
        }
    }

    private static TranscriptTail.Meaning meaningOf(String line) {
        if (!MESSAGE.matcher(line).find()) {
            return TranscriptTail.Meaning.NOTHING;
        }
        return INTERRUPT.matcher(line).find() ? TranscriptTail.Meaning.INTERRUPTED : TranscriptTail.Meaning.GOES_ON;
    }
}
