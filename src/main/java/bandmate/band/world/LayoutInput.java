package bandmate.band.world;

import bandmate.band.layout.EggPlace;
import bandmate.band.layout.Layout;
import bandmate.band.layout.PartyStage;
import bandmate.band.layout.Stage;
import bandmate.band.layout.VisitedStage;
import bandmate.pet.figure.Figures;
import bandmate.pet.sprite.Sprite;
import bandmate.terminal.scene.Viewport;
import java.util.List;
import java.util.Optional;

/**
 * What a layout is made from.
 *
 * @param sprites those of the creatures, and then those of the visitors
 * @param withCaption whether a party needs a caption
 * @param withAside whether a party should have one if it still fits
 */
record LayoutInput(
        List<Creature> creatures,
        List<Creature> visitors,
        List<Sprite> sprites,
        Viewport viewport,
        boolean withPortrait,
        boolean withCaption,
        boolean withAside,
        Optional<BandEgg.Need> egg) {
    private boolean isParty() {
        return creatures.size() > 1;
    }

    LayoutInput makingRoomForAside() {
        return new LayoutInput(creatures, visitors, sprites, viewport, withPortrait, withCaption, true, egg);
    }

    /** Empty if the egg would cost the band a creature or a visitor, or the caption its place. */
    Optional<EggPlace> eggPlace(PartySpace space) {
        if (egg.isEmpty()) {
            return Optional.empty();
        }
        int rows = viewport.rows() - (isParty() ? 1 : 0);
        Optional<Figures> first = Figures.of(sprites.get(0), viewport.cell(), rows);
        Optional<Sprite> hatchling = egg.get().hatchling();
        Optional<EggPlace> place = hatchling.isPresent()
                ? Figures.of(hatchling.get(), viewport.cell(), rows)
                        .map(figures -> EggPlace.forHatching(figures, viewport, rows))
                : first.map(figures -> EggPlace.beside(figures, viewport, rows));
        return place.filter(wanted -> {
            Viewport rest = viewport.narrowedBy(wanted.columns());
            return isParty()
                    ? partyFits(space, rest, withCaption)
                    : first.isPresent()
                            && Stage.fitsBeside(first.get(), rest)
                            && (visitors.isEmpty()
                                    || space.fitAsVisitors(
                                            sprites.subList(1, sprites.size()),
                                            space.stageFor(sprites.get(0), rest, withPortrait)));
        });
    }

    private boolean partyFits(PartySpace space, Viewport room, boolean captioned) {
        return PartyStage.fit(
                space.entrantsOf(creatures).stream()
                        .map(PartyStage.Entrant::figures)
                        .toList(),
                room,
                captioned);
    }

    Layout layout(PartySpace space, Optional<EggPlace> eggPlace) {
        Viewport room = viewport.narrowedBy(eggPlace.map(EggPlace::columns).orElse(0));
        if (isParty()) {
            return new PartyStage(
                    space.entrantsOf(creatures), room, withCaption || (withAside && partyFits(space, room, true)));
        }
        Stage stage = space.stageFor(sprites.get(0), room, withPortrait);
        return visitors.isEmpty() ? stage : new VisitedStage(stage, space.entrantsOf(visitors), room);
    }
}
