package bandmate.rig;

import bandmate.base.files.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** The files that a release stored on a user's machine. */
public enum Release {
    FIRST("release-1", "0133"),
    SECOND("release-2", "0134");

    public final Path files;

    private final String cachedSpecies;

    Release(String folder, String cachedSpecies) {
        this.files = Home.CHECKOUT.resolve("src/test/resources").resolve(folder);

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
}
