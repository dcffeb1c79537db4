package bandmate.terminal.image;

import bandmate.base.Problem;

/** Java finds that a machine has no fonts only when it first draws text, and fails in several ways. */
public final class Fonts {
    private Fonts() {}

    public static void use(Runnable drawing) {
        try {
            drawing.run();
        } catch (LinkageError | InternalError | RuntimeException noFonts) {
            throw noFonts instanceof Problem problem
                    ? problem
                    : new Problem("Java cannot draw text; install fontconfig and a font", noFonts);
        }
    }
}
