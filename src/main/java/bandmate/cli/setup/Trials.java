package bandmate.cli.setup;

import bandmate.base.concurrent.Polling;
import bandmate.base.process.Programs;
import bandmate.command.Call;
import bandmate.terminal.multiplexer.Multiplexers;
import bandmate.terminal.multiplexer.Router;
import bandmate.terminal.pane.Pane;
import bandmate.terminal.pane.PaneProcess;
import bandmate.terminal.pane.SplitPane;
import java.time.Duration;
import java.util.List;

/** Tries a jump, a pane and an alert for real, for {@code doctor --try}. */
record Trials(Call call, Multiplexers multiplexers) {
    private static final Duration TIME_TO_LOOK_AWAY = Duration.ofSeconds(5);
    private static final Duration TIME_TO_SEE_PANE = Duration.ofSeconds(3);

    List<Finding> run() {
        Finding pane = pane();
        call.caller()
                .output()
                .warn("Switch to another tab or window now. In " + TIME_TO_LOOK_AWAY.toSeconds()
                        + " seconds a jump should bring you back, and an alert should follow.");
        pause(TIME_TO_LOOK_AWAY);
        Finding jump = jump();
        call.caller().sendTrialAlert();
        return List.of(pane, jump);
    }

    private Finding pane() {
        if (!(multiplexers.ownPane().orElse(null) instanceof SplitPane here) || here.hasBand()) {
            return Finding.fine("pane trial", "skipped, since there is a pane already or there can be none");
        }
        Programs.Result opened = Programs.run(Programs.launcher(), List.of("pane"));
        if (opened.succeeded()) {
            pause(TIME_TO_SEE_PANE);
            here.closeBand();
        }
        return Finding.unless(
                opened.succeeded(),
                "pane trial",
                opened.succeeded() ? "opened, and was closed again" : opened.lastLine(),
                "Mend that, or report it with all of this text.");
    }

    private Finding jump() {
        return new Router(multiplexers)
                .goTo(multiplexers.ownPane().map(Pane::id).orElse(""), PaneProcess.own(multiplexers.environment()))
                .map(missed -> new Finding(
                        "jump trial",
                        "could not show this terminal",
                        missed.advice().isEmpty()
                                ? "If the manual lists this terminal, report it with all of this text."
                                : missed.advice()))
                .orElse(Finding.fine("jump trial", "the terminal says that it came to the front"));
    }

    private static void pause(Duration time) {
        Polling.until(time, () -> false);
    }
}
