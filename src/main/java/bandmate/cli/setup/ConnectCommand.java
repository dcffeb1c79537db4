package bandmate.cli.setup;

import static java.util.Objects.requireNonNull;

import bandmate.agent.KnownAgents;
import bandmate.agent.connect.Connector;
import bandmate.agent.inbox.LastHeard;
import bandmate.agent.programs.claude.ClaudeAdapter;
import bandmate.base.PlainText;
import bandmate.base.Problem;
import bandmate.base.process.Programs;
import bandmate.command.Arguments;
import bandmate.command.Call;
import bandmate.command.Command;
import bandmate.command.Usage;
import bandmate.settings.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

public final class ConnectCommand implements Command {
    /** For install.sh. */
    private static final String AFTER_INSTALL = "--after-install";

    @Override
    public String name() {
        return "connect";
    }

    @Override
    public Usage usage() {
        return new Usage("Follow Codex, Gemini, OpenCode, Copilot or pi.", "connect", "connect codex")
                .details("With no name, it lists the agents and whether each is connected.")
                .words(
                        "[AGENT]",
                        earlier -> KnownAgents.connectable(),
                        "One of " + String.join(", ", KnownAgents.connectable()) + ".")
                .hiddenFlag(AFTER_INSTALL);
    }

    @Override
    public void run(Arguments typed, Call call) {
        if (typed.has(AFTER_INSTALL)) {
            forEach(connectors(call), (name, connector) -> updateOrMention(call, name, connector));
        } else if (typed.words().isEmpty()) {
            list(call);
        } else {
            forEach(named(call), (name, connector) -> connect(call, name, connector));
        }
    }

    /** Returns the connectors named on the command line. Every name is validated before any connector runs. */
    static Map<String, Connector> named(Call call) {
        Map<String, Connector> chosen = new LinkedHashMap<>();
        for (String word : call.typed().words()) {
            if (word.equalsIgnoreCase(ClaudeAdapter.NAME)) {
                throw new Problem.Usage(
                        "install.sh connects Claude Code, and 'claude plugin disable bandmate@bandmate' switches it off");
            }
            String name = Value.oneOf(KnownAgents.connectable()).read(word, "the agent");
            chosen.put(name, requireNonNull(connectors(call).get(name)));
        }
        return chosen;
    }

    /** A failure does not stop the other connectors. All failures are reported together at the end. */
    static void forEach(Map<String, Connector> connectors, BiConsumer<String, Connector> work) {
        List<String> failures = new ArrayList<>();
        connectors.forEach((name, connector) -> {
            try {
                work.accept(name, connector);
            } catch (Problem problem) {
                failures.add(String.valueOf(problem.getMessage()));
            }
        });
        if (!failures.isEmpty()) {
            throw new Problem(String.join("; ", failures));
        }
    }

    private static void connect(Call call, String name, Connector connector) {
        boolean wasConnected = connector.status() == Connector.Status.CONNECTED;
        connector.connect();
        call.say(
                wasConnected
                        ? connector.title() + " is connected already."
                        : "Connected " + connector.title() + ". " + connector.whatToExpect());
        if (Programs.isOnPath(name)) {
            Finding hooks = new AgentChecks(hookCheck(call)).hooksOf(connector);
            call.say(("It is " + hooks.found() + ". " + hooks.fix()).strip());
        } else {
            call.say("There is no " + name + " on your PATH yet.");
        }
    }

    private static void updateOrMention(Call call, String name, Connector connector) {
        Connector.Status status = connector.status();
        if (status == Connector.Status.OUTDATED) {
            connector.connect();
            call.say("Updated the hooks of " + connector.title() + ". " + connector.whatToExpect());
        } else if (status == Connector.Status.NOT_CONNECTED && Programs.isOnPath(name)) {
            call.say("Found " + connector.title() + ". To follow it too: bandmate connect " + name);
        }
    }

    private static void list(Call call) {
        call.show(PlainText.table(new AgentChecks(hookCheck(call))
                        .of(connectors(call).values()).stream()
                                .map(finding ->
                                        List.of(finding.subject(), PlainText.of(finding.found()), finding.fix()))
                                .toList())
                .lines()
                .toList());
    }

    static Map<String, Connector> connectors(Call call) {
        return KnownAgents.connectors(
                call.services().environment(), call.services().folders().home());
    }

    static HookCheck hookCheck(Call call) {
        return new HookCheck(LastHeard.in(call.services().folders()), call.now());
    }
}
