package bandmate.cli;

import bandmate.scene.Png;
import bandmate.sprite.ImageFile;
import bandmate.sprite.Pixels;
import bandmate.system.Background;
import bandmate.terminal.SystemTty;
import bandmate.text.Json;
import java.util.Map;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;

/** Has a second core set up the libraries that a first picture needs, while the first parses the command line. */
final class Preload {
    private Preload() {}

    static void begin() {
        Background.start("preload", () -> {
            try {
                DocumentBuilderFactory.newDefaultInstance().newDocumentBuilder();
                new ImageFile(Png.encode(new Pixels(1, 1, new int[1])), "").whole();
                Json.readObject(Json.write(Map.of("", 0)), "");
                SystemTty.isPresent(Map.of());
            } catch (ParserConfigurationException | RuntimeException | LinkageError e) {
                // Whoever needs the library meets the same failure, and reports it.
            }
        });
    }
}
