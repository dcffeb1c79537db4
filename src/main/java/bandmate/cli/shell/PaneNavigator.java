package bandmate.cli.shell;

import bandmate.agent.inbox.Claims;
import bandmate.agent.inbox.Inbox;
import bandmate.agent.model.Agent;
import bandmate.agent.model.AgentState;
import bandmate.agent.model.Location;
import bandmate.agent.model.Terminal;
import bandmate.agent.remote.RemoteAgents;
import bandmate.base.files.Folders;
import bandmate.base.files.SafeFile;
import bandmate.command.Navigator;
import bandmate.terminal.multiplexer.Multiplexers;
import bandmate.terminal.multiplexer.Router;
import bandmate.terminal.pane.Pane;
import bandmate.terminal.pane.PaneProcess;
import bandmate.terminal.tty.Ansi;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Goes to an agent's terminal. Where it cannot, it rings that terminal's bell and says where to look.
 *
 * @param served the pane that we serve, if we are a band in a pane of its own
 */
record PaneNavigator(Multiplexers multiplexers, Folders folders, Optional<String> served) implements Navigator {
    private static final String LOOK_FOR_BELL = "Look for the tab or window whose bell has just rung.";

    @Override
    public Optional<String> currentPane() {
        return served.flatMap(multiplexers::paneWithId)
                .map(Pane::withUsersFocus)
                .or(multiplexers::currentPane)
                .map(Pane::id);
    }

    @Override
    public Optional<String> goBack() {
        String[] origin = SafeFile.read(originFile()).strip().split(" ", 2);
        if (!origin[0].matches("\\d{1,10}")) {
            return Navigator.super.goBack();
        }
        String pane = origin.length > 1 ? origin[1] : "";

        return route(pane, PaneProcess.of(Long.parseLong(origin[0]))).map(missed -> {
            missed.tty().ifPresent(tty -> tty.write(Ansi.BELL));
            return missed.tty().isPresent()
                    ? LOOK_FOR_BELL
                    : "The terminal that you jumped from has closed, or cannot be reached.";
        });
    }

    /** It has the id of the first process on our terminal, and then of the pane that the user was in. */
    private Path originFile() {
        return folders.inbox().resolve(".jumped-from");
    }

    /** Records where the user was, if they have now left it. */
    private Optional<Router.Directions> route(String pane, PaneProcess occupant) {
        String from = currentPane().orElse("");
        Optional<Router.Directions> missed = new Router(multiplexers).goTo(pane, occupant);
        if (missed.isEmpty() && (pane.isEmpty() || !pane.equals(from))) {
            recordOrigin(from);
        }
        return missed;
    }

    /** A jump that came over a link began in no terminal here, and leaves the record as it is. */
    private void recordOrigin(String pane) {
        Optional<Long> first = PaneProcess.own(Map.of()).firstOnItsTerminal().map(ProcessHandle::pid);
        try {
            if (first.isPresent() || !pane.isEmpty()) {
                SafeFile.replace(originFile(), first.orElse(0L) + " " + pane);
            }
        } catch (IOException unwritable) {
            // The jump itself has worked, and an older origin would be the wrong way back.
            originFile().toFile().delete();
        }
    }

    @Override
    public Optional<String> goTo(Agent agent) {
        Location location = agent.location();
        String news = agent.label() + " " + agent.news() + ". ";
        if (agent.isPlaceholder()) {
            return Optional.of(news + "'bandmate status' gives the reason.");
        } else if (location.isRemote()) {
            return Optional.of(news + goToRemote(agent));
        } else if (location.terminal() instanceof Terminal.Detached detached) {
            // Its process has the variables of whichever terminal started its server.
            return route(location.pane(), PaneProcess.UNKNOWN)
                    .map(any -> news + "It runs in the background, with no terminal of its own. Open it with '"
                            + detached.attachCommand() + "'.");
        }
        Optional<Router.Directions> missed =
                route(location.pane(), PaneProcess.of(location.process().pid()));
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
        String bell = directions.tty().isPresent() ? LOOK_FOR_BELL : "";
        if (places.isEmpty()) {
            return bell.isEmpty() ? "It has not said where it runs." : bell;
        }
        return ("It runs " + String.join(", ", places) + ". " + bell).strip();
    }

    private String adviceOnce(String advice) {
        return !advice.isEmpty() && Claims.ofHints(folders).claim(advice) ? " " + advice : "";
    }
}
