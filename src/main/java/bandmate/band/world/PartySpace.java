package bandmate.band.world;

import bandmate.band.layout.PartyStage;
import bandmate.pet.figure.Figures;
import bandmate.pet.sprite.Sprite;
import bandmate.terminal.scene.Viewport;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The space that a party has, and its sprites at that size, which creatures of one kind share. */
final class PartySpace implements Party.Space {
    private final Map<Sprite, Optional<Figures>> figures = new HashMap<>();
    private Optional<Viewport> viewport = Optional.empty();

    /** A hidden band keeps the party that it had. */
    void resize(Optional<Viewport> latest, boolean holdsParty) {
        Optional<Viewport> next = holdsParty ? latest.or(() -> viewport) : Optional.empty();
        if (!next.map(Viewport::cell).equals(viewport.map(Viewport::cell))
                || !next.map(Viewport::rows).equals(viewport.map(Viewport::rows))
                || !next.map(Viewport::caption).equals(viewport.map(Viewport::caption))) {
            figures.clear();
        }
        viewport = next;
    }

    @Override
    public boolean fits(List<Sprite> sprites, boolean withCaption) {
        if (viewport.isEmpty()) {
            return false;
        }
        List<Figures> fitted = new ArrayList<>();
        sprites.forEach(sprite -> figuresOf(sprite).ifPresent(fitted::add));
        return fitted.size() == sprites.size() && PartyStage.fit(fitted, viewport.get(), withCaption);
    }

    private Optional<Figures> figuresOf(Sprite sprite) {
        return figures.computeIfAbsent(sprite, fresh -> PartyStage.figuresOf(fresh, viewport.orElseThrow()));
    }

    PartyStage.Entrant entrantOf(Creature creature) {
        return new PartyStage.Entrant(
                creature.pictureId(), figuresOf(creature.sprite()).orElseThrow());
    }

    void keepOnly(List<Sprite> sprites) {
        figures.keySet().retainAll(sprites);
    }
}
