package bandmate.terminal;

import bandmate.config.Setting;
import bandmate.config.Settings;
import bandmate.scene.Glyphs;
import bandmate.text.Words;
import java.util.Optional;

/** The user's settings that override what we detect. */
public record Overrides(Optional<Protocol> protocol, Optional<Glyphs> glyphs) {
    public static final Overrides NONE = new Overrides(Optional.empty(), Optional.empty());

    public static Overrides in(Settings settings) {
        return new Overrides(
                Words.find(Protocol.class, settings.get(Setting.PROTOCOL).name()),
                Words.find(Glyphs.class, settings.get(Setting.GLYPHS).name()));
    }
}
