package bandmate.rig;

import bandmate.system.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** What a release left on a user's machine: its stored files, and the plugin that an open session still runs. */
public enum Release {
    FIRST("release-1", "0133"),
    SECOND("release-2", "0134");

    public final Path files;
    public final Path plugin;
    private final String cachedSpecies;

    Release(String folder, String cachedSpecies) {
        this.files = Home.CHECKOUT.resolve("src/test/resources").resolve(folder);
        this.plugin = files.resolve("plugin");
        this.cachedSpecies = cachedSpecies;
    }

    /** The cache has test art in place of the configured pet's. */
    public void storeFilesIn(Home home) throws IOException {
        Folders folders = Folders.of(home.environment);
        copy("config.json", folders.config());
        copy("pets.json", folders.state());
        if (this != FIRST) {
            copy("projects.json", folders.config());
        }
        Path cached =
                TestArt.write(TestArt.sheets("Idle", "Walk"), folders.cache().resolve(cachedSpecies));
        Files.writeString(cached.resolve("credits.txt"), "2020\t<@!1>\tCUR\tUnspecified\tIdle\n");
        Files.writeString(cached.resolve("credit_names.txt"), "Name\tDiscord\tContact\nArtist\t<@!1>\t\n");
        TestArt.write(Map.of("Normal.png", TestArt.png(TestArt.clear(40, 40))), cached.resolve("portrait"));
    }

    private void copy(String name, Path folder) throws IOException {
        Files.copy(files.resolve(name), Files.createDirectories(folder).resolve(name));
    }

    public Home.Outcome hook(Home home, String kinds, String payload) {
        return home.feed(payload, "/bin/sh", "-c", "\"$0\" " + kinds, plugin + "/hooks/report.sh");
    }
}
