package bandmate.cli;

import bandmate.Problem;
import bandmate.config.Setting;
import bandmate.config.Settings;
import bandmate.config.Value;
import bandmate.multiplexer.Multiplexers;
import bandmate.multiplexer.PetLaunch;
import bandmate.multiplexer.SplitPane;
import bandmate.system.Polling;
import bandmate.system.Programs;
import bandmate.system.SafeFile;
import bandmate.terminal.OtherTty;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** {@code pane}, and {@code tmux}, which is the same for tmux alone. */
record PaneCommand(boolean isTmuxOnly) implements Command {
    private enum Action {
        ON,
        OFF,
        TOGGLE
    }

    private static final Duration START_TIMEOUT = Duration.ofSeconds(8);
    private static final String HANDED_OVER =
            "BANDMATE_\\w*|XDG_\\w*_(HOME|DIR)|HOME|PATH|JAVA_HOME|CODEX_HOME|SSH_AUTH_SOCK|(?i:[a-z]+_proxy)";

    /** Its arguments are the file for errors, the file of variables, and the program. */
    private static final String START_SCRIPT = "exec 2>\"$1\"; . \"$2\"; : >\"$2\"; shift 2; exec \"$@\"";

    @Override
    public String name() {
        return isTmuxOnly ? "tmux" : "pane";
    }

    @Override
    public Usage usage() {
        return new Usage(
                        isTmuxOnly
                                ? "The same as pane, for tmux alone."
                                : "The band in a pane under this terminal, in tmux, kitty, zellij or WezTerm.",
                        "bandmate " + name() + " --pet gengar",
                        "bandmate " + name() + " off")
                .words("on|off|toggle", "0..1", actions().choices(), "Default: on.")
                .allSettings();
    }

    @Override
    public void run(Invocation call) {
        Action action = actions().read(call.words().stream().findFirst().orElse("on"), "the action");
        Multiplexers multiplexers = isTmuxOnly ? Multiplexers.onlyTmux(call.environment()) : call.multiplexers();
        if (!(multiplexers.currentPane().orElse(null) instanceof SplitPane here)) {
            throw new Problem(
                    isTmuxOnly
                            ? "this is not inside tmux. Start tmux first, or try 'bandmate pane'"
                            : "a pane needs tmux, kitty, zellij or WezTerm, and this terminal is in none of them. "
                                    + "Start one, or run plain 'bandmate' in another window");
        }
        try {
            call.inbox().create();
            // Without the lock, two commands at once would each open a pane.
            SafeFile.locked(
                    call.folders().inbox().resolve(".pane.lock"),
                    START_TIMEOUT.multipliedBy(2),
                    () -> act(action, here, call));
        } catch (IOException e) {
            throw new Problem("cannot write to " + call.folders().inbox(), e);
        }
    }

    private void act(Action action, SplitPane here, Invocation call) throws IOException {
        boolean hasPet = here.hasPet();
        if (hasPet && action != Action.ON) {
            here.closePet();
            Polling.until(START_TIMEOUT, () -> !here.hasPet());
        } else if (!hasPet && action != Action.OFF) {
            open(here, call);
        }
    }

    private void open(SplitPane served, Invocation call) throws IOException {
        Settings settings = call.settings();

        // An error in the new pane would vanish with it.
        Path errors = call.folders().inbox().resolve(".pane.errors");
        Files.deleteIfExists(errors);
        // A new pane gets its multiplexer's environment and not ours. A proxy's password must not be on a command line.
        Path variables = call.folders().inbox().resolve(".pane.variables");
        SafeFile.replace(variables, exportsOf(variablesFor(settings, call)));
        List<String> program =
                new ArrayList<>(List.of("/bin/sh", "-c", START_SCRIPT, "sh", errors.toString(), variables.toString()));
        program.addAll(Programs.launcher());
        program.addAll(List.of(SplitPane.SERVE_OPTION, served.id()));
        Optional<Long> first = call.multiplexers().firstProcessIn(served).map(ProcessHandle::pid);
        first.ifPresent(pid -> program.addAll(List.of(BandCommand.SERVED_PROCESS, pid.toString())));
        Optional<OtherTty> tty = first.flatMap(OtherTty::of);
        served.openPet(new PetLaunch(settings, tty, program));

        // A slow start counts as a success.
        Polling.until(
                START_TIMEOUT,
                () -> call.inbox().roster().isServed(served.id())
                        || (!SafeFile.read(errors).isBlank() && !served.hasPet()));
        if (!served.hasPet()) {
            String error = SafeFile.read(errors).replaceFirst("^bandmate: ", "");
            throw new Problem(error.isBlank() ? "the pet's pane did not stay open" : error);
        }
    }

    private static Map<String, String> variablesFor(Settings settings, Invocation call) {
        Map<String, String> variables = new TreeMap<>(call.environment());
        variables
                .keySet()
                .removeIf(Pattern.compile(HANDED_OVER).asMatchPredicate().negate());
        for (Setting<?> setting : Setting.ALL) {
            if (settings.source(setting) == Settings.Source.FLAG) {
                variables.put(setting.variable(), settings.text(setting));
            }
        }
        return variables;
    }

    private static Value<Action> actions() {
        return Value.oneOf(Action.class);
    }

    private static String exportsOf(Map<String, String> variables) {
        return variables.entrySet().stream()
                .map(variable -> "export " + variable.getKey() + "='"
                        + variable.getValue().replace("'", "'\\''") + "'\n")
                .collect(Collectors.joining());
    }
}
