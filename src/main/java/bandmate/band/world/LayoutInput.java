package bandmate.band.world;

import bandmate.band.layout.EggPlace;
import bandmate.band.layout.Layout;
import bandmate.band.layout.PartyStage;
import bandmate.band.layout.Stage;
import bandmate.pet.figure.Figures;
import bandmate.pet.sprite.Sprite;
import bandmate.terminal.scene.Viewport;
import java.util.List;
import java.util.Optional;

/**
 * What a layout is made from.
 *
 * @param withCaption whether a party needs a caption
 * @param withAside whether a party should have one if it still fits
 */
record LayoutInput(
        List<Creature> creatures,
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
        return new LayoutInput(creatures, sprites, viewport, withPortrait, withCaption, true, egg);
    }

    /** Empty if the egg would cost the band a creature, or the caption its place. */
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
                    : first.isPresent() && Stage.fitsBeside(first.get(), rest);
        });
    }

    private boolean partyFits(PartySpace space, Viewport room, boolean captioned) {
        return PartyStage.fit(
                creatures.stream()
                        .map(creature -> space.entrantOf(creature).figures())
                        .toList(),
                room,
                captioned);
    }

    Layout layout(PartySpace space, Optional<EggPlace> eggPlace) {
        Viewport room = viewport.narrowedBy(eggPlace.map(EggPlace::columns).orElse(0));
        return isParty()
                ? new PartyStage(
                        creatures.stream().map(space::entrantOf).toList(),
                        room,
                        withCaption || (withAside && partyFits(space, room, true)))
                : new Stage(sprites.get(0), room, withPortrait);
    }
}
