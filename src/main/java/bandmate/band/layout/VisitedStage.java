package bandmate.band.layout;

import bandmate.pet.figure.Figures;
import bandmate.pet.model.Face;
import bandmate.terminal.scene.CellSize;
import bandmate.terminal.scene.Scene;
import bandmate.terminal.scene.Text;
import bandmate.terminal.scene.Viewport;
import java.util.ArrayList;
import java.util.List;

/** The layout for a single pet and its visitors. They take the right end of its track, so the portrait and the caption stay as they were. */
public final class VisitedStage implements Layout {
    /** Enough for a mark and a short label. */
    private static final int MIN_LANE_COLUMNS = 13;

    private final Stage stage;
    private final Track ownTrack;
    private final PartyStage lanes;

    /** The visitors must not need more than the stage's {@link Stage#freeColumns}. */
    public VisitedStage(Stage stage, List<PartyStage.Entrant> visitors, Viewport viewport) {
        int columns =
                columnsFor(visitors.stream().map(PartyStage.Entrant::figures).toList(), viewport.cell());
        this.stage = stage;
        this.ownTrack = stage.track().shortenedBy(columns);
        this.lanes = PartyStage.from(viewport.columns() - columns, visitors, viewport);
    }

    public static int columnsFor(List<Figures> visitors, CellSize cell) {
        return visitors.stream()
                .mapToInt(figures -> Math.max(MIN_LANE_COLUMNS, Track.pictureColumns(figures, cell)))
                .sum();
    }

    /** The pet comes first, and then the visitors from left to right. */
    @Override
    public Track track(int creature) {
        return creature == 0 ? ownTrack : lanes.track(creature - 1);
    }

    @Override
    public Scene backdrop(Face face, Caption caption) {
        Scene own = stage.backdrop(face, caption);
        List<Text> texts = new ArrayList<>(own.texts());
        texts.addAll(lanes.labelsOf(caption));
        return new Scene(own.rows(), own.pictures(), texts);
    }

    @Override
    public TextBox roomForAside(Caption caption) {
        return stage.roomForAside(caption);
    }
}
