package bandmate.pet.sprite;

import bandmate.pet.model.Clip;
import java.util.Optional;

/** A pet that is one image file. An animation loops in place, a still picture hops about, and a Codex pet's sheet is read as such. */
public record OnePicture(SpriteFiles files, String file) implements SpriteSource {
    /** The name of a downloaded GIF in the cache. */
    public static final String CACHED_GIF = "loop.gif";

    static boolean isImage(String name) {
        return name.matches("(?is).*\\.(gif|webp|a?png|jpe?g)");
    }

    @Override
    public Sprite load() {
        String name = files.describe(file);
        Loop loop = Loop.read(files.require(file), name);
        try {
            SpriteBuilder sprite = new SpriteBuilder(name).with(Clip.IDLE, loop.toAnimation(name));
            return (loop.frames().size() == 1 ? sprite.hopping() : sprite).build();
        } catch (StillPicture.IsSheet sheet) {
            if (!CodexGrid.hasShapeOfSheet(
                    loop.frames().get(0).width(), loop.frames().get(0).height())) {
                throw sheet;
            }
            return new CodexPet(files, Optional.of(file)).load();
        }
    }
}
