package bandmate.system;

import bandmate.Problem;
import java.nio.file.Path;

/** The version that both of our files carry. */
public final class FormatVersion {
    public static final String KEY = "version";
    public static final int CURRENT = 1;

    private FormatVersion() {}

    public static void require(double version, Path file) {
        if (version > CURRENT) {
            throw new Problem(file + " is from a newer bandmate; upgrade, or move the file away");
        }
    }
}
