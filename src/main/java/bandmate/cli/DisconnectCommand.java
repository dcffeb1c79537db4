package bandmate.cli;

import bandmate.Problem;
import bandmate.agent.connect.Connector;

final class DisconnectCommand implements Command {
    private static final String ALL = "--all";

    @Override
    public String name() {
        return "disconnect";
    }

    @Override
    public Usage usage() {
        return new Usage("Remove what 'connect' added to an agent, and nothing else.", "bandmate disconnect gemini")
                .flag(ALL, "Every agent that is connected.")
                .words(
                        "AGENT",
                        "0..*",
                        KnownAgents.connectable(),
                        "One of " + String.join(", ", KnownAgents.connectable()) + ".");
    }

    @Override
    public void run(Invocation call) {
        if (call.words().isEmpty() != call.has(ALL)) {
            throw new Problem.Usage(
                    "name one of " + String.join(", ", KnownAgents.connectable()) + ", or else give " + ALL);
        }
        ConnectCommand.forEach(call.has(ALL) ? call.connectors() : ConnectCommand.named(call), (name, connector) -> {
            boolean wasConnected = connector.status() != Connector.Status.NOT_CONNECTED;
            connector.disconnect();
            if (wasConnected) {
                call.say("Disconnected " + connector.title() + ".");
            } else if (!call.has(ALL)) {
                call.say(connector.title() + " is not connected.");
            }
        });
    }
}
