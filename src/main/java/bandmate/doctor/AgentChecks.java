package bandmate.doctor;

import bandmate.Problem;
import bandmate.agent.connect.Connector;
import bandmate.system.Programs;

/** Checks an agent's connection. An agent that the user has not connected is not reported as a problem. */
public final class AgentChecks {
    private AgentChecks() {}

    public static Finding of(String name, Connector connector) {
        String connect = "bandmate connect " + name;
        try {
            return switch (connector.status()) {
                case NOT_CONNECTED ->
                    Finding.fine(
                            name,
                            Programs.isOnPath(name)
                                    ? "found, not connected: '" + connect + "' connects it"
                                    : "not found");
                case OUTDATED ->
                    new Finding(name, "connected, but its hooks are out of date", "Run '" + connect + "'.");
                case NOT_TRUSTED ->
                    new Finding(name, "connected, but its hooks may not run yet", connector.howToTrust());
                case CONNECTED -> Finding.fine(name, "connected");
            };
        } catch (Problem problem) {
            return new Finding(name, String.valueOf(problem.getMessage()), "Fix the file.");
        }
    }
}
