package bandmate.scene;

import bandmate.behaviour.Emotion;

/** Divides a viewport among the band's words and a track for each creature. */
public sealed interface Layout permits Stage, PartyStage {
    Track track(int creature);

    /** All but the creatures. The emotion is the first one's. */
    Scene backdrop(Emotion emotion, Caption caption);
}
