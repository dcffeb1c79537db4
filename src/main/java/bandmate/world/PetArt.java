package bandmate.world;

import bandmate.catalog.Listing;
import bandmate.sprite.Sprite;

/** A pet's art, ready to draw. */
public record PetArt(Listing listing, Sprite sprite) {}
