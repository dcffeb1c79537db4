package bandmate.settings;

import static java.util.Objects.requireNonNullElse;

import bandmate.agent.inbox.Inbox;
import bandmate.base.Problem;
import bandmate.base.files.SafeFile;
import bandmate.base.json.Json;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The assignment that the bands share. It is beside the agents' logs, since machines that share a home folder do not share
 * agents. Read it before the logs, so that every agent in it is known.
 */
public record AssignmentFile(Path path) {
    private record Contents(@Nullable Map<String, String> agentByMember) {}

    public static AssignmentFile in(Inbox inbox) {
        return new AssignmentFile(inbox.folder().resolve("team.json"));
    }

    /** A damaged file counts as empty, and the next band that has an agent replaces it. */
    public Assignment read() {
        try {
            return path.toFile().exists() ? parse(SafeFile.read(path)) : Assignment.NONE;
        } catch (Problem damaged) {
            return Assignment.NONE;
        }
    }

    private Assignment parse(String text) {
        Map<String, String> agents = new TreeMap<>(requireNonNullElse(
                Json.read(Contents.class, text, path.toString()).agentByMember(), Map.of()));
        agents.values().removeIf(Objects::isNull);
        return new Assignment(agents);
    }

    /** Does nothing if another band has changed the file since {@code before} was read. */
    public void replace(Assignment before, Assignment after) {
        SafeFile.update(
                path, text -> read().equals(before) ? Json.writeIndented(new Contents(after.agentByMember())) : text);
    }
}
