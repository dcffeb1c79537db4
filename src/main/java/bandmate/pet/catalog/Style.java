package bandmate.pet.catalog;

/** Which game's art a Pokémon is drawn from. */
public enum Style {
    SKY,
    CRYSTAL
}
