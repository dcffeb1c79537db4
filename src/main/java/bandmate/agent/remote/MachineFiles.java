package bandmate.agent.remote;

import bandmate.base.Ages;
import bandmate.base.Problem;
import bandmate.base.files.SafeFile;
import bandmate.base.files.Watched;
import bandmate.base.json.Json;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.LongPredicate;
import java.util.function.Predicate;

/** The files through which the bands share one link: its lease, the machine's latest state, and a jump that is asked for. */
record MachineFiles(Path folder, String machine) {
    /** A band that is stopped renews nothing, so its lease and its state lapse after this time. */
    static final Duration LIFETIME = Duration.ofSeconds(10);

    /**
     * @param problem why the link is down, or empty while it is up
     * @param downSince in seconds since 1970
     * @param agents as they were last heard of
     */
    record State(String problem, long downSince, List<RemoteAgent> agents) {
        static final State NONE = new State("", 0, List.of());
    }

    private Path file(String ending) {
        return folder.resolve(machine + ending);
    }

    /** Takes or renews the lease, unless another band has it. Returns whether it is ours. */
    boolean holdLease(long ownPid, LongPredicate isAlive, Instant now) {
        Path lease = file(".lease");
        String own = String.valueOf(ownPid);
        Predicate<String> isOthers = holder -> !holder.equals(own) && isValid(holder, isAlive, now);
        String holder = SafeFile.read(lease);
        if (!holder.equals(own) && !isOthers.test(holder)) {
            SafeFile.update(lease, latest -> isOthers.test(latest) ? latest : own);
            holder = SafeFile.read(lease);
        }
        return holder.equals(own) && lease.toFile().setLastModified(now.toEpochMilli());
    }

    boolean isLeased(LongPredicate isAlive, Instant now) {
        return isValid(SafeFile.read(file(".lease")), isAlive, now);
    }

    private boolean isValid(String holder, LongPredicate isAlive, Instant now) {
        return holder.matches("\\d{1,10}")
                && isAlive.test(Long.parseLong(holder))
                && Ages.isUnder(LIFETIME, modified(file(".lease")), now);
    }

    void releaseLease(long ownPid) {
        if (SafeFile.read(file(".lease")).equals(String.valueOf(ownPid))) {
            file(".lease").toFile().delete();
        }
    }

    /** A file that is missing or damaged is no state at all, and the link's holder writes it again. */
    Optional<State> readState() {
        try {
            return Optional.of(Json.read(State.class, SafeFile.read(file(".json")), machine))
                    .filter(state -> state.problem() != null && state.agents() != null);
        } catch (Problem unreadable) {
            return Optional.empty();
        }
    }

    void writeState(State state) {
        try {
            SafeFile.replace(file(".json"), Json.write(state));
        } catch (IOException e) {
            throw new Problem("cannot write to " + folder, e);
        }
    }

    /** The file's time says when the state was last known to be true. Returns false if there is no file. */
    boolean confirmState(Instant at) {
        return file(".json").toFile().setLastModified(at.toEpochMilli());
    }

    Instant stateConfirmed() {
        return modified(file(".json"));
    }

    Watched<Optional<State>> watchState() {
        return new Watched<>(file(".json"), this::readState, Optional.empty());
    }

    void deleteState() {
        file(".json").toFile().delete();
    }

    void askForJump(String id) {
        SafeFile.update(file(".jump"), earlier -> id);
    }

    Optional<String> takeJump(Instant now) {
        Path request = file(".jump");
        String id = SafeFile.read(request);
        boolean isFresh = !id.isEmpty() && Ages.isUnder(LIFETIME, modified(request), now);
        return !id.isEmpty() && request.toFile().delete() && isFresh ? Optional.of(id) : Optional.empty();
    }

    private static Instant modified(Path file) {
        return Instant.ofEpochMilli(file.toFile().lastModified());
    }
}
