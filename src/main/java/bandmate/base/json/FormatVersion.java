package bandmate.base.json;

import bandmate.base.Problem;
import java.nio.file.Path;

/** The version that each of our files carries. */
public final class FormatVersion {
    public static final String KEY = "version";

    private record Stamp(int version) {}

    private FormatVersion() {}

    /** A newer file may have another shape, so its version is read by itself. */
    public static int in(String json, Path file) {
        return Json.read(Stamp.class, json, file.toString()).version();
    }

    /** Fails if the file is newer than the latest version that we know. */
    public static void require(double version, int known, Path file) {
        if (version > known) {
            throw new Problem(file + " is from a newer bandmate; upgrade, or move the file away");
        }
    }
}
