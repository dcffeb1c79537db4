package bandmate.cli.setup;

import bandmate.agent.remote.RemoteAgents;
import bandmate.base.Problem;
import bandmate.base.process.Programs;
import bandmate.terminal.multiplexer.Multiplexers;
import bandmate.terminal.pane.SplitPane;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Checks what this terminal allows a jump and a pane, and whether the other machines can be reached. */
public final class ReachChecks {
    private ReachChecks() {}

    /** Remote control is the user's choice, so its lack is no fault. */
    public static Finding jump(Multiplexers multiplexers) {
        return Finding.fine(
                "jump",
                multiplexers
                        .ownPane()
                        .map(pane -> pane.advice().isEmpty()
                                ? "can go to an agent in this terminal"
                                : "can only ring this terminal's bell. " + pane.advice())
                        .orElse("does not know this terminal, so it may only ring its bell"));
    }

    /** With no band running there is no link, and that is no fault. */
    public static List<Finding> machines(RemoteAgents remotes, boolean isAnyBandRunning, Instant now) {
        try {
            remotes.readMachines();
        } catch (Problem broken) {
            return List.of(new Finding("remotes", String.valueOf(broken.getMessage()), "Fix the file."));
        }
        remotes.refresh(() -> isAnyBandRunning, now);
        return remotes.machines().stream()
                .map(machine -> Finding.unless(
                        machine.connected() || !isAnyBandRunning,
                        "remote",
                        machine.name() + " is " + machine.describe(),
                        "Check that you can log in to it with no prompt. bandmate keeps trying until 'bandmate remote remove "
                                + machine.name() + "'."))
                .toList();
    }

    public static Finding pane(Multiplexers multiplexers) {
        return Finding.fine(
                "pane",
                multiplexers.ownPane().filter(SplitPane.class::isInstance).isPresent()
                        ? "is possible here; 'bandmate doctor --try' tries it, a jump and an alert"
                        : "needs " + SplitPane.PROVIDERS);
    }

    /** What a bug report needs. It has no path and no name of the user's. */
    public static Finding system(Map<String, String> environment) {
        return Finding.fine(
                "system",
                Stream.concat(
                                Stream.of(
                                        Programs.ownVersion(),
                                        Stream.of("os.name", "os.version", "os.arch")
                                                .map(System::getProperty)
                                                .collect(Collectors.joining(" "))),
                                Stream.of("TERM_PROGRAM", "TERM_PROGRAM_VERSION", "TERM")
                                        .filter(environment::containsKey)
                                        .map(name -> name + "=" + environment.get(name)))
                        .collect(Collectors.joining(", ")));
    }
}
