package bandmate.cli.shell;

import bandmate.base.Ages;
import bandmate.base.concurrent.Polling;
import bandmate.base.files.SafeFile;
import bandmate.base.process.Desktop;
import bandmate.command.Notifier;
import bandmate.terminal.multiplexer.Multiplexers;
import bandmate.terminal.tty.KnownTerminal;
import bandmate.terminal.tty.NotificationSetup;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;

/** Notifies through the multiplexer's terminal, or else on the desktop. {@code lastAlert} is a file that all bands share. */
record SystemNotifier(Multiplexers multiplexers, NotificationSetup setup, Path lastAlert) implements Notifier {
    private static final Duration TURN_TIMEOUT = Duration.ofSeconds(20);

    @Override
    public boolean show(String text) {
        return multiplexers
                .around()
                .flatMap(around -> around.showNotification(text))
                .map(terminal -> backUp(terminal, text))
                .orElseGet(() -> Desktop.showNotification(text));
    }

    @Override
    public boolean backUp(String text) {
        return backUp(KnownTerminal.namedBy(setup.environment()), text);
    }

    private boolean backUp(KnownTerminal terminal, String text) {
        return !setup.mayBeSilent(terminal) || (!setup.isOverSsh() && Desktop.showNotification(text));
    }

    @Override
    public void awaitTurn() {
        Duration gap = setup.leastGap();
        if (gap.isZero()) {
            return;
        }
        File stamp = lastAlert.toFile();
        try {
            SafeFile.locked(lastAlert.resolveSibling(stamp.getName() + ".lock"), TURN_TIMEOUT, () -> {
                Polling.until(gap, () -> !Ages.isUnder(gap, Instant.ofEpochMilli(stamp.lastModified()), Instant.now()));
                Files.writeString(lastAlert, "\n");
            });
        } catch (IOException | SafeFile.Locked unavailable) {
            // An alert that may be dropped is better than none.
        }
    }

    @Override
    public String advice() {
        return setup.advice();
    }
}
