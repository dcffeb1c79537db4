package bandmate.runtime;

import bandmate.text.PlainText;
import bandmate.world.WorldServices;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Messages for the user. If the host cannot print them, the latest is shown in the caption for a while. */
public final class Notices implements WorldServices.Listener {
    private static final Duration SHOWN_FOR = Duration.ofSeconds(12);

    private final List<String> undelivered = new ArrayList<>();
    private final Set<String> held = new LinkedHashSet<>();
    private final List<Block> blocks = new ArrayList<>();
    private String progress = "";
    private String fault = "";
    private String temporary = "";
    private Duration temporaryUntil = Duration.ZERO;
    private String inCaption = "";
    private boolean captionChanged;

    @Override
    public void tell(String message) {
        undelivered.add(PlainText.of(message));
    }

    /** For lines that are plain text already, and whose indentation matters. */
    public void tellTable(List<String> lines) {
        undelivered.addAll(lines);
    }

    /** Only for a host that shows blocks. */
    public void show(Block block) {
        blocks.add(block);
    }

    List<Block> takeBlocks() {
        List<Block> taken = List.copyOf(blocks);
        blocks.clear();
        return taken;
    }

    /** Stays in the caption until it is replaced. */
    @Override
    public void progress(String text) {
        progress = text;
    }

    /** A fault is told once, and stays in the caption until an empty one replaces it. */
    void setFault(String latest) {
        if (!latest.isEmpty() && !latest.equals(fault)) {
            tell(latest);
        }
        fault = latest;
    }

    /** Keeps the messages so far from the user, until {@link #releaseHeld}. */
    void hold() {
        held.addAll(undelivered);
        undelivered.clear();
    }

    void releaseHeld() {
        undelivered.addAll(held);
        held.clear();
    }

    /** Returns the lines that the host is to print. */
    List<String> deliver(boolean hostPrints, Duration now) {
        List<String> lines = undelivered.isEmpty() ? List.of() : List.copyOf(undelivered);
        undelivered.clear();
        if (!hostPrints && !lines.isEmpty()) {
            temporary = lines.get(lines.size() - 1);
            temporaryUntil = now.plus(SHOWN_FOR);
        }
        String latest = now.compareTo(temporaryUntil) < 0 ? temporary : fault.isEmpty() ? progress : fault;
        captionChanged = !latest.equals(inCaption);
        inCaption = latest;
        return hostPrints ? lines : List.of();
    }

    /** The notice or progress text for the caption, as of the last delivery. */
    String inCaption() {
        return inCaption;
    }

    boolean hasCaptionChanged() {
        return captionChanged;
    }
}
