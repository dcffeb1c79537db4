package bandmate.runtime;

import bandmate.scene.Scene;
import java.util.List;
import java.util.Optional;

/**
 * What a host is to show now.
 *
 * @param scene empty while the band is hidden
 * @param notices lines of plain text for the user, each of which is in one view only
 * @param watching whether the agent is busy, so that a perched pet must keep out of its text
 * @param replaced whether a pet in a pane of its own has taken over
 */
public record View(Optional<Scene> scene, List<String> notices, boolean bell, boolean replaced, boolean watching) {}
