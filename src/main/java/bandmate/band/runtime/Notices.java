package bandmate.band.runtime;

import bandmate.band.host.Block;
import bandmate.band.host.HostCapabilities;
import bandmate.band.world.WorldServices;
import bandmate.base.PlainText;
import bandmate.command.CommandTable;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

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

    void show(Block block) {
        blocks.add(block);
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
        if (!held.isEmpty()) {
            undelivered.addAll(held);
            held.clear();
        }
    }

    /** What the host is to print. */
    record Delivery(List<String> lines, List<Block> blocks) {
        static final Delivery NOTHING = new Delivery(List.of(), List.of());
    }

    /** The commands that the messages quote are spelled as they are typed at this host. */
    Delivery deliver(HostCapabilities host, CommandTable commands, Duration now) {
        Delivery due = undelivered.isEmpty() && blocks.isEmpty()
                ? Delivery.NOTHING
                : take(host, line -> commands.withHintsFor(host.prompt(), line));
        boolean hostPrints = host.has(HostCapabilities.Feature.NOTICES);
        if (!hostPrints && !due.lines().isEmpty()) {
            temporary = due.lines().get(due.lines().size() - 1);
            temporaryUntil = now.plus(SHOWN_FOR);
        }
        String latest = now.compareTo(temporaryUntil) < 0 ? temporary : fault.isEmpty() ? progress : fault;
        captionChanged = !latest.equals(inCaption);
        inCaption = latest;
        return hostPrints ? due : Delivery.NOTHING;
    }

    private Delivery take(HostCapabilities host, UnaryOperator<String> spelling) {
        if (!host.has(HostCapabilities.Feature.BLOCKS)) {
            blocks.forEach(block -> undelivered.addAll(block.lines()));
            blocks.clear();
        }
        Delivery taken = new Delivery(
                undelivered.stream().map(spelling).toList(),
                blocks.stream()
                        .map(block ->
                                new Block(block.lines().stream().map(spelling).toList(), block.picture()))
                        .toList());
        undelivered.clear();
        blocks.clear();
        return taken;
    }

    /** The notice or progress text for the caption, as of the last delivery. */
    String inCaption() {
        return inCaption;
    }

    boolean hasCaptionChanged() {
        return captionChanged;
    }
}
