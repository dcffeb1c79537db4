package bandmate.multiplexer;

import bandmate.config.Settings;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** A snapshot of the multiplexer's window around one pane. */
public interface Window {
    /** Maps each pane to the pane that it serves if it is a pet's, and otherwise to an empty string. */
    Map<String, String> panes();

    int rows();

    /** Whether a pet's pane here would be drawn in real pixels. */
    boolean showsPixels();

    /** The height for a pet's pane. */
    int petPaneRows(Settings settings);

    default boolean has(String pane) {
        return panes().containsKey(pane);
    }

    /** The pet's pane that serves this pane, or this pane if it is itself a pet's. */
    default Optional<String> petPaneFor(String pane) {
        return panes().entrySet().stream()
                .filter(entry -> entry.getValue().equals(pane)
                        || (entry.getKey().equals(pane) && !entry.getValue().isEmpty()))
                .map(Map.Entry::getKey)
                .findFirst();
    }

    /** The panes that a pet follows: the one that it serves, and every other that has no pet of its own. */
    default Set<String> followedFrom(String served) {
        return panes().keySet().stream()
                .filter(pane -> pane.equals(served) || petPaneFor(pane).isEmpty())
                .collect(Collectors.toSet());
    }
}
