package bandmate.rig;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Turns alerts on in a home, and records them in place of the desktop's notify-send. */
public final class FakeNotifier {
    private final Path record;

    public FakeNotifier(Home home) throws IOException {
        record = Files.writeString(home.folder.resolve("notified"), "");
        Path bin = Files.createDirectory(home.folder.resolve("notifier"));
        Files.writeString(bin.resolve("notify-send"), "#!/bin/sh\necho \"$2\" >>'" + record + "'\n")
                .toFile()
                .setExecutable(true);
        home.environment.merge("PATH", bin.toString(), (rest, first) -> first + ":" + rest);
        home.environment.put("BANDMATE_ALERT", "desktop");
    }

    public List<String> texts() throws IOException {
        return Files.readAllLines(record);
    }
}
