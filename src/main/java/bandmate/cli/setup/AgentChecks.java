package bandmate.cli.setup;

import bandmate.agent.connect.Connector;
import bandmate.base.Problem;
import bandmate.base.concurrent.Background;
import bandmate.base.process.Programs;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Checks an agent's connection. An agent that the user has not connected is not reported as a problem. */
public record AgentChecks(HookCheck hooks) {
    /** Checks them all at once, since an agent can take seconds to print its version. */
    public List<Finding> of(Collection<Connector> connectors) {
        List<CompletableFuture<Finding>> checks = connectors.stream()
                .map(connector ->
                        CompletableFuture.supplyAsync(() -> of(connector), work -> Background.start("check", work)))
                .toList();
        return checks.stream().map(CompletableFuture::join).toList();
    }

    private Finding of(Connector connector) {
        String name = connector.product().command();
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
                case CONNECTED -> {
                    Finding finding = hooksOf(connector);
                    String state = finding.fix().isEmpty() ? "connected, " : "not working: ";
                    yield new Finding(name, state + finding.found(), finding.fix());
                }
            };
        } catch (Problem problem) {
            return new Finding(name, String.valueOf(problem.getMessage()), "Fix the file.");
        }
    }

    /** For an agent whose hooks are installed. */
    public Finding hooksOf(Connector connector) {
        String version =
                Programs.ask(connector.product().command(), "--version").orElse("");
        return hooks.of(connector.product(), version, connector.connectedAt());
    }
}
