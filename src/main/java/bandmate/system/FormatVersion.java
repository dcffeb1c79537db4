package bandmate.system;

import bandmate.Problem;
import java.nio.file.Path;

/** The version that each of our files carries. */
public final class FormatVersion {
    public static final String KEY = "version";

    private FormatVersion() {}

    public static void require(double version, int known, Path file) {
        if (version > known) {
            throw new Problem(file + " is from a newer bandmate; upgrade, or move the file away");
        }
    }
}
