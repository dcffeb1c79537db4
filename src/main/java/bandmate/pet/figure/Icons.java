package bandmate.pet.figure;

import bandmate.base.Words;
import bandmate.pet.model.CompanionPose;
import bandmate.pet.model.Emote;
import bandmate.pet.model.Prop;
import bandmate.pet.sprite.ImageFile;
import bandmate.pet.sprite.SpriteFiles;
import bandmate.terminal.image.Pixels;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Our own small art: emotes, props, companions, effects, the ball, the egg and the ribbon. Each is read from the jar on first use.
 */
public final class Icons {
    /**
     * The width reserved beside the head. Every emote fits in it, and a wider prop goes behind the body.
     */
    static final int WIDTH = 11;

    public static final int TINY_WIDTH = 5;

    /** How much wider a prop may be. Text art reserves this too, and so does a pet whose face is at its right edge. */
    public static final int PROP_OVERHANG = 2;

    /** The colour in the ribbon's drawing that each ribbon replaces by its own. */
    private static final int RIBBON_COLOUR = 0xFFF5455C;

    private static final SpriteFiles FILES = SpriteFiles.inJar("bandmate/pet/figure/icons");
    private static final Map<String, Pixels> LOADED = new ConcurrentHashMap<>();

    private final boolean tiny;

    public Icons(boolean tiny) {
        this.tiny = tiny;
    }

    public Pixels of(Emote emote) {
        return named(Words.of(emote));
    }

    /** A prop of a few pixels, which is smaller than a companion at the same scale. */
    public Pixels small(Prop prop) {
        return inFile(Words.of(prop) + "-small.png");
    }

    /** A piece of a move's effect. The small size has no outline, and is all that the tiny icons have. */
    public Pixels particle(String type, boolean isLarge) {
        return inFile("effect-" + type + (isLarge && !tiny ? ".png" : "-tiny.png"));
    }

    public Pixels ball(int frame) {
        return named("ball-" + frame);
    }

    public Pixels of(Egg look) {
        return named("egg-" + Words.of(look));
    }

    /** A rosette in this colour. */
    public Pixels ribbon(int colour) {
        return named("ribbon").recoloured(drawn -> drawn == RIBBON_COLOUR ? colour : drawn);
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
        return inFile(name + (tiny ? "-tiny.png" : ".png"));
    }

    private Pixels inFile(String name) {
        return LOADED.computeIfAbsent(
                name, file -> Pixels.of(new ImageFile(FILES.find(file).orElseThrow(), file).whole()));
    }
}
