package bandmate.pet;

import bandmate.agent.model.Task;
import bandmate.pet.model.CompanionPose;
import bandmate.pet.model.Prop;
import bandmate.pet.model.TaskDebouncer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A small figure for each subagent. It appears beside the pet and works, then runs back, or slumps if the subagent failed.
 */
public final class Companions {
    public static final int MAX = 6;

    private static final long STRIDE_MILLIS = 100;
    private static final long TRIP_MILLIS = 8 * STRIDE_MILLIS;
    private static final long SLUMP_MILLIS = 4_000;

    /**
     * One companion moves in each interval, so six cost little more to draw than one.
     */
    private static final long MOVE_INTERVAL_MILLIS = 400;

    private static final long NEVER = Long.MAX_VALUE / 2;

    private static final class Companion {
        private final int slot;
        private final TaskDebouncer task = new TaskDebouncer();
        private long appearedAt;
        private long endedAt = NEVER;
        private boolean failed;

        Companion(int slot, long now) {
            this.slot = slot;
            this.appearedAt = now;
        }

        long goneAt() {
            return endedAt + (failed ? SLUMP_MILLIS : TRIP_MILLIS);
        }
    }

    private final Map<String, Companion> byId = new LinkedHashMap<>();
    private Map<String, Task> subagents = Map.of();
    private boolean hidden;

    void follow(Map<String, Task> latest) {
        subagents = latest;
    }

    void recordToolCall(String id, Task task, long now) {
        Optional.ofNullable(byId.get(id)).ifPresent(companion -> companion.task.recordToolCall(task, now));
    }

    /**
     * The failure is shown once the subagent has ended, which may be reported just before or after this call.
     */
    void fail(String id) {
        Optional.ofNullable(byId.get(id)).ifPresent(companion -> companion.failed = true);
    }

    /**
     * Companions are hidden while the pet walks.
     */
    void advanceTo(long now, boolean petIsWalking) {
        for (Companion companion : byId.values()) {
            companion.appearedAt = hidden ? now : companion.appearedAt;
        }
        hidden = petIsWalking;
        if (byId.isEmpty() && subagents.isEmpty()) {
            return;
        }
        byId.values().removeIf(companion -> now >= companion.goneAt());
        for (String id : subagents.keySet()) {
            if (byId.size() < MAX && !byId.containsKey(id)) {
                byId.put(id, new Companion(freeSlot(), now));
            }
        }
        byId.forEach((id, companion) -> {
            Task task = subagents.get(id);
            if (task == null) {
                companion.endedAt = Math.min(companion.endedAt, now);
            } else {
                companion.task.follow(task, now);
                companion.task.update(now);
            }
        });
    }

    private int freeSlot() {
        return IntStream.range(0, MAX)
                .filter(slot -> byId.values().stream().noneMatch(other -> other.slot == slot))
                .findFirst()
                .orElseThrow();
    }

    /**
     * The number of subagents, including those without a companion; 0 while the companions are hidden.
     */
    int count() {
        return hidden ? 0 : subagents.size();
    }

    List<CompanionPose> poses(long now, boolean still) {
        if (hidden || byId.isEmpty()) {
            return List.of();
        }
        List<CompanionPose> poses = new ArrayList<>();
        for (Companion companion : byId.values()) {
            if (!still || companion.failed || now < companion.endedAt) {
                poses.add(pose(companion, now, still));
            }
        }
        return poses;
    }

    private CompanionPose pose(Companion companion, long now, boolean still) {
        boolean ended = now >= companion.endedAt;
        if (ended && companion.failed) {
            return new CompanionPose(companion.slot, CompanionPose.Look.SLUMPED, Prop.NONE, 0, 1, true);
        }
        long away = Math.min(now - companion.appearedAt, companion.goneAt() - 1 - now);
        int strides = (int) Math.min(Integer.MAX_VALUE, away / STRIDE_MILLIS);
        if (!still && away < TRIP_MILLIS) {
            return strides < 2
                    ? new CompanionPose(companion.slot, CompanionPose.Look.POPPING, Prop.NONE, strides, 0, ended)
                    : new CompanionPose(
                            companion.slot,
                            CompanionPose.Look.RUNNING,
                            Prop.NONE,
                            strides % 2,
                            (strides - 1) / 6.0,
                            ended);
        }
        long moves = (now / MOVE_INTERVAL_MILLIS + companion.slot) / Math.max(2, byId.size());
        return new CompanionPose(
                companion.slot,
                CompanionPose.Look.WORKING,
                Prop.of(companion.task.shown()),
                still ? 0 : (int) (moves % 2),
                1,
                ended);
    }

    /**
     * When to draw next. A move that is due just before the pet's next frame is delayed until then, to save a wake-up.
     */
    long nextFrame(long now, boolean still, long petFrame) {
        long next = petFrame;
        for (Companion companion : byId.values()) {
            boolean running = now < companion.appearedAt + TRIP_MILLIS || now >= companion.endedAt;
            long step = still ? 1_000 : running ? STRIDE_MILLIS : MOVE_INTERVAL_MILLIS;
            long due = (now / step + 1) * step;
            if (running || due + MOVE_INTERVAL_MILLIS <= petFrame) {
                next = Math.min(next, due);
            }
        }
        return next;
    }
}
