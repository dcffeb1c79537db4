package bandmate.multiplexer;

import bandmate.multiplexer.tmux.TmuxMultiplexer;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The multiplexers that we support. To add one, write a package like {@code tmux} and add a row to {@link #in}. */
public record Multiplexers(List<Multiplexer> all) {
    public static Multiplexers in(Map<String, String> environment) {
        return new Multiplexers(List.of(new TmuxMultiplexer(environment)));
    }

    /** The first one that we run inside. */
    public Optional<Multiplexer> around() {
        return all.stream().filter(Multiplexer::isAround).findFirst();
    }

    /** Where a person would find a pane, whichever multiplexer it belongs to. */
    public Optional<String> describe(String pane) {
        return all.stream()
                .flatMap(multiplexer -> multiplexer.describe(pane).stream())
                .findFirst();
    }
}
