package bandmate.cli;

import static java.util.Objects.requireNonNull;

import bandmate.Problem;
import bandmate.agent.claude.ClaudeAdapter;
import bandmate.agent.connect.Connector;
import bandmate.config.Value;
import bandmate.doctor.AgentChecks;
import bandmate.doctor.Finding;
import bandmate.system.Programs;
import bandmate.text.PlainText;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

final class ConnectCommand implements Command {
    /** For install.sh. */
    private static final String AFTER_INSTALL = "--after-install";

    @Override
    public String name() {
        return "connect";
    }

    @Override
    public Usage usage() {
        return new Usage(
                        "Have another agent report to the pets. With no name, list the agents and whether each is connected.",
                        "bandmate connect",
                        "bandmate connect codex")
                .words(
                        "AGENT",
                        "0..*",
                        KnownAgents.connectable(),
                        "One of " + String.join(", ", KnownAgents.connectable()) + ".")
                .hiddenFlag(AFTER_INSTALL);
    }

    @Override
    public void run(Invocation call) {
        if (call.has(AFTER_INSTALL)) {
            forEach(call.connectors(), (name, connector) -> updateOrMention(call, name, connector));
        } else if (call.words().isEmpty()) {
            list(call);
        } else {
            forEach(named(call), (name, connector) -> connect(call, name, connector));
        }
    }

    /** Returns the connectors named on the command line. Every name is validated before any connector runs. */
    static Map<String, Connector> named(Invocation call) {
        Map<String, Connector> chosen = new LinkedHashMap<>();
        for (String word : call.words()) {
            if (word.equalsIgnoreCase(ClaudeAdapter.NAME)) {
                throw new Problem.Usage(
                        "install.sh connects Claude Code, and 'claude plugin disable bandmate@bandmate' switches it off");
            }
            String name = Value.oneOf(KnownAgents.connectable()).read(word, "the agent");
            chosen.put(name, requireNonNull(call.connectors().get(name)));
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

    private static void connect(Invocation call, String name, Connector connector) {
        boolean wasConnected = connector.status() == Connector.Status.CONNECTED;
        connector.connect();
        call.say(
                wasConnected
                        ? connector.title() + " is connected already."
                        : "Connected " + connector.title() + ". " + connector.whatToExpect());
        if (Programs.isOnPath(name)) {
            Finding hooks = new AgentChecks(call.hookCheck()).hooksOf(connector);
            call.say(("It is " + hooks.found() + ". " + hooks.fix()).strip());
        } else {
            call.say("There is no " + name + " on your PATH yet.");
        }
    }

    private static void updateOrMention(Invocation call, String name, Connector connector) {
        Connector.Status status = connector.status();
        if (status == Connector.Status.OUTDATED) {
            connector.connect();
            call.say("Updated the hooks of " + connector.title() + ". " + connector.whatToExpect());
        } else if (status == Connector.Status.NOT_CONNECTED && Programs.isOnPath(name)) {
            call.say("Found " + connector.title() + ". To follow it too: bandmate connect " + name);
        }
    }

    private static void list(Invocation call) {
        call.say(PlainText.table(new AgentChecks(call.hookCheck())
                .of(call.connectors().values()).stream()
                        .map(finding -> List.of(finding.subject(), PlainText.of(finding.found()), finding.fix()))
                        .toList()));
    }
}
