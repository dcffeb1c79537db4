package bandmate.pet.figure;

import bandmate.pet.sprite.Cutout;
import java.util.List;

/** A box around the ground point, in art pixels: {@code top} and {@code left} are usually negative. */
public record Extent(int left, int top, int right, int bottom) {
    static Extent of(List<Cutout> cutouts) {
        int left = 0;
        int top = 0;
        int right = 0;
        int bottom = 0;
        for (Cutout cutout : cutouts) {
            left = Math.min(left, cutout.left());
            top = Math.min(top, cutout.top());
            right = Math.max(right, cutout.right());
            bottom = Math.max(bottom, cutout.bottom());
        }
        return new Extent(left, top, right, bottom);
    }
}
