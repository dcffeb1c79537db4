package bandmate.pet.catalog;

/**
 * The base URLs for downloading art, without trailing slashes.
 */
public record Servers(String sprites, String rawFiles, String gifs) {
    public static final String SPRITES = "https://spriteserver.pmdcollab.org";
    public static final String RAW_FILES = "https://raw.githubusercontent.com/PMDCollab/SpriteCollab/master";
    public static final String GIFS = "https://raw.githubusercontent.com/PokeAPI/sprites/"
            + "bd6095953ebee63a8b00599aa147270474c8806f/sprites/pokemon/versions";
}
