package bandmate.agent.remote;

import bandmate.base.PlainText;
import bandmate.base.process.Programs;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Builds what is run to reach a machine: the user's command with {@code sh} after it, and the script for that shell. */
final class ShellCommand {
    static final String MISSING = "bandmate: not installed";

    /**
     * It goes on standard input, which ssh and docker pass on alike. It is one line, so that the shell has read all of it
     * before the watcher takes over the input. A login's own output may lack its last line break, hence the echo.
     */
    static final String SCRIPT = "echo; PATH=$PATH:$HOME/.local/bin:/usr/local/bin:/opt/homebrew/bin; "
            + "command -v bandmate >/dev/null || { echo '" + MISSING + "' >&2; exit 127; }; "
            + "exec bandmate status --watch --link\n";

    /** They keep ssh from prompting, from forwarding anything, and from leaving a master or a dead connection behind. */
    private static final List<String> SSH_OPTIONS = List.of(
            "BatchMode=yes",
            "ClearAllForwardings=yes",
            "ForwardAgent=no",
            "ForwardX11=no",
            "Tunnel=no",
            "PermitLocalCommand=no",
            "ControlMaster=no",
            "RequestTTY=no",
            "RemoteCommand=none",
            "ConnectTimeout=10",
            "ServerAliveInterval=10");

    private ShellCommand() {}

    static ProcessBuilder builderFor(List<String> command) {
        // With no terminal of its own, no program can prompt on the user's.
        List<String> words = new ArrayList<>(Programs.isOnPath("setsid") ? List.of("setsid") : List.of());
        words.add(command.get(0));
        if (new File(command.get(0)).getName().equals("ssh")) {
            SSH_OPTIONS.forEach(option -> words.add("-o" + option));
        }
        words.addAll(command.subList(1, command.size()));
        words.add("sh");
        ProcessBuilder builder = new ProcessBuilder(words);
        // These reach an ssh that another program runs, such as that of a jump host.
        builder.environment().putAll(Map.of("SSH_ASKPASS", "false", "SSH_ASKPASS_REQUIRE", "force"));
        return builder;
    }

    /** Says why the command ended before its first report, from what it wrote to standard error. */
    static String explain(List<String> command, String errors) {
        String typed = PlainText.fit(String.join(" ", command), 60);
        String lower = errors.toLowerCase(Locale.ROOT);
        String last = PlainText.fit(
                PlainText.of(
                        errors.strip().lines().reduce((earlier, later) -> later).orElse("")),
                160);
        if (errors.contains(MISSING)) {
            return "bandmate is missing there. Install it, on the PATH or in ~/.local/bin";
        } else if (errors.contains("--watch")
                || errors.contains("--link")
                || errors.contains("did not expect 'status'")) {
            return "bandmate is too old there. Install this version or a later one";
        } else if (lower.contains("could not resolve hostname")) {
            return "there is no such host. Check the name in '" + typed + "'";
        } else if (lower.contains("host key verification failed")) {
            return "its host key is not known or has changed. Run '" + typed + "' once yourself";
        } else if (lower.matches(
                "(?s).*(permission denied \\(|too many authentication|password is required|terminal is required).*")) {
            return "it needs a password or a key, and bandmate never prompts. Make '" + typed
                    + "' work without one, as ssh-copy-id or ssh-add does";
        } else if (last.isEmpty()) {
            return "'" + typed
                    + " sh' ended without running anything. It must pass its input on, as 'docker exec -i' does";
        }
        return last;
    }
}
