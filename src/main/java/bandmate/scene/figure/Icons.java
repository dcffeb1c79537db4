package bandmate.scene.figure;

import bandmate.behaviour.CompanionPose;
import bandmate.behaviour.Emote;
import bandmate.behaviour.Prop;
import bandmate.sprite.ImageFile;
import bandmate.sprite.Pixels;
import bandmate.sprite.SpriteFiles;
import bandmate.text.Words;
import java.util.HashMap;
import java.util.Map;

/**
 * Our own small art: emotes, props and companions. Each is read from the jar on first use.
 */
public final class Icons {
    /**
     * The width reserved beside the head. Every emote fits in it, and a wider prop overlaps the body.
     */
    static final int WIDTH = 11;

    public static final int TINY_WIDTH = 5;

    private final SpriteFiles files = SpriteFiles.inJar("bandmate/scene/icons");
    private final Map<String, Pixels> loaded = new HashMap<>();
    private final boolean tiny;

    public Icons(boolean tiny) {
        this.tiny = tiny;
    }

    public Pixels of(Emote emote) {
        return named(Words.of(emote));
    }

    public Pixels of(Prop prop, int frame) {
        return named(Words.of(prop) + "-" + frame);
    }

    /**
     * Gives each slot its own colour, by permuting the RGB channels.
     */
    public Pixels of(CompanionPose pose) {
        int first = pose.slot() % 3;
        int second = (first + 1 + pose.slot() / 3) % 3;
        return named("companion-" + Words.of(pose.look()) + "-" + pose.frame())
                .recoloured(colour -> (colour & 0xFF000000)
                        | channel(colour, first) << 16
                        | channel(colour, second) << 8
                        | channel(colour, 3 - first - second));
    }

    private static int channel(int colour, int index) {
        return colour >> (16 - 8 * index) & 0xFF;
    }

    private Pixels named(String name) {
        return loaded.computeIfAbsent(name, wanted -> {
            String file = wanted + (tiny ? "-tiny.png" : ".png");
            return Pixels.of(new ImageFile(files.find(file).orElseThrow(), file).whole());
        });
    }
}
