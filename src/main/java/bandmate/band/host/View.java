package bandmate.band.host;

import bandmate.agent.model.Activity;
import bandmate.band.layout.Caption;
import bandmate.command.HostAction;
import bandmate.terminal.scene.Scene;
import java.util.List;
import java.util.Optional;

/**
 * What a host is to show now.
 *
 * @param scene empty while the band is hidden
 * @param caption what the scene's texts were chosen from, for a host that has no room for them
 * @param notices lines of plain text for the user, each of which is in one view only
 * @param blocks the same, for answers of several lines
 * @param actions the same, for the host to carry out
 * @param notifications the same, for the terminal to raise on the desktop
 * @param hidden whether the host is to remove the band, because bandmate is off or a pet in a pane has taken over
 * @param activity the highest among the agents that the band follows
 */
public record View(
        Optional<Scene> scene,
        Caption caption,
        List<String> notices,
        List<Block> blocks,
        List<HostAction> actions,
        List<String> notifications,
        boolean bell,
        boolean hidden,
        Activity activity) {}
