package bandmate.rig;

import bandmate.system.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** What version 1 left on a user's machine: its stored files, and the plugin that an open session still runs. */
public final class Release {
    public static final Path FILES = Home.CHECKOUT.resolve("src/test/resources/release-1");
    public static final Path PLUGIN = FILES.resolve("plugin");

    private Release() {}

    /** The cache has test art where Eevee's would be. */
    public static void storeFilesIn(Home home) throws IOException {
        Folders folders = Folders.of(home.environment);
        Files.copy(
                FILES.resolve("config.json"),
                Files.createDirectories(folders.config()).resolve("config.json"));
        Files.copy(
                FILES.resolve("pets.json"),
                Files.createDirectories(folders.state()).resolve("pets.json"));
        Path cached =
                TestArt.write(TestArt.sheets("Idle", "Walk"), folders.cache().resolve("0133"));
        Files.writeString(cached.resolve("credits.txt"), "2020\t<@!1>\tCUR\tUnspecified\tIdle\n");
        Files.writeString(cached.resolve("credit_names.txt"), "Name\tDiscord\tContact\nArtist\t<@!1>\t\n");
        TestArt.write(Map.of("Normal.png", TestArt.png(TestArt.clear(40, 40))), cached.resolve("portrait"));
    }

    public static Home.Outcome hook(Home home, String kinds, String payload) {
        return home.feed(payload, "/bin/sh", "-c", "\"$0\" " + kinds, PLUGIN + "/hooks/report.sh");
    }
}
