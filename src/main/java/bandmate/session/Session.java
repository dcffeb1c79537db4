package bandmate.session;

import bandmate.behaviour.Activity;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What one agent is doing. A host that relays its state at first hand is believed over the hooks. */
final class Session {
    private static final int MOST_SUBAGENTS = 256;
    private static final long ECHO_MILLIS = 2_000;

    private record Hearing(long millis, boolean fromHook) {}

    private final Evidence evidence;
    private final Set<String> subagents = new HashSet<>();
    private final Map<Kind, Hearing> lastHeard = new EnumMap<>(Kind.class);
    private String pane = "";
    private String transcript = "";
    private long process;
    private long relay;
    private boolean inTurn;
    private @Nullable String waitingAgent;
    private long turnOffset;
    private long sizeChecked = -1;
    private @Nullable Set<Long> childrenBeforeWait;
    private Set<Long> newChildren = Set.of();

    Session(Evidence evidence) {
        this.evidence = evidence;
    }

    /** {@code live} is false for an event from before we started, when the transcript was shorter than it is now. */
    void apply(Event event, boolean live) {
        pane = event.pane().isEmpty() ? pane : event.pane();
        transcript = event.transcript().isEmpty() ? transcript : event.transcript();
        process = event.process() == 0 ? process : event.process();
        sizeChecked = -1;
        if (event.firstHand()) {
            relay = event.kind() == Kind.UNKNOWN ? 0 : event.relay();
        }
        if (event.kind() == Kind.PROMPT && live) {
            turnOffset = evidence.sizeOf(transcript);
        }
        if (event.kind() == Kind.SUBAGENT_START && subagents.size() < MOST_SUBAGENTS) {
            subagents.add(event.subagent());
        } else if (event.kind() == Kind.SUBAGENT_STOP) {
            subagents.remove(event.subagent());
        }
        if (relay == 0 || !event.isFromHook() || event.kind() == Kind.PROMPT) {
            followState(event);
        }
    }

    private void followState(Event event) {
        switch (event.kind()) {
            case PROMPT -> resume(true);
            case WORKING, SUBAGENT_STOP -> {
                // One agent's progress does not answer another's question.
                if (!event.isFromHook() || event.subagent().equals(waitingAgent)) {
                    waitingAgent = null;
                }
                inTurn |= event.subagent().isEmpty() && event.kind() == Kind.WORKING;
            }
            case WAITING -> {
                if (waitingAgent == null) {
                    waitingAgent = event.subagent();
                    childrenBeforeWait = null;
                }
            }
            case DONE -> resume(false);
            case IDLE -> stop();
            default -> {}
        }
    }

    private void resume(boolean turnGoesOn) {
        inTurn = turnGoesOn;
        waitingAgent = null;
    }

    private void stop() {
        resume(false);
        subagents.clear();
    }

    /** Returns false if the same thing was heard a moment ago by the other way, from a hook and from a host. */
    boolean isNews(Event event, long now) {
        Hearing before = lastHeard.remove(event.kind());
        if (before != null && before.fromHook() != event.isFromHook() && now - before.millis() < ECHO_MILLIS) {
            return false;
        }
        lastHeard.put(event.kind(), new Hearing(now, event.isFromHook()));
        return true;
    }

    /** Looks for what sends no event: the agent's death, an interrupt, and a permission that was given. */
    void investigate() {
        if (relay != 0 && !evidence.isAlive(relay)) {
            relay = 0;
            if (process == 0) {
                stop();
            }
        }
        if ((process != 0 && !evidence.isAlive(process)) || (relay == 0 && wasInterrupted())) {
            stop();
        } else if (relay == 0 && waitingAgent != null && process != 0 && startedATool()) {
            resume(true);
        }
    }

    private boolean wasInterrupted() {
        long size = evidence.sizeOf(transcript);
        boolean grew = size != sizeChecked;
        sizeChecked = size;
        return grew && evidence.endsInInterrupt(transcript, turnOffset);
    }

    /** A hook or a status line is a child too, but does not last from one look to the next. */
    private boolean startedATool() {
        Set<Long> children = new HashSet<>(evidence.childrenOf(process));
        if (childrenBeforeWait == null) {
            childrenBeforeWait = Set.copyOf(children);
        }
        children.removeAll(childrenBeforeWait);
        boolean lasted = !Collections.disjoint(children, newChildren);
        newChildren = children;
        return lasted;
    }

    Activity activity() {
        if (waitingAgent != null) {
            return Activity.WAITING;
        }
        return inTurn || !subagents.isEmpty() ? Activity.WORKING : Activity.IDLE;
    }

    /** Whether there is anything to investigate. */
    boolean canFallSilent() {
        return activity() != Activity.IDLE && (process != 0 || relay != 0 || !transcript.isEmpty());
    }

    int subagents() {
        return subagents.size();
    }

    String pane() {
        return pane;
    }

    long process() {
        return process;
    }
}
