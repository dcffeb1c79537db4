package bandmate.scene.layout;

import bandmate.behaviour.Emotion;
import bandmate.scene.Caption;
import bandmate.scene.Scene;

/** Divides a viewport among the band's words and a track for each creature. */
public sealed interface Layout permits Stage, PartyStage {
    Track track(int creature);

    /** All but the creatures. The emotion is the first one's. */
    Scene backdrop(Emotion emotion, Caption caption);
}
