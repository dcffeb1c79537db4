package bandmate.art;

import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;

/**
 * The entry point of {@code src/art/rebuild}, run from the repository's root. An optional argument names a contact sheet to write; the grown form's sheet is written beside it.
 */
final class Rebuild {
    private Rebuild() {}

    public static void main(String[] args) throws IOException {
        Source source = new Source(Path.of("src/art"));
        Outputs.of(source).write();
        if (args.length > 0) {
            ImageIO.write(ContactSheet.of(source), "png", Path.of(args[0]).toFile());
            ImageIO.write(
                    ContactSheet.of(source.grown()),
                    "png",
                    Path.of(args[0].replaceFirst("(\\.png)?$", "-grown.png")).toFile());
        }
    }
}
