package bandmate.cli.setup;

import bandmate.agent.programs.claude.ClaudeAdapter;
import bandmate.agent.remote.RemoteAgents;
import bandmate.base.Problem;
import bandmate.base.json.Json;
import bandmate.cli.shell.Shell;
import bandmate.command.Arguments;
import bandmate.command.Call;
import bandmate.command.Command;
import bandmate.command.Notifier;
import bandmate.command.Prompt;
import bandmate.command.Usage;
import bandmate.pet.store.OffPeriod;
import bandmate.pet.store.OffSwitch;
import bandmate.settings.Setting;
import bandmate.settings.Settings;
import bandmate.terminal.multiplexer.Multiplexers;
import bandmate.terminal.tty.SystemTty;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

public final class DoctorCommand implements Command {
    private record Report(boolean ok, List<Finding.Check> checks) {}

    @Override
    public String name() {
        return "doctor";
    }

    @Override
    public Usage usage() {
        return new Usage("Check the install, and say how to mend it.", "doctor")
                .settings(List.of(Setting.PROTOCOL, Setting.GLYPHS))
                .flag("--try", "Also open a pane, jump to this terminal and send an alert. It takes 10 seconds.")
                .flag("--json", "Print JSON, and draw nothing.");
    }

    @Override
    public void run(Arguments typed, Call call) {
        Settings settings = call.settingsEvenIfBroken();
        InstallChecks install =
                new InstallChecks(call.services().choices(), call.services().inbox());
        // A band's terminal is in use, and cannot be asked.
        boolean inShell = call.caller().prompt() == Prompt.SHELL;
        Optional<TerminalChecks> terminal = inShell && call.caller().output().hasReader()
                ? Optional.of(new TerminalChecks(
                        SystemTty.open(call.services().environment()),
                        call.services().environment(),
                        settings.overrides()))
                : Optional.empty();
        List<Finding> findings = new ArrayList<>(
                List.of(install.java(), ReachChecks.system(call.services().environment())));
        findings.addAll(terminal.map(TerminalChecks::findings)
                .orElseGet(() -> inShell
                        ? TerminalChecks.withNoTerminal()
                        : List.of(new Finding("terminal", "checked only when doctor runs in a shell", ""))));
        findings.add(TerminalChecks.tmux(call.services().environment()));
        Multiplexers multiplexers = Multiplexers.in(call.services().environment());
        findings.addAll(List.of(ReachChecks.jump(multiplexers), ReachChecks.pane(multiplexers)));
        findings.addAll(typed.has("--try") ? new Trials(Shell.of(call).call(), multiplexers).run() : List.of());
        ClaudeAdapter claude = ClaudeAdapter.of(
                call.services().environment(), call.services().folders().home());
        findings.addAll(new ClaudeChecks(
                        claude.product(),
                        claude.configFolder().resolve("settings.json"),
                        Path.of(call.caller().here().folder()),
                        ConnectCommand.hookCheck(call))
                .findings());
        findings.addAll(new AgentChecks(ConnectCommand.hookCheck(call))
                .of(ConnectCommand.connectors(call).values()));
        findings.add(alerts(settings, call.services().notifier()));
        findings.addAll(install.files());

        Instant now = Instant.now();
        findings.addAll(ReachChecks.machines(
                new RemoteAgents(call.services().folders()),
                call.services().inbox().roster().hasOtherBands(),
                now));
        findings.addAll(0, offSwitch(call.services().offSwitch(), now));
        if (typed.has("--json")) {
            call.say(Json.write(new Report(
                    findings.stream().allMatch(finding -> finding.fix().isEmpty()),
                    findings.stream().map(Finding::toCheck).toList())));
        } else {
            int columns = terminal.map(TerminalChecks::columns).orElse(Integer.MAX_VALUE);
            call.show(findings.stream()
                    .flatMap(finding -> finding.format(columns).lines())
                    .toList());
            terminal.ifPresent(TerminalChecks::drawTestPicture);
        }
    }

    /** The user chose to switch bandmate off, so that is no fault. */
    private static List<Finding> offSwitch(OffSwitch offSwitch, Instant now) {
        try {
            OffPeriod period = offSwitch.read();
            return period.isOffAt(now)
                    ? List.of(new Finding("off", period.describe(now, ZoneId.systemDefault()), ""))
                    : List.of();
        } catch (Problem closed) {
            return List.of(new Finding("off", String.valueOf(closed.getMessage()), "Allow entering the folder."));
        }
    }

    private static Finding alerts(Settings settings, Notifier notifier) {
        String found =
                switch (settings.get(Setting.ALERT)) {
                    case OFF ->
                        settings.alertCommand().isPresent()
                                ? "only your alert-command"
                                : "off; 'bandmate alert on' turns them on, and sends a trial one";
                    case BELL -> "the bell";
                    case DESKTOP -> "on. If no notification appears: " + notifier.advice();
                };
        return new Finding("alerts", found, "");
    }
}
