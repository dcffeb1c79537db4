package bandmate.scene;

import bandmate.behaviour.Emote;
import bandmate.behaviour.Pose;
import bandmate.sprite.Cutout;
import bandmate.sprite.Frame;
import bandmate.sprite.Pixels;
import bandmate.sprite.Sprite;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Figures for a terminal that shows pixels. */
final class PixelFigures implements Figures {
    static final int LEAST_HEIGHT = 12;

    /** Most species stand about this tall. */
    private static final int USUAL_STANDING = 25;

    private static final double WANTED_FILL = 0.8;
    private static final double LEAST_FILL = 0.605;
    private static final double MOST_FILL = 0.89;
    private static final int LEAST_HEIGHT_FOR_FULL_EMOTES = 30;

    private final Sprite sprite;
    private final int height;
    private final int standingHeight;
    private final double scale;
    private final double axis;
    private final int standingTop;
    private final Emotes emotes;
    private final int emoteZoom;
    private final int width;
    private final int groundX;
    private final int groundY;
    private final Map<Key, Figure> figures = new HashMap<>();
    private final Map<Cutout, Cutout> reduced = new HashMap<>();

    PixelFigures(Sprite sprite, int height) {
        this.sprite = sprite;
        this.height = height;
        Measurements measured = Measurements.of(sprite);
        Cutout front = measured.front();
        int standing = Math.max(1, front.pixels().height());
        standingHeight = standingHeight(standing, height);
        scale = (double) standingHeight / standing;
        standingTop = measured.standing().top();
        axis = Symmetry.axisOf(front);
        boolean tiny = height < LEAST_HEIGHT_FOR_FULL_EMOTES;
        emotes = new Emotes(tiny);
        emoteZoom = Math.max(1, Math.round(height / 45f));

        Extent reach = measured.everyday();
        int emoteWidth = (tiny ? Emotes.TINY_WIDTH : Emotes.WIDTH) * emoteZoom;
        int left = length(-reach.left());
        int right = Math.max(length(reach.right()), length(front.right()) + emoteWidth + emoteZoom);
        width = Math.max(left + right, length(measured.widest() + 1));
        groundX = left + (width - left - right) / 2;
        // Where room is short, the head matters more than the front of the shadow.
        int underfoot = Math.min(length(reach.bottom()), height - length(-standingTop));
        groundY = height - Math.max(underfoot, length(measured.standing().bottom()));
    }

    /**
     * One whole number, which suits the usual size, enlarges as many species as it can. The rest are raised or held to a
     * share of the band, so none is a speck, and a taller one is never drawn shorter.
     */
    private static int standingHeight(int standing, int band) {
        long zoom = Math.max(1, Math.round(WANTED_FILL * band / USUAL_STANDING));
        double least = Math.ceil(LEAST_FILL * band);
        return (int) Math.min(Math.ceil(MOST_FILL * band), Math.max(least, (double) (zoom * standing)));
    }

    /** A length of art in the band's pixels, rounded up. */
    private int length(int art) {
        return (int) Math.ceil(art * scale - 1e-9);
    }

    @Override
    public int width() {
        return width;
    }

    @Override
    public int groundX() {
        return groundX;
    }

    @Override
    public int step() {
        return Math.max(1, (int) scale);
    }

    @Override
    public int standingHeight() {
        return standingHeight;
    }

    @Override
    public Figure of(Pose pose) {
        return figures.computeIfAbsent(Key.of(pose), this::compose);
    }

    private Figure compose(Key key) {
        List<Frame> clip = sprite.frames(key.clip(), key.facing());
        Frame frame = clip.get(key.frame());
        double fitting = scaleFor(clip);
        List<Figure.Layer> layers = new ArrayList<>();
        layers.add(onGround(frame.shadow(), scale));
        layers.add(flattened(frame.body(), clip, fitting).within(width, height));
        if (key.emote() != Emote.NONE) {
            layers.add(besideHead(emotes.art(key.emote()), clip, fitting).within(width, height));
        }
        return new Figure(width, height, layers);
    }

    /** A clip that is taller than the whole band is drawn a little smaller than the others, and never cropped. */
    private double scaleFor(List<Frame> clip) {
        int tallest = 1;
        for (Frame frame : clip) {
            tallest = Math.max(tallest, frame.body().pixels().height());
        }
        // Reducing can add a line at each end.
        return Math.min(scale, (scale < 1 || tallest > height ? height - 2.0 : height) / tallest);
    }

    private Figure.Layer onGround(Cutout art, double factor) {
        Cutout sized = factor < 1 ? reduced.computeIfAbsent(art, full -> Reducer.reduce(full, factor, axis)) : art;
        double zoom = Math.max(1, factor);
        Figure.Layer layer = Figure.Layer.scaled(sized.pixels(), 0, 0, zoom);
        return new Figure.Layer(
                sized.pixels(),
                groundX + (int) Math.round(sized.left() * zoom),
                groundY + (int) Math.round(sized.bottom() * zoom) - layer.height(),
                layer.width(),
                layer.height());
    }

    /** A leap keeps its arc, squeezed into the room above the head. */
    private Figure.Layer flattened(Cutout body, List<Frame> clip, double factor) {
        int highest = 0;
        for (Frame frame : clip) {
            highest = Math.min(highest, frame.body().top());
        }
        Figure.Layer art = onGround(body, factor);
        double overshoot = -highest * factor - groundY;
        int rise = standingTop - body.top();
        if (overshoot <= 0 || rise <= 0) {
            return art;
        }
        double airborne = Math.max(0, clip.get(0).body().bottom() - body.bottom()) * factor;
        int lowered = (int) Math.min(airborne, Math.ceil(overshoot * rise / (standingTop - highest)));
        return new Figure.Layer(art.art(), art.x(), art.y() + lowered, art.width(), art.height());
    }

    /** One spot for the whole clip, so that the emote does not jitter with the frames. */
    private Figure.Layer besideHead(Pixels emote, List<Frame> clip, double factor) {
        Figure.Layer first = onGround(clip.get(0).body(), factor);
        Figure.Layer last = onGround(clip.get(clip.size() - 1).body(), factor);
        int x = Math.max(first.x() + first.width(), last.x() + last.width()) + emoteZoom;
        return Figure.Layer.scaled(emote, x, Math.min(first.y(), last.y()) - emote.height() * emoteZoom / 3, emoteZoom);
    }
}
