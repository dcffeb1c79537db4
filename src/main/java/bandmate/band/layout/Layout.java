package bandmate.band.layout;

import bandmate.pet.model.Face;
import bandmate.terminal.scene.Scene;

/**
 * Divides a viewport between the band's text and a track for each creature.
 */
public sealed interface Layout permits Stage, PartyStage, VisitedStage {
    Track track(int creature);

    /**
     * The scene without its creatures. {@code face} is that of the first creature.
     */
    Scene backdrop(Face face, Caption caption);

    /** Where an aside would go, once the rest of this caption has its place. */
    TextBox roomForAside(Caption caption);
}
