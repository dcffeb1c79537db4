package bandmate.band.host.stream;

import bandmate.terminal.scene.Text;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The lines that the band sends, as docs/stream.md describes them. A field that is null is left out. */
final class BandLines {
    private static final int PROTOCOL = 1;

    record Hello(String type, int protocol) {
        Hello() {
            this("hello", PROTOCOL);
        }
    }

    record Actions(String type, @Nullable String version) {
        Actions() {
            this("actions", BandLines.class.getPackage().getImplementationVersion());
        }
    }

    record Layout(
            String type,
            int rows,
            String caption,
            boolean urgent,
            @Nullable Box pet,
            @Nullable Box portrait,
            @Nullable Map<String, Box> party,
            @Nullable List<Words> texts,
            @Nullable Seat perch) {}

    /** Where a perched pet is drawn. */
    enum Seat {
        ABOVE,
        BESIDE
    }

    record Words(int row, int column, String content, Text.Style style) {}

    record Box(
            int row,
            int column,
            int columns,
            int rows,
            @Nullable String png,
            @Nullable String cells) {}

    record NewPixels(
            String type,
            @Nullable String id,
            @Nullable String png,
            @Nullable String cells) {}

    /** A notice, an alert or an error; or with no text, {@code hidden} or {@code received}. */
    record Plain(String type, @Nullable String text) {}

    record Completions(String type, String text, List<String> words) {}

    record Block(String type, List<String> lines, @Nullable Box picture) {}

    record News(String type, List<Words> texts) {}

    record Matches(String type, String text, List<Match> pets) {}

    /** {@code pet} is the word that adopts it. */
    record Match(String pet, String name, String detail) {}

    record Preview(String type, String pet, Box picture) {}

    record Action(String type, String action) {}

    private BandLines() {}
}
