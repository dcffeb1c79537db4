package bandmate.scene.figure;

import bandmate.behaviour.Emote;
import bandmate.behaviour.Pose;
import bandmate.behaviour.Prop;
import bandmate.image.Reducer;
import bandmate.sprite.BodyPoints;
import bandmate.sprite.Cutout;
import bandmate.sprite.Frame;
import bandmate.sprite.Pixels;
import bandmate.sprite.Sprite;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;

/** Figures for a terminal that shows pixels. */
final class PixelFigures implements Figures {
    static final int LEAST_HEIGHT = 12;

    /** Most species stand about this tall. */
    private static final int USUAL_STANDING = 25;

    private static final double WANTED_FILL = 0.8;
    private static final double LEAST_FILL = 0.605;
    private static final double MOST_FILL = 0.89;

    /** About how far a face reaches from its middle, as a share of the pet's height. */
    private static final double FACE_SHARE = 0.25;

    private static final int LEAST_HEIGHT_FOR_FULL_EMOTES = 30;

    private final Sprite sprite;
    private final int height;
    private final int standingHeight;
    private final double scale;
    private final double axis;
    private final int standingTop;
    private final Icons icons;
    private final int iconZoom;
    private final int width;
    private final int groundX;
    private final int anchorY;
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
        icons = new Icons(tiny);
        iconZoom = usualZoom(height);

        Extent reach = measured.everyday();
        int emoteWidth = (tiny ? Icons.TINY_WIDTH : Icons.WIDTH) * iconZoom;
        int left = length(-reach.left());
        int right = Math.max(length(reach.right()), length(front.right()) + emoteWidth + iconZoom);
        width = Math.max(left + right, length(measured.widest() + 1));
        groundX = left + (width - left - right) / 2;
        // Where room is short, the head matters more than the front of the shadow.
        int underfoot = Math.min(length(reach.bottom()), height - length(-standingTop));
        anchorY = height - Math.max(underfoot, length(measured.standing().bottom()));
    }

    /**
     * One whole number, which suits the usual size, enlarges as many species as it can. The rest are raised or held to a
     * share of the band, so none is a speck, and a taller one is never drawn shorter.
     */
    private static int standingHeight(int standing, int band) {
        long zoom = usualZoom(band);
        double least = Math.ceil(LEAST_FILL * band);
        return (int) Math.min(Math.ceil(MOST_FILL * band), Math.max(least, (double) (zoom * standing)));
    }

    private static int usualZoom(int band) {
        return (int) Math.max(1, Math.round(WANTED_FILL * band / USUAL_STANDING));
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

    @Override
    public int groundY() {
        return Math.min(height, anchorY + 2 * iconZoom);
    }

    @Override
    public Icons icons() {
        return icons;
    }

    @Override
    public Figure.Layer icon(Pixels art) {
        return Figure.Layer.scaled(art, 0, 0, iconZoom);
    }

    private Figure compose(Key key) {
        List<Frame> clip = sprite.frames(key.clip(), key.facing());
        Frame frame = clip.get(key.frame());
        double fitting = scaleFor(clip);
        List<Figure.Layer> layers = new ArrayList<>();
        layers.add(onGround(frame.shadow(), scale));
        Figure.Layer body = flattened(frame.body(), clip, fitting).within(width, height);
        layers.add(body);
        if (key.prop() != Prop.NONE) {
            layers.add(prop(key, frame, body, fitting).within(width, height));
        }
        if (key.emote() != Emote.NONE) {
            Figure.Layer emote = besideHead(icons.of(key.emote()), clip, fitting);
            layers.add((key.prop() == Prop.NONE ? emote : emote.moved(-width, 0)).within(width, height));
        }
        return new Figure(width, height, layers);
    }

    /** What is held moves with the frame. On four legs the hands are under the chin, so it is kept clear of the face. */
    private Figure.Layer prop(Key key, Frame frame, Figure.Layer body, double factor) {
        Figure.Layer art = icon(icons.of(key.prop(), key.propFrame()));
        BodyPoints points = frame.points();
        IntUnaryOperator across =
                x -> body.x() + (int) Math.round((x - frame.body().left()) * factor);
        IntUnaryOperator down =
                y -> body.y() + (int) Math.round((y - frame.body().top()) * factor);
        int besideFace = across.applyAsInt(points.headX()) + (int) (FACE_SHARE * standingHeight);
        int head = down.applyAsInt(points.headY());
        int hand = down.applyAsInt(points.handY());
        int lowest = groundY() - art.height();
        return switch (Grip.of(key.prop())) {
            case ABOVE_HEAD -> art.moved(width, anchorY + (int) (standingTop * scale) - art.height() / 2);
            case MOUTH -> art.moved(besideFace, head - art.height() / 3);
            case BOTH_HANDS ->
                art.moved(
                        across.applyAsInt((points.leftHandX() + points.rightHandX()) / 2) - art.width() / 2,
                        Math.min(
                                lowest,
                                Math.max(head + (int) (FACE_SHARE * standingHeight / 2), hand - art.height() / 2)));
            case HAND ->
                art.moved(
                        Math.max(besideFace, across.applyAsInt(points.rightHandX()) - iconZoom),
                        Math.min(lowest, hand - art.height() * 2 / 3));
            case GROUND -> art.moved(width, lowest);
        };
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
                anchorY + (int) Math.round(sized.bottom() * zoom) - layer.height(),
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
        double overshoot = -highest * factor - anchorY;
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
        int x = Math.max(first.x() + first.width(), last.x() + last.width()) + iconZoom;
        return Figure.Layer.scaled(emote, x, Math.min(first.y(), last.y()) - emote.height() * iconZoom / 3, iconZoom);
    }
}
