package bandmate.scene;

import bandmate.behaviour.Emote;
import bandmate.sprite.ImageFile;
import bandmate.sprite.Pixels;
import bandmate.sprite.SpriteFiles;
import bandmate.text.Words;
import java.util.EnumMap;
import java.util.Map;

/** The emotes' art, read from the jar when first wanted. */
final class Emotes {
    /** No emote is wider, so this much room is kept beside the head. */
    static final int WIDTH = 11;

    static final int TINY_WIDTH = 5;

    private final SpriteFiles files = SpriteFiles.inJar("bandmate/scene/emotes");
    private final Map<Emote, Pixels> loaded = new EnumMap<>(Emote.class);
    private final boolean tiny;

    Emotes(boolean tiny) {
        this.tiny = tiny;
    }

    Pixels art(Emote emote) {
        return loaded.computeIfAbsent(emote, wanted -> {
            String file = Words.of(wanted) + (tiny ? "-tiny.png" : ".png");
            return Pixels.of(new ImageFile(files.find(file).orElseThrow(), file).whole());
        });
    }
}
