package bandmate.agent.tracking;

import java.time.Instant;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The subagents of one session that have started and not stopped, according to its events. */
final class Subagents {
    private static final int LIMIT = 256;

    /**
     * @param tool the one that it is using, or empty
     * @param inBackground whether it has outlived a Stop of the main agent
     */
    record Subagent(String id, Instant started, String tool, boolean inBackground) {}

    private final Map<String, Subagent> running = new LinkedHashMap<>();

    void start(String id, Instant at) {
        if (running.size() < LIMIT) {
            running.putIfAbsent(id, new Subagent(id, at, "", false));
        }
    }

    void useTool(String id, String tool) {
        running.computeIfPresent(id, (key, was) -> new Subagent(id, was.started(), tool, was.inBackground()));
    }

    /** Returns whether it was running. */
    boolean stop(String id) {
        return running.remove(id) != null;
    }

    void setRunning(List<String> ids, Instant at) {
        running.keySet().retainAll(ids);
        ids.forEach(id -> start(id, at));
    }

    void moveAllToBackground() {
        running.replaceAll((id, was) -> new Subagent(id, was.started(), was.tool(), true));
    }

    /** A subagent in the foreground does not outlive its turn, and sends nothing when it is interrupted. */
    void stopForeground() {
        running.values().removeIf(subagent -> !subagent.inBackground());
    }

    void stopAll() {
        running.clear();
    }

    boolean isEmpty() {
        return running.isEmpty();
    }

    Collection<Subagent> all() {
        return running.values();
    }
}
