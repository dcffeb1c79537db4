package bandmate.scene;

import bandmate.behaviour.Clip;
import bandmate.behaviour.Direction;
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

/** A sprite fitted to a band of one height: every pose becomes a figure of the same size, on the same ground point. */
public final class Figures {
    private record Key(Clip clip, Direction facing, int frame, Emote emote) {}

    private final Sprite sprite;
    private final int height;
    private final Scale scale;
    private final double axis;
    private final Extent standing;
    private final Emotes emotes;
    private final int emoteZoom;
    private final int width;
    private final int groundX;
    private final int groundY;
    private final Map<Key, Figure> figures = new HashMap<>();
    private final Map<Cutout, Cutout> reduced = new HashMap<>();

    public Figures(Sprite sprite, int height) {
        this.sprite = sprite;
        this.height = height;
        Measurements measured = Measurements.of(sprite);
        standing = measured.standing();
        scale = Scale.fitting(Math.max(1, standing.height()), height);
        boolean tiny = height < Scale.LEAST_ROOMY_BAND;
        emotes = new Emotes(tiny);
        emoteZoom = Math.max(1, Math.round(height / 45f));

        Extent reach = measured.everyday();
        int emoteWidth = (tiny ? Emotes.TINY_WIDTH : Emotes.WIDTH) * emoteZoom;
        Cutout front = measured.front();
        axis = Reducer.anchorFor(front, scale.ratio());
        int left = scale.length(-reach.left());
        int right = Math.max(scale.length(reach.right()), scale.length(front.right()) + emoteWidth + emoteZoom);
        width = Math.max(left + right, scale.length(measured.widest() + 1));
        groundX = left + (width - left - right) / 2;
        // Where room is short, the head matters more than the front of the shadow.
        int underfoot = Math.min(scale.length(reach.bottom()), height - scale.length(-standing.top()));
        groundY = height - Math.max(underfoot, scale.length(standing.bottom()));
    }

    public int width() {
        return width;
    }

    /** The size of an art pixel, to which positions snap. */
    int zoom() {
        return scale.zoom();
    }

    int groundX() {
        return groundX;
    }

    public Figure of(Pose pose) {
        return figures.computeIfAbsent(new Key(pose.clip(), pose.facing(), pose.frame(), pose.emote()), this::compose);
    }

    private Figure compose(Key key) {
        List<Frame> frames = sprite.frames(key.clip(), key.facing());
        Frame frame = frames.get(key.frame());
        Cutout shadow = sized(frame.shadow());
        List<Figure.Layer> layers = new ArrayList<>();
        layers.add(new Figure.Layer(
                shadow.pixels(), zoom(), groundX + shadow.left() * zoom(), groundY + shadow.top() * zoom()));
        Cutout body = flattened(frame.body(), frames);
        layers.add(layerWithin(body.pixels(), zoom(), groundX + body.left() * zoom(), groundY + body.top() * zoom()));
        if (key.emote() != Emote.NONE) {
            layers.add(besideHead(emotes.art(key.emote()), frames));
        }
        return new Figure(width, height, layers);
    }

    /** A pose that is taller than the whole band is shrunk a little more than the others, and never cropped. */
    private Cutout sized(Cutout art) {
        return reduced.computeIfAbsent(art, full -> {
            Cutout fitted = Reducer.reduce(full, scale.ratio(), axis);
            for (double ratio = scale.ratio(); fitted.pixels().height() * zoom() > height; ) {
                ratio *= 0.96;
                fitted = Reducer.reduce(full, ratio, axis);
            }
            return fitted;
        });
    }

    /** A leap keeps its arc, squeezed into the room above the head. */
    private Cutout flattened(Cutout body, List<Frame> clip) {
        int highest = 0;
        for (Frame frame : clip) {
            highest = Math.min(highest, frame.body().top());
        }
        Cutout art = sized(body);
        double overshoot = -highest * scale.ratio() - (double) groundY / zoom();
        int rise = standing.top() - body.top();
        if (overshoot <= 0 || rise <= 0) {
            return art;
        }
        int airborne = Math.max(0, sized(clip.get(0).body()).bottom() - art.bottom());
        return art.raised(-Math.min(airborne, (int) Math.ceil(overshoot * rise / (standing.top() - highest))));
    }

    /** One spot for the whole clip, so that the emote does not jitter with the frames. */
    private Figure.Layer besideHead(Pixels emote, List<Frame> clip) {
        Cutout body = sized(clip.get(0).body());
        Cutout last = sized(clip.get(clip.size() - 1).body());
        int x = groundX + Math.max(body.right(), last.right()) * zoom() + emoteZoom;
        int y = groundY + Math.min(body.top(), last.top()) * zoom() - emote.height() * emoteZoom / 3;
        return layerWithin(emote, emoteZoom, x, y);
    }

    private Figure.Layer layerWithin(Pixels art, int zoom, int x, int y) {
        return new Figure.Layer(
                art,
                zoom,
                Math.max(0, Math.min(width - art.width() * zoom, x)),
                Math.max(0, Math.min(height - art.height() * zoom, y)));
    }
}
