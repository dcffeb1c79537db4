package bandmate.terminal.scene;

import bandmate.terminal.image.Enlarger;
import bandmate.terminal.image.Pixels;
import java.util.ArrayList;
import java.util.List;

/** The pet in one pose, with its shadow, prop and emote, as layers that become pixels only when a picture is encoded. */
public record Figure(int width, int height, List<Layer> layers) {
    /** Art stretched to a size, with its top left corner at x, y. */
    public record Layer(Pixels art, int x, int y, int width, int height) {
        public Layer(Pixels art, int x, int y) {
            this(art, x, y, art.width(), art.height());
        }

        public static Layer scaled(Pixels art, int x, int y, double scale) {
            return new Layer(art, x, y, (int) Math.round(art.width() * scale), (int) Math.round(art.height() * scale));
        }

        public Layer moved(int right, int down) {
            return new Layer(art, x + right, y + down, width, height);
        }

        /**
         * Moves the layer the shortest distance that brings it inside a figure of this size.
         */
        public Layer within(int figureWidth, int figureHeight) {
            return new Layer(
                    art,
                    Math.max(0, Math.min(figureWidth - width, x)),
                    Math.max(0, Math.min(figureHeight - height, y)),
                    width,
                    height);
        }
    }

    /**
     * Draws the figure on a transparent image of this size, {@code offset} pixels to the right. Later layers cover earlier ones.
     */
    public Pixels render(int pictureWidth, int pictureHeight, int offset) {
        int[] argb = new int[pictureWidth * pictureHeight];
        for (Layer layer : layers) {
            Enlarger art = new Enlarger(layer.art(), layer.width(), layer.height());
            int left = layer.x() + offset;
            int right = Math.min(pictureWidth, left + layer.width());
            int bottom = Math.min(pictureHeight, layer.y() + layer.height());
            for (int y = Math.max(0, layer.y()); y < bottom; y++) {
                for (int x = Math.max(0, left); x < right; x++) {
                    int colour = art.at(x - left, y - layer.y());
                    if (colour != 0) {
                        argb[y * pictureWidth + x] = colour;
                    }
                }
            }
        }
        return new Pixels(pictureWidth, pictureHeight, argb);
    }

    public Pixels render() {
        return render(width, height, 0);
    }

    /** Adds a layer on top. */
    public Figure with(Layer layer) {
        List<Layer> more = new ArrayList<>(layers);
        more.add(layer);
        return new Figure(width, height, more);
    }

    /**
     * Moves the figure up, which crops its top.
     */
    public Figure raised(int rise) {
        List<Layer> moved = new ArrayList<>();
        layers.forEach(layer -> moved.add(layer.moved(0, -rise)));
        return new Figure(width, height, moved);
    }
}
