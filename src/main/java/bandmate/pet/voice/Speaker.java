package bandmate.pet.voice;

import bandmate.base.PlainText;
import bandmate.base.Words;
import bandmate.pet.Pet;
import bandmate.pet.model.Emotion;
import bandmate.pet.model.State;
import bandmate.pet.store.Card;
import bandmate.pet.store.Ribbon;
import bandmate.pet.store.SavedPet;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * The pet that a line is about.
 *
 * @param tags what is true of it now. lines.txt lists them all
 */
public record Speaker(String name, long days, int level, Set<String> tags) {
    public static final String ANNIVERSARY = "anniversary";

    private static final int LONGEST_NAME = 14;
    private static final int NEW_FOR_DAYS = 3;
    private static final int OLD_FRIEND_DAYS = 30;

    public static Speaker of(Card card, Pet pet, boolean inParty, boolean besideEgg) {
        SavedPet saved = card.saved();
        long days = saved.daysTogether(card.now());
        Set<String> tags = new HashSet<>();
        card.traits().inWords().forEach(trait -> tags.add(trait.replace(' ', '-')));
        card.listing().artKey().ifPresent(art -> tags.addAll(art.species().types()));
        tags.add(pet.state() == State.SLEEP ? "asleep" : pet.task().isPresent() ? "working" : "idle");
        pet.task().ifPresent(task -> tags.add(Words.of(task)));
        Map.of(
                        "annoyed",
                        pet.emotion() == Emotion.ANNOYED,
                        "new",
                        days < NEW_FOR_DAYS,
                        "old-friend",
                        days >= OLD_FRIEND_DAYS,
                        ANNIVERSARY,
                        Ribbon.isAnniversary(saved.adopted(), SavedPet.dayOf(card.now())),
                        "evolved",
                        saved.lineage().formerKind().isPresent(),
                        "hatched",
                        saved.lineage().hatched(),
                        "shiny",
                        card.listing().request().variant().shiny(),
                        "ribbon",
                        Ribbon.atLevel(card.level()).isPresent(),
                        "party",
                        inParty,
                        "egg",
                        besideEgg)
                .forEach((tag, isTrue) -> {
                    if (isTrue) {
                        tags.add(tag);
                    }
                });
        return new Speaker(PlainText.fit(saved.nameOr(card.listing().name()), LONGEST_NAME), days, card.level(), tags);
    }
}
