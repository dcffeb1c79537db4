package bandmate.rig;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.UUID;

/** Stands in for a Claude Code: a process that does nothing, and the real hook script run in its name. */
public final class HookedAgent {
    public final String session = UUID.randomUUID().toString();
    public final Process process;
    public final Path project;
    private final Home home;

    /** {@code project} is a folder's name in the home. */
    public HookedAgent(Home home, String project) {
        this.home = home;
        this.project = home.folder.resolve(project);
        this.process = home.start(home.builder("sleep", "3600"));
    }

    /** Each is a kind, or a kind and a tool's name, such as {@code working Read}. */
    public HookedAgent reports(String... events) {
        for (String event : events) {
            String[] words = event.split(" ", 2);
            Map<String, String> payload = new LinkedHashMap<>(Map.of("session_id", session));
            if (words.length > 1) {
                payload.put("tool_name", words[1]);
            }
            home.feed(
                    JsonTree.write(payload),
                    "env",
                    "CLAUDE_PID=" + process.pid(),
                    "CLAUDE_PROJECT_DIR=" + project,
                    Home.CHECKOUT + "/hooks/report.sh",
                    words[0]);
        }
        return this;
    }

    /** A command that is such an agent in whatever terminal runs it. It asks for permission, and lasts until a line is typed. */
    public static String[] waitingIn(String project) {
        return new String[] {"/bin/sh", "-c", waitingScript(project) + "; read line"};
    }

    /** The same, for the shell that runs it. */
    public static String waitingScript(String project) {
        return "echo \\{\\\"tool_name\\\":\\\"Bash\\\"\\} | CLAUDE_PID=$$ CLAUDE_CODE_SESSION_ID=" + project
                + " CLAUDE_PROJECT_DIR=$HOME/" + project + " " + Home.CHECKOUT + "/hooks/report.sh waiting";
    }

    /** The first segment of its log. */
    public Path log() {
        return home.runtime().resolve("agents/" + session + ".100000");
    }
}
