package bandmate.behaviour;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** A small creature for each subagent. It pops out, works, and runs back or slumps. */
public final class Companions {
    public static final int MOST = 6;

    private static final long STRIDE_MILLIS = 100;
    private static final long TRIP_MILLIS = 8 * STRIDE_MILLIS;
    private static final long SLUMP_MILLIS = 4_000;

    /** They take turns to move, so that six cost little more than one. */
    private static final long BEAT_MILLIS = 400;

    private static final long NEVER = Long.MAX_VALUE / 2;

    private static final class Companion {
        private final int slot;
        private final TaskTrack task = new TaskTrack();
        private long poppedAt;
        private long endedAt = NEVER;
        private boolean failed;

        Companion(int slot, long now) {
            this.slot = slot;
            this.poppedAt = now;
        }

        long goneAt() {
            return endedAt + (failed ? SLUMP_MILLIS : TRIP_MILLIS);
        }
    }

    private final Map<String, Companion> byId = new LinkedHashMap<>();
    private Map<String, Task> subagents = Map.of();
    private boolean atHome;

    void follow(Map<String, Task> latest) {
        subagents = latest;
    }

    void glimpse(String id, Task task, long now) {
        Optional.ofNullable(byId.get(id)).ifPresent(companion -> companion.task.glimpse(task, now));
    }

    /** It shows once the subagent has ended, which may be just before this or just after. */
    void fail(String id) {
        Optional.ofNullable(byId.get(id)).ifPresent(companion -> companion.failed = true);
    }

    /** They keep out of sight while the pet is on its way somewhere. */
    void advanceTo(long now, boolean petIsWalking) {
        for (Companion companion : byId.values()) {
            companion.poppedAt = atHome ? now : companion.poppedAt;
        }
        atHome = petIsWalking;
        if (byId.isEmpty() && subagents.isEmpty()) {
            return;
        }
        byId.values().removeIf(companion -> now >= companion.goneAt());
        subagents.keySet().forEach(id -> freeSlot().ifPresent(slot -> byId.putIfAbsent(id, new Companion(slot, now))));
        byId.forEach((id, companion) -> {
            Task task = subagents.get(id);
            if (task == null) {
                companion.endedAt = Math.min(companion.endedAt, now);
            } else {
                companion.task.follow(task, now);
                companion.task.steer(now);
            }
        });
    }

    private OptionalInt freeSlot() {
        return IntStream.range(0, MOST)
                .filter(slot -> byId.values().stream().noneMatch(other -> other.slot == slot))
                .findFirst();
    }

    /** How many subagents there are, with a companion or without. */
    int count() {
        return atHome ? 0 : subagents.size();
    }

    List<CompanionPose> poses(long now, boolean still) {
        if (atHome || byId.isEmpty()) {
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
        long away = Math.min(now - companion.poppedAt, companion.goneAt() - 1 - now);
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
        long moves = (now / BEAT_MILLIS + companion.slot) / Math.max(2, byId.size());
        return new CompanionPose(
                companion.slot,
                CompanionPose.Look.WORKING,
                Prop.of(companion.task.shown()),
                still ? 0 : (int) (moves % 2),
                1,
                ended);
    }

    /** When to draw next. A beat that falls just before the pet's own frame waits for it, and saves a wake-up. */
    long nextFrame(long now, boolean still, long petsFrame) {
        long next = petsFrame;
        for (Companion companion : byId.values()) {
            boolean running = now < companion.poppedAt + TRIP_MILLIS || now >= companion.endedAt;
            long step = still ? 1_000 : running ? STRIDE_MILLIS : BEAT_MILLIS;
            long due = (now / step + 1) * step;
            if (running || due + BEAT_MILLIS <= petsFrame) {
                next = Math.min(next, due);
            }
        }
        return next;
    }
}
