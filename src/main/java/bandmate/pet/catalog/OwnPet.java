package bandmate.pet.catalog;

import bandmate.base.Problem;
import bandmate.base.Words;
import bandmate.pet.sprite.SpriteFiles;
import bandmate.pet.sprite.SpriteSource;
import java.util.Optional;

/**
 * The built-in pets, whose art is in the jar and needs no network.
 */
public enum OwnPet {
    PLINK("Plink"),
    GLOCKADILLO("Glockadillo");

    private final String title;

    OwnPet(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    /**
     * A built-in pet has only one style, so the style setting is ignored.
     */
    public Listing listing(Variant variant) {
        if (variant.female() || variant.form() > 0) {
            throw new Problem("there is no art for " + variant.describe(title) + variant.advice());
        }
        String folder = Words.of(this) + variant.folderSuffix();
        SpriteFiles files = SpriteFiles.inJar("sprites-cache/" + folder);
        return new Listing(
                folder,
                title,
                Words.of(this).hashCode(),
                new PetRequest(Words.of(this), variant, Style.SKY),
                Optional.empty(),
                () -> SpriteSource.in(files),
                () -> Credits.read(files));
    }
}
