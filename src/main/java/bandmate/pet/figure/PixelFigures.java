package bandmate.pet.figure;

import bandmate.pet.model.Emote;
import bandmate.pet.model.Pose;
import bandmate.pet.model.Prop;
import bandmate.pet.sprite.BodyPoints;
import bandmate.pet.sprite.Cutout;
import bandmate.pet.sprite.Frame;
import bandmate.pet.sprite.Reducer;
import bandmate.pet.sprite.Sprite;
import bandmate.terminal.image.Outline;
import bandmate.terminal.image.Pixels;
import bandmate.terminal.scene.Figure;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;

/** Figures for a terminal that shows pixels. */
final class PixelFigures implements Figures {
    static final int MIN_HEIGHT = 12;

    /** Most species stand about this tall. */
    private static final int TYPICAL_HEIGHT = 25;

    private static final double TARGET_FILL = 0.8;
    private static final double MIN_FILL = 0.605;
    private static final double MAX_FILL = 0.89;

    private static final int MIN_HEIGHT_FOR_FULL_EMOTES = 30;

    /** Clips can share a drawing and differ in scale, so the factor is part of the cache's key. */
    private record Reduction(Cutout art, double factor) {}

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
    private final Map<Reduction, Cutout> reduced = new HashMap<>();
    private final Map<Pixels, Pixels> outlined = new HashMap<>();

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
        boolean tiny = height < MIN_HEIGHT_FOR_FULL_EMOTES;
        icons = new Icons(tiny);
        iconZoom = typicalZoom(height);

        Extent bounds = measured.common();

        int emoteWidth =
                ((tiny ? Icons.TINY_WIDTH : Icons.WIDTH) + (sprite.restsTurned() ? Icons.PROP_OVERHANG : 0)) * iconZoom;
        int left = length(-bounds.left());
        int right = Math.max(length(bounds.right()), length(front.right()) + emoteWidth + iconZoom);
        width = Math.max(left + right, length(measured.widest() + 1));
        groundX = left + (width - left - right) / 2;
        // If the band is too short for both, the bottom of the shadow is cropped rather than the head.
        int belowGround = Math.min(length(bounds.bottom()), height - length(-standingTop));
        anchorY = height - Math.max(belowGround, length(measured.standing().bottom()));
    }

    /**
     * Scales by a whole number that suits a species of typical size, then clamps the result to a fraction of the band. So no species is tiny, and a taller species is never drawn shorter than a smaller one.
     */
    private static int standingHeight(int standing, int band) {
        long zoom = typicalZoom(band);
        double minimum = Math.ceil(MIN_FILL * band);
        return (int) Math.min(Math.ceil(MAX_FILL * band), Math.max(minimum, (double) (zoom * standing)));
    }

    private static int typicalZoom(int band) {
        return (int) Math.max(1, Math.round(TARGET_FILL * band / TYPICAL_HEIGHT));
    }

    /**
     * Converts a length in art pixels to screen pixels, rounding up.
     */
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
    public Landmarks landmarksOf(Pose pose) {
        return Landmarks.of(
                sprite.frames(pose.clip(), pose.facing()).get(pose.frame()),
                of(pose).layers().get(1));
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
        double clipScale = scaleFor(clip);
        List<Figure.Layer> layers = new ArrayList<>();
        layers.add(onGround(frame.shadow(), scale));
        Figure.Layer body = flattened(frame.body(), clip, clipScale).within(width, height);
        layers.add(body);
        if (key.prop() != Prop.NONE) {
            // The prop is behind the body, so that it never covers a face.
            layers.add(1, prop(key, frame, body, clipScale).within(width, height));
        }
        if (key.emote() != Emote.NONE) {
            Figure.Layer emote = besideHead(icons.of(key.emote()), clip, clipScale);
            layers.add((key.prop() == Prop.NONE ? emote : emote.moved(-width, 0)).within(width, height));
        }
        return new Figure(width, height, layers);
    }

    /** A held prop moves with the frame. */
    private Figure.Layer prop(Key key, Frame frame, Figure.Layer body, double factor) {
        Figure.Layer art = icon(icons.of(key.prop(), key.propFrame()));
        BodyPoints points = frame.points();
        IntUnaryOperator down =
                y -> body.y() + (int) Math.round((y - frame.body().top()) * factor);
        int besideBody = groundX + length(sprite.standing().body().right()) - iconZoom;
        int head = down.applyAsInt(points.headY());
        int hand = down.applyAsInt(points.handY());
        int lowest = groundY() - art.height();
        return switch (PropAnchor.of(key.prop())) {
            case ABOVE_HEAD -> art.moved(width, anchorY + (int) (standingTop * scale) - art.height() / 2);
            case MOUTH -> art.moved(besideBody, head - art.height() / 3);
            case HAND -> art.moved(besideBody, Math.min(lowest, hand - art.height() * 2 / 3));
            case GROUND -> art.moved(width, lowest);
        };
    }

    /**
     * A clip that is larger than the figure is scaled down to fit, and never cropped.
     */
    private double scaleFor(List<Frame> clip) {
        int tallest = 1;
        int widest = 1;
        for (Frame frame : clip) {
            widest = Math.max(widest, frame.body().pixels().width());
            tallest = Math.max(tallest, frame.body().pixels().height());
        }
        // Reducing can add a line at each end.
        double fitsAcross = widest * scale > width ? (width - 2.0) / widest : scale;
        return Math.min(fitsAcross, (scale < 1 || tallest > height ? height - 2.0 : height) / tallest);
    }

    private Figure.Layer onGround(Cutout art, double factor) {
        Cutout small = factor < 1
                ? reduced.computeIfAbsent(new Reduction(art, factor), fresh -> Reducer.reduce(art, factor, axis))
                : art;
        double zoom = Math.max(1, factor);
        Figure.Layer layer = Figure.Layer.scaled(outlined.computeIfAbsent(small.pixels(), Outline::lifted), 0, 0, zoom);
        return layer.moved(
                groundX + (int) Math.round(small.left() * zoom),
                anchorY + (int) Math.round(small.bottom() * zoom) - layer.height());
    }

    /**
     * Flattens a jump's arc, so that it fits in the space above the head.
     */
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
        return art.moved(0, lowered);
    }

    /**
     * Uses one position for the whole clip, so that the emote does not jitter with the frames.
     */
    private Figure.Layer besideHead(Pixels emote, List<Frame> clip, double factor) {
        Figure.Layer first = onGround(clip.get(0).body(), factor);
        Figure.Layer last = onGround(clip.get(clip.size() - 1).body(), factor);
        int x = Math.max(first.x() + first.width(), last.x() + last.width()) + iconZoom;
        return Figure.Layer.scaled(emote, x, Math.min(first.y(), last.y()) - emote.height() * iconZoom / 3, iconZoom);
    }
}
