package bandmate.agent.inbox;

import bandmate.base.files.Folders;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;

/** When each program's hooks last ran. inbox.sh touches one file for each, in a folder that outlasts a restart. */
public record LastHeard(Path folder) {
    public static LastHeard in(Folders folders) {
        return new LastHeard(folders.state().resolve("heard"));
    }

    public Optional<Instant> from(String program) {
        long millis = folder.resolve(program).toFile().lastModified();
        return millis == 0 ? Optional.empty() : Optional.of(Instant.ofEpochMilli(millis));
    }
}
