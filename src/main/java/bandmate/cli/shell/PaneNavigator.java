package bandmate.cli.shell;

import bandmate.agent.inbox.Claims;
import bandmate.agent.inbox.Inbox;
import bandmate.agent.model.Agent;
import bandmate.agent.model.AgentState;
import bandmate.agent.model.Location;
import bandmate.agent.model.Terminal;
import bandmate.agent.remote.RemoteAgents;
import bandmate.base.files.Folders;
import bandmate.command.Navigator;
import bandmate.terminal.multiplexer.Multiplexers;
import bandmate.terminal.multiplexer.Router;
import bandmate.terminal.pane.Pane;
import bandmate.terminal.pane.PaneProcess;
import bandmate.terminal.tty.Ansi;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Goes to an agent's terminal. Where it cannot, it rings that terminal's bell and says where to look. */
record PaneNavigator(Multiplexers multiplexers, Folders folders) implements Navigator {
    @Override
    public Optional<String> currentPane() {
        return multiplexers.currentPane().map(Pane::id);
    }

    @Override
    public Optional<String> goTo(Agent agent) {
        Router router = new Router(multiplexers);
        Location location = agent.location();
        String news = agent.label() + " " + agent.news() + ". ";
        if (agent.isPlaceholder()) {
            return Optional.of(news + "'bandmate status' gives the reason.");
        } else if (location.isRemote()) {
            return Optional.of(news + goToRemote(agent));
        } else if (location.terminal() instanceof Terminal.Detached detached) {
            // Its process has the variables of whichever terminal started its server.
            return router.goTo(location.pane(), PaneProcess.UNKNOWN)
                    .map(any -> news + "It runs in the background, with no terminal of its own. Open it with '"
                            + detached.attachCommand() + "'.");
        }
        Optional<Router.Directions> missed =
                router.goTo(location.pane(), PaneProcess.of(location.process().pid()));
        missed.flatMap(Router.Directions::tty).ifPresent(tty -> tty.write(Ansi.BELL));
        return missed.map(directions -> news + whereToLook(location, directions) + adviceOnce(directions.advice()));
    }

    private String goToRemote(Agent agent) {
        String folder = agent.location().shownFolder();
        String place = "It runs on " + agent.location().machine() + (folder.isEmpty() ? "." : ", in " + folder + ".");
        if (agent.state() == AgentState.UNREACHABLE) {
            return place;
        }
        // The agent's own machine does the same, and its bell comes through any ssh session that shows it.
        new RemoteAgents(folders).askForJump(agent);
        new Inbox(folders.inbox()).roster().wakeOthers();
        return place + " Look for a tab whose bell has just rung.";
    }

    private String whereToLook(Location location, Router.Directions directions) {
        List<String> places = new ArrayList<>();
        if (!location.folder().isEmpty()) {
            places.add("in " + Folders.shortened(location.folder(), folders.home()));
        }
        if (location.isElsewhere()) {
            places.add("in a container");
        }
        directions.places().forEach(place -> places.add("in " + place));
        if (directions.places().isEmpty()
                && directions.tty().isEmpty()
                && location.process().isKnown()) {
            places.add("as process " + location.process().pid());
        }
        String bell = directions.tty().isPresent() ? "Look for the tab or window whose bell has just rung." : "";
        if (places.isEmpty()) {
            return bell.isEmpty() ? "It has not said where it runs." : bell;
        }
        return ("It runs " + String.join(", ", places) + ". " + bell).strip();
    }

    private String adviceOnce(String advice) {
        return !advice.isEmpty() && Claims.ofHints(folders).claim(advice) ? " " + advice : "";
    }
}
