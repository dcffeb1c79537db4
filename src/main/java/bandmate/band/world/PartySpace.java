package bandmate.band.world;

import bandmate.band.layout.PartyStage;
import bandmate.band.layout.Stage;
import bandmate.band.layout.VisitedStage;
import bandmate.pet.figure.Figures;
import bandmate.pet.sprite.Sprite;
import bandmate.terminal.scene.Viewport;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The space that the creatures have, and the sprites at the size of a party or a visitor, which creatures of one kind share. */
final class PartySpace implements Party.Space {
    private final Map<Sprite, Optional<Figures>> figures = new HashMap<>();
    private Optional<Viewport> viewport = Optional.empty();
    private boolean holdsParty;
    private @Nullable Stage stage;
    private List<Object> stageInput = List.of();

    /** A hidden band keeps the party that it had. */
    void resize(Optional<Viewport> latest, boolean nowHoldsParty) {
        Optional<Viewport> next = latest.or(() -> viewport);
        if (!next.map(Viewport::cell).equals(viewport.map(Viewport::cell))
                || !next.map(Viewport::rows).equals(viewport.map(Viewport::rows))
                || !next.map(Viewport::caption).equals(viewport.map(Viewport::caption))) {
            figures.clear();
        }
        viewport = next;
        holdsParty = nowHoldsParty;
    }

    @Override
    public boolean fits(List<Sprite> sprites, boolean withCaption) {
        return holdsParty
                && figuresOf(sprites)
                        .filter(fitted -> PartyStage.fit(fitted, viewport.orElseThrow(), withCaption))
                        .isPresent();
    }

    boolean fitAsVisitors(List<Sprite> sprites, Stage stage) {
        return stage.freeColumns() > 0
                && figuresOf(sprites)
                        .filter(fitted -> VisitedStage.columnsFor(
                                        fitted, viewport.orElseThrow().cell())
                                <= stage.freeColumns())
                        .isPresent();
    }

    /** Empty unless all of them can be drawn. */
    private Optional<List<Figures>> figuresOf(List<Sprite> sprites) {
        return viewport.map(any -> sprites.stream()
                        .flatMap(sprite -> figuresOf(sprite).stream())
                        .toList())
                .filter(fitted -> fitted.size() == sprites.size());
    }

    private Optional<Figures> figuresOf(Sprite sprite) {
        return figures.computeIfAbsent(sprite, fresh -> PartyStage.figuresOf(fresh, viewport.orElseThrow()));
    }

    List<PartyStage.Entrant> entrantsOf(List<Creature> creatures) {
        return creatures.stream()
                .map(creature -> new PartyStage.Entrant(
                        creature.pictureId(), figuresOf(creature.sprite()).orElseThrow()))
                .toList();
    }

    /** The stage of a lone pet. The last one is kept, since making one measures the sprite and drops its figures. */
    Stage stageFor(Sprite sprite, Viewport room, boolean withPortrait) {
        List<Object> input = List.of(sprite, room, withPortrait);
        if (stage == null || !input.equals(stageInput)) {
            stage = new Stage(sprite, room, withPortrait);
            stageInput = input;
        }
        return stage;
    }

    void keepOnly(List<Sprite> sprites) {
        figures.keySet().retainAll(sprites);
    }
}
