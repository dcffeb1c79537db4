package bandmate.scene;

import java.util.List;
import java.util.Optional;

/** The band at one instant: pictures and texts in {@code rows} rows. No two of them share a cell. */
public record Scene(int rows, List<Placed> pictures, List<Text> texts) {
    public Optional<Placed> picture(String id) {
        for (Placed placed : pictures) {
            if (placed.id().equals(id)) {
                return Optional.of(placed);
            }
        }
        return Optional.empty();
    }
}
