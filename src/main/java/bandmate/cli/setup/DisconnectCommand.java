package bandmate.cli.setup;

import bandmate.agent.KnownAgents;
import bandmate.agent.connect.Connector;
import bandmate.base.Problem;
import bandmate.command.Arguments;
import bandmate.command.Call;
import bandmate.command.Command;
import bandmate.command.Usage;

public final class DisconnectCommand implements Command {
    private static final String ALL = "--all";

    @Override
    public String name() {
        return "disconnect";
    }

    @Override
    public Usage usage() {
        return new Usage("Remove what connect added, and nothing else.", "disconnect gemini")
                .flag(ALL, "Every agent that is connected.")
                .words(
                        "[AGENT]",
                        earlier -> KnownAgents.connectable(),
                        "One of " + String.join(", ", KnownAgents.connectable()) + ".");
    }

    @Override
    public void run(Arguments typed, Call call) {
        if (typed.words().isEmpty() != typed.has(ALL)) {
            throw new Problem.Usage(
                    "name one of " + String.join(", ", KnownAgents.connectable()) + ", or else give " + ALL);
        }
        ConnectCommand.forEach(
                typed.has(ALL) ? ConnectCommand.connectors(call) : ConnectCommand.named(call), (name, connector) -> {
                    boolean wasConnected = connector.status() != Connector.Status.NOT_CONNECTED;
                    connector.disconnect();
                    if (wasConnected) {
                        call.say("Disconnected " + connector.title() + ".");
                    } else if (!typed.has(ALL)) {
                        call.say(connector.title() + " is not connected.");
                    }
                });
    }
}
