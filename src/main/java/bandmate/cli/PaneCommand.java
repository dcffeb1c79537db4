package bandmate.cli;

import bandmate.base.Problem;
import bandmate.base.Words;
import bandmate.base.concurrent.Polling;
import bandmate.base.files.SafeFile;
import bandmate.base.process.Programs;
import bandmate.base.process.ShellWords;
import bandmate.command.Arguments;
import bandmate.command.Call;
import bandmate.command.Command;
import bandmate.command.HostAction;
import bandmate.command.Prompt;
import bandmate.command.Usage;
import bandmate.pet.catalog.PetRequest;
import bandmate.pet.catalog.Style;
import bandmate.settings.Setting;
import bandmate.settings.Settings;
import bandmate.settings.Value;
import bandmate.terminal.multiplexer.Multiplexers;
import bandmate.terminal.pane.BandLaunch;
import bandmate.terminal.pane.PaneProcess;
import bandmate.terminal.pane.SplitPane;
import bandmate.terminal.tty.OtherTty;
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

final class PaneCommand implements Command {
    private enum Action {
        ON,
        OFF,
        TOGGLE,
        FOLLOW
    }

    private static final Duration START_TIMEOUT = Duration.ofSeconds(8);
    private static final String HANDED_OVER =
            "BANDMATE_\\w*|XDG_\\w*_(HOME|DIR)|HOME|PATH|JAVA_HOME|CODEX_HOME|SSH_AUTH_SOCK|(?i:[a-z]+_proxy)";

    @Override
    public String name() {
        return "pane";
    }

    @Override
    public List<String> aliases() {
        return List.of("tmux");
    }

    @Override
    public Usage usage() {
        return new Usage("Show the band in a pane under this terminal.", "pane", "pane follow", "pane off")
                .details("It needs " + SplitPane.PROVIDERS
                        + ". In tmux, a pane that follows is in whichever window you look at.")
                .onlyAt(Prompt.SHELL, Prompt.HOST)
                .words(
                        "[off]",
                        Usage.Completer.firstOf(Words.all(Action.class)),
                        "Or follow, or toggle; or in a shell, a pet for this pane alone.")
                .settings(Setting.ALL);
    }

    @Override
    public Optional<HostAction> hostAction(Arguments typed) {
        if (Setting.ALL.stream().anyMatch(setting -> typed.settings().source(setting) == Settings.Source.FLAG)) {
            throw new Problem.Usage("a pane takes flags only in a shell");
        }
        return Optional.of(
                switch (actionIn(typed)) {
                    case ON -> HostAction.PANE;
                    case OFF -> HostAction.PANE_OFF;
                    case TOGGLE -> HostAction.PANE_TOGGLE;
                    case FOLLOW -> HostAction.PANE_FOLLOW;
                });
    }

    private static Action actionIn(Arguments typed) {
        return Value.oneOf(Action.class).read(typed.text().isEmpty() ? "on" : typed.text(), "the action");
    }

    @Override
    public void run(Arguments typed, Call call) {
        Action action = namesAPet(call) ? Action.ON : actionIn(typed);
        Multiplexers multiplexers = Multiplexers.in(call.services().environment());
        if (!(multiplexers.currentPane().orElse(null) instanceof SplitPane here)) {
            throw new Problem("a pane needs " + SplitPane.PROVIDERS + ", and this terminal is in none of them. "
                    + "Start one, or run plain 'bandmate' in another window");
        } else if (action == Action.FOLLOW && !here.canBeFollowed()) {
            throw new Problem("only in tmux can a pane follow you. Here, use 'bandmate pane'");
        }
        try {
            call.services().inbox().create();
            // Without the lock, two commands at once would each open a pane.
            SafeFile.locked(
                    call.services().folders().inbox().resolve(".pane.lock"),
                    START_TIMEOUT.multipliedBy(2),
                    () -> act(action, here, call));
        } catch (IOException e) {
            throw new Problem("cannot write to " + call.services().folders().inbox(), e);
        }
    }

    private void act(Action action, SplitPane here, Call call) throws IOException {
        boolean hasBand = here.hasBand();
        boolean replaces = hasBand && action == Action.FOLLOW && !here.hasFollowingBand();
        if (replaces
                || (hasBand && action == Action.TOGGLE)
                || (action == Action.OFF && (hasBand || here.canBeFollowed()))) {
            here.closeBand();
            Polling.until(START_TIMEOUT, () -> !here.hasBand());
        }
        if (replaces || (!hasBand && action != Action.OFF)) {
            open(here, action == Action.FOLLOW, call);
        }
    }

    private void open(SplitPane served, boolean follows, Call call) throws IOException {
        Settings settings = namesAPet(call)
                ? call.settings().with(Setting.PET, call.typed().text(), Settings.Source.FLAG, "the pet's name")
                : call.settings();

        // An error in the new pane would vanish with it.
        Path errors = call.services().folders().inbox().resolve(".pane.errors");
        Files.deleteIfExists(errors);
        // A new pane gets its multiplexer's environment and not ours. A proxy's password must not be on a command line.
        Path script = call.services().folders().inbox().resolve(".pane.sh");
        List<String> program = new ArrayList<>(Programs.launcher());
        program.addAll(List.of(SplitPane.SERVE_OPTION, served.id()));
        program.addAll(follows ? List.of(BandCommand.FOLLOW) : List.of());
        Optional<Long> first = PaneProcess.own(Map.of()).firstOnItsTerminal().map(ProcessHandle::pid);
        first.ifPresent(pid -> program.addAll(List.of(BandCommand.SERVED_PROCESS, pid.toString())));
        // The shell reads all that is in the braces before it runs any, so the script can empty itself.
        SafeFile.replace(
                script,
                "{\nexec 2>" + ShellWords.quoted(errors.toString()) + "\n" + exportsOf(variablesFor(settings, call))
                        + ": >\"$0\"\nexec " + ShellWords.joined(program) + "\n}\n");
        Optional<OtherTty> tty = first.flatMap(OtherTty::of);
        served.openBand(new BandLaunch(
                settings.find(Setting.ROWS),
                settings.overrides(),
                tty,
                List.of("/bin/sh", script.toString()),
                follows));

        // A slow start counts as a success.
        Polling.until(
                START_TIMEOUT,
                () -> call.services().inbox().roster().isServed(served.id())
                        || (!SafeFile.read(errors).isBlank() && !served.hasBand()));
        if (!served.hasBand()) {
            String error = SafeFile.read(errors).replaceFirst("^bandmate: ", "");
            throw new Problem(error.isBlank() ? "the pet's pane did not stay open" : error);
        }
    }

    private static Map<String, String> variablesFor(Settings settings, Call call) {
        Map<String, String> variables = new TreeMap<>(call.services().environment());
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

    private static boolean namesAPet(Call call) {
        return !call.typed().text().isEmpty()
                && call.services()
                        .catalog()
                        .knows(PetRequest.typed(call.typed().text(), Style.SKY).pet());
    }

    private static String exportsOf(Map<String, String> variables) {
        return variables.entrySet().stream()
                .map(variable -> "export " + variable.getKey() + "=" + ShellWords.quoted(variable.getValue()) + "\n")
                .collect(Collectors.joining());
    }
}
