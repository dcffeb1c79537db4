package bandmate.cli;

import bandmate.Problem;
import bandmate.agent.claude.ClaudeAdapter;
import bandmate.config.Alert;
import bandmate.config.Setting;
import bandmate.config.Settings;
import bandmate.doctor.AgentChecks;
import bandmate.doctor.ClaudeChecks;
import bandmate.doctor.Finding;
import bandmate.doctor.InstallChecks;
import bandmate.doctor.ReachChecks;
import bandmate.doctor.TerminalChecks;
import bandmate.remote.RemoteAgents;
import bandmate.runtime.Notifier;
import bandmate.store.OffPeriod;
import bandmate.store.OffSwitch;
import bandmate.terminal.Overrides;
import bandmate.terminal.SystemTty;
import bandmate.text.Json;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

final class DoctorCommand implements Command {
    private record Report(boolean ok, List<Finding.Check> checks) {}

    @Override
    public String name() {
        return "doctor";
    }

    @Override
    public Usage usage() {
        return new Usage("Check the terminal and the install, and say how to mend each problem.", "bandmate doctor")
                .settings(List.of(Setting.PROTOCOL, Setting.GLYPHS))
                .flag("--json", "Print JSON, and draw nothing.");
    }

    @Override
    public void run(Invocation call) {
        Settings settings = settingsOf(call);
        InstallChecks install = new InstallChecks(call.config(), call.savedPets(), call.inbox(), call.catalog());
        Optional<TerminalChecks> terminal = call.console().isTerminal().getAsBoolean()
                ? Optional.of(new TerminalChecks(
                        SystemTty.open(call.environment()), call.environment(), Overrides.in(settings)))
                : Optional.empty();
        List<Finding> findings = new ArrayList<>(List.of(install.java()));
        findings.addAll(terminal.map(TerminalChecks::findings).orElseGet(TerminalChecks::withNoTerminal));
        findings.add(TerminalChecks.tmux(call.environment()));
        findings.add(ReachChecks.jump(call.multiplexers()));
        ClaudeAdapter claude =
                ClaudeAdapter.of(call.environment(), call.folders().home());
        findings.addAll(
                new ClaudeChecks(claude.product(), claude.configFolder().resolve("settings.json"), call.hookCheck())
                        .findings());
        findings.addAll(new AgentChecks(call.hookCheck()).of(call.connectors().values()));
        findings.add(alerts(settings.get(Setting.ALERT), call.notifier()));
        findings.addAll(install.files());

        Instant now = Instant.now();
        findings.addAll(ReachChecks.machines(
                new RemoteAgents(call.folders()), call.inbox().roster().hasOtherPets(), now));
        findings.addAll(0, offSwitch(OffSwitch.in(call.folders()), now));
        if (call.has("--json")) {
            call.say(Json.write(new Report(
                    findings.stream().allMatch(finding -> finding.fix().isEmpty()),
                    findings.stream().map(Finding::toCheck).toList())));
        } else {
            int columns = terminal.map(TerminalChecks::columns).orElse(Integer.MAX_VALUE);
            findings.forEach(finding -> call.say(finding.format(columns)));
            terminal.ifPresent(TerminalChecks::drawTestPicture);
        }
    }

    /** The user chose to switch bandmate off, so that is no fault. */
    private static List<Finding> offSwitch(OffSwitch offSwitch, Instant now) {
        try {
            OffPeriod period = offSwitch.read();
            return period.isOffAt(now)
                    ? List.of(
                            new Finding("off", period.describe(now, ZoneId.systemDefault(), OffSwitch.ON_COMMAND), ""))
                    : List.of();
        } catch (Problem closed) {
            return List.of(new Finding("off", String.valueOf(closed.getMessage()), "Allow entering the folder."));
        }
    }

    /** A broken config file is a finding, and no reason to stop. */
    private static Settings settingsOf(Invocation call) {
        Settings given = call.given();
        try {
            return given.over(call.config().read());
        } catch (Problem problem) {
            return given;
        }
    }

    private static Finding alerts(Alert alert, Notifier notifier) {
        String found =
                switch (alert) {
                    case OFF -> "off; 'bandmate config set alert desktop' turns them on, and sends a trial one";
                    case BELL -> "the bell";
                    case DESKTOP -> "on. If no notification appears: " + notifier.advice();
                };
        return new Finding("alerts", found, "");
    }
}
