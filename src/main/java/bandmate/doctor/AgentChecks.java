package bandmate.doctor;

import bandmate.Problem;
import bandmate.agent.connect.Connector;
import bandmate.system.Programs;

/** Looks at how an agent is connected. One that the user has not connected is no fault. */
public final class AgentChecks {
    private AgentChecks() {}

    public static Finding of(String name, Connector connector) {
        String connect = "bandmate connect " + name;
        try {
            return switch (connector.standing()) {
                case NOT_CONNECTED ->
                    Finding.fine(
                            name,
                            Programs.isOnPath(name)
                                    ? "found, not connected: '" + connect + "' follows it"
                                    : "not found");
                case OUTDATED ->
                    new Finding(name, "connected, but its hooks are out of date", "Run '" + connect + "'.");
                case NOT_ALLOWED ->
                    new Finding(name, "connected, but its hooks may not run yet", connector.howToAllow());
                case CONNECTED -> Finding.fine(name, "connected");
            };
        } catch (Problem problem) {
            return new Finding(name, String.valueOf(problem.getMessage()), "Mend the file.");
        }
    }
}
