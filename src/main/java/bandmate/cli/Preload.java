package bandmate.cli;

import bandmate.base.concurrent.Background;
import bandmate.base.json.Json;
import bandmate.pet.catalog.Variant;
import bandmate.pet.store.SavedPet;
import bandmate.terminal.image.Pixels;
import bandmate.terminal.image.Png;
import bandmate.terminal.tty.SystemTty;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Map;

/** Has a second core set up the libraries that a first picture needs, while the first parses the command line. */
final class Preload {
    private Preload() {}

    static void begin(boolean forABand) {
        Background.start("preload", () -> {
            try {
                if (forABand) { // The first equals and hashCode of a record each take Java many milliseconds to build.
                    new HashSet<>(List.of(Variant.USUAL)).add(new Variant(0, false, false));
                }
                Json.read(Variant.class, Json.write(Variant.USUAL), "");
                // A saved pet's dates need the time zone's rules, which are read from a file.
                SavedPet.dayOf(Instant.EPOCH);
                if (forABand) {
                    SystemTty.isPresent(Map.of());
                    Png.encode(new Pixels(1, 1, new int[1]));
                }
            } catch (RuntimeException | LinkageError e) {
                // Whoever needs the library meets the same failure, and reports it.
            }
        });
    }
}
