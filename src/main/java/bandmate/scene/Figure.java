package bandmate.scene;

import bandmate.sprite.Pixels;
import java.util.List;

/** The pet in one pose, with its shadow and emote, as layers that become pixels only when a picture is encoded. */
public record Figure(int width, int height, List<Layer> layers) {
    /** Art enlarged by a whole number, with its top left corner at x, y. */
    public record Layer(Pixels art, int zoom, int x, int y) {}

    /** Draws it on a clear picture of this size, moved right by {@code offset}. Later layers cover earlier ones. */
    public Pixels render(int pictureWidth, int pictureHeight, int offset) {
        int[] argb = new int[pictureWidth * pictureHeight];
        for (Layer layer : layers) {
            int zoom = layer.zoom();
            int left = layer.x() + offset;
            int right = Math.min(pictureWidth, left + layer.art().width() * zoom);
            int bottom = Math.min(pictureHeight, layer.y() + layer.art().height() * zoom);
            for (int y = Math.max(0, layer.y()); y < bottom; y++) {
                for (int x = Math.max(0, left); x < right; x++) {
                    int colour = layer.art().at((x - left) / zoom, (y - layer.y()) / zoom);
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
}
