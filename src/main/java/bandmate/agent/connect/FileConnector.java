package bandmate.agent.connect;

import java.time.Instant;
import java.util.function.Supplier;

/**
 * Connects an agent that loads every plugin it finds in a folder. Copying our files there is enough, so none of the
 * user's files is edited.
 *
 * @param files a supplier, because most commands create the connectors without using them
 */
public record FileConnector(Product product, Supplier<PluginFiles> files, String whatToExpect) implements Connector {
    @Override
    public Status status() {
        return files.get().status();
    }

    @Override
    public Instant connectedAt() {
        return files.get().writtenAt();
    }

    @Override
    public void connect() {
        files.get().write();
    }

    @Override
    public void disconnect() {
        files.get().remove();
    }
}
