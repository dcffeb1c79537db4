package bandmate.cli;

import bandmate.agent.Agent;
import bandmate.agent.Location;
import bandmate.agent.Terminal;
import bandmate.multiplexer.Multiplexers;
import bandmate.runtime.Navigator;
import bandmate.system.Folders;
import bandmate.terminal.OtherTty;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Goes to an agent's pane from inside its multiplexer, and from anywhere else says where it is. */
record PaneNavigator(Multiplexers multiplexers, Path home) implements Navigator {
    @Override
    public Optional<String> goTo(Agent agent) {
        Location location = agent.location();
        if (multiplexers.around().filter(around -> around.goTo(location.pane())).isPresent()) {
            return Optional.empty();
        } else if (location.terminal() instanceof Terminal.Detached detached) {
            return Optional.of(agent.label() + " " + agent.news()
                    + ". It runs in the background, with no terminal of its own. Open it with '"
                    + detached.attachCommand() + "'.");
        }
        List<String> places = new ArrayList<>();
        if (!location.folder().isEmpty()) {
            places.add("in " + Folders.shortened(location.folder(), home));
        }
        multiplexers
                .describe(location.pane())
                .map(pane -> "in " + pane)
                .or(() -> OtherTty.of(location.process().pid()).map(tty -> "on " + tty.device()))
                .ifPresent(places::add);
        if (location.process().isKnown()) {
            places.add("as process " + location.process().pid());
        }
        return Optional.of(agent.label() + " " + agent.news() + ". "
                + (places.isEmpty() ? "It has not said where it runs." : "It runs " + String.join(", ", places) + "."));
    }
}
