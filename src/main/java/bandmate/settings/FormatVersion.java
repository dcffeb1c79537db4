package bandmate.settings;

import bandmate.Problem;
import java.nio.file.Path;

/** The version that both of our files carry. */
final class FormatVersion {
    static final String KEY = "version";
    static final int CURRENT = 1;

    private FormatVersion() {}

    static void require(double version, Path file) {
        if (version > CURRENT) {
            throw new Problem(file + " is from a newer bandmate; upgrade, or move the file away");
        }
    }
}
