package bandmate.cli;

import bandmate.agent.Agent;
import bandmate.agent.Location;
import bandmate.agent.Terminal;
import bandmate.runtime.Navigator;
import bandmate.terminal.OtherTty;
import bandmate.terminal.tmux.TmuxClients;
import bandmate.text.PlainText;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Goes to an agent's pane from inside its tmux server, and from anywhere else says where it is. */
record TmuxNavigator(boolean inTmux, Path home) implements Navigator {
    @Override
    public Optional<String> goTo(Agent agent) {
        Location location = agent.location();
        if (location.terminal() instanceof Terminal.Detached detached) {
            return Optional.of(
                    agent.label() + " " + agent.news() + ". It runs in the background, with no terminal. Open it with '"
                            + detached.attachCommand() + "'.");
        } else if (inTmux && TmuxClients.switchTo(location.pane())) {
            return Optional.empty();
        }
        List<String> places = new ArrayList<>();
        if (!location.folder().isEmpty()) {
            places.add("in " + shortened(location.folder(), home));
        }
        TmuxClients.addressOf(location.pane())
                .map(address -> "in tmux pane " + address)
                .or(() -> Optional.of(location.pane())
                        .filter(pane -> pane.matches("\\d+%\\d+"))
                        .map(pane ->
                                pane.replaceFirst("(\\d+)(%\\d+)", "in pane $2 of the tmux server with process id $1")))
                .or(() -> OtherTty.of(location.process().pid()).map(tty -> "on " + tty.device()))
                .ifPresent(places::add);
        if (location.process().isKnown()) {
            places.add("as process " + location.process().pid());
        }
        return Optional.of(agent.label() + " " + agent.news() + ". "
                + (places.isEmpty() ? "It has not said where it runs." : "It runs " + String.join(", ", places) + "."));
    }

    /** As plain text, with a tilde for the home folder. */
    static String shortened(String folder, Path home) {
        String prefix = home + "/";
        return PlainText.abridge(
                PlainText.of((folder + "/").startsWith(prefix) ? "~" + folder.substring(prefix.length() - 1) : folder),
                100);
    }
}
