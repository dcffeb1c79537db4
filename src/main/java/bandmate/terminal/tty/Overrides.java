package bandmate.terminal.tty;

import bandmate.terminal.scene.Glyphs;
import java.util.Optional;

/** The user's settings that override what we detect. */
public record Overrides(Optional<Protocol> protocol, Optional<Glyphs> glyphs) {
    public static final Overrides NONE = new Overrides(Optional.empty(), Optional.empty());
}
