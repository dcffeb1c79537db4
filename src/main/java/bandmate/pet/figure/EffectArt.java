package bandmate.pet.figure;

import bandmate.pet.model.Direction;
import bandmate.pet.model.Effect;
import bandmate.terminal.scene.Figure;
import java.util.ArrayList;
import java.util.List;

/** Draws a move's effect from the particles of its type. Every particle moves steadily, and none blinks. */
public final class EffectArt {
    /** How far a shot flies if it has room, in the pixels of an icon. */
    private static final int REACH = 52;

    private static final int FLIGHT_FRAMES = 6;
    private static final int[] SHOT_WAVE = {0, -1, 1, 0};

    private final Figures figures;
    private final Figure.Layer small;
    private final Figure.Layer large;
    private final Landmarks landmarks;
    private final Effect effect;
    private final int forward;
    private final int across;
    private final int down;

    public EffectArt(Figures figures, Effect effect) {
        this.figures = figures;
        this.effect = effect;
        this.small = figures.icon(figures.icons().particle(effect.move().type(), false));
        this.large = figures.icon(figures.icons().particle(effect.move().type(), true));
        this.landmarks = figures.landmarksOf(effect.hit());
        this.forward = effect.side() == Direction.LEFT ? -1 : 1;
        this.across = small.width() / small.art().width();
        this.down = small.height() / small.art().height();
    }

    /** The layers are placed on the pet's figure, and may lie beyond it: from the x {@code left} up to {@code right}. */
    public List<Figure.Layer> layersAt(int frame, int left, int right) {
        List<Figure.Layer> layers =
                switch (effect.move().form()) {
                    case SHOT -> shot(frame, forward < 0 ? left : right);
                    case BLOW -> blow(frame);
                    case AURA -> aura(frame);
                    case NOTHING -> List.of();
                };
        return layers.stream()
                .map(layer -> layer.moved(-left, 0)
                        .within(right - left, figures.groundY())
                        .moved(left, 0))
                .toList();
    }

    /** Particles leave the mouth one after another, grow as they fly, and shrink at the end. */
    private List<Figure.Layer> shot(int frame, int edge) {
        int start = landmarks.headX() + forward * (small.width() + 2 * across);
        int distance = Math.min(REACH * across, Math.abs(edge - start) - large.width() / 2);
        List<Figure.Layer> layers = new ArrayList<>();
        for (int particle = 0; particle < SHOT_WAVE.length; particle++) {
            int age = frame - particle * 3 / 2;
            if (age >= 0 && age <= FLIGHT_FRAMES) {
                Figure.Layer art = age == 0 || age == FLIGHT_FRAMES ? small : large;
                layers.add(centred(
                        art,
                        start + forward * distance * age / FLIGHT_FRAMES,
                        landmarks.headY() + SHOT_WAVE[particle] * age * large.height() / 12));
            }
        }
        return layers;
    }

    /** A star appears at the hand, and particles burst from it. */
    private List<Figure.Layer> blow(int frame) {
        Figure.Layer body = landmarks.body();
        int x = (forward < 0 ? body.x() : body.x() + body.width()) + forward * large.width() / 2;
        int y = (landmarks.headY() + landmarks.handY()) / 2;
        List<Figure.Layer> layers = new ArrayList<>();
        if (frame < 2) {
            layers.add(centred(figures.icon(figures.icons().particle("impact", true)), x, y));
        } else if (frame < 8) {
            int spread = frame * large.width() / 6;
            Figure.Layer art = frame < 6 ? large : small;
            layers.add(centred(art, x + forward * spread * 3 / 2, y));
            layers.add(centred(art, x + forward * spread / 2, y - spread * down / across));
            layers.add(centred(small, x + forward * spread / 2, y + spread * down / across));
        }
        return layers;
    }

    /** Particles rise at each side in turn. */
    private List<Figure.Layer> aura(int frame) {
        Figure.Layer body = landmarks.body();
        List<Figure.Layer> layers = new ArrayList<>();
        for (int particle = 0; particle < 4; particle++) {
            int age = frame - particle * 3 / 2;
            if (age >= 0 && age <= FLIGHT_FRAMES) {
                int x = particle % 2 == 0 ? body.x() - small.width() / 2 : body.x() + body.width() + small.width() / 2;
                layers.add(centred(
                        particle < 2 && age > 0 && age < FLIGHT_FRAMES ? large : small,
                        x,
                        figures.groundY() - figures.standingHeight() * (age + 1) / (FLIGHT_FRAMES + 1)));
            }
        }
        return layers;
    }

    /** The position is rounded to the icon's own pixels, which in text are whole columns. */
    private Figure.Layer centred(Figure.Layer art, int x, int y) {
        return art.moved(
                Math.floorDiv(x - art.width() / 2, across) * across, Math.floorDiv(y - art.height() / 2, down) * down);
    }
}
