package bandmate.pet.sprite;

import static java.util.Objects.requireNonNull;

import bandmate.base.Problem;
import bandmate.pet.model.Clip;
import bandmate.pet.model.Direction;
import bandmate.pet.model.Repertoire;
import bandmate.pet.model.Timing;
import bandmate.terminal.image.Pixels;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A pet in SpriteCollab's format: an index, and three sheets for each clip. */
final class CollabSheets implements SpriteSource {

    private final SpriteFiles files;
    private @Nullable AnimData index;

    CollabSheets(SpriteFiles files) {
        this.files = files;
    }

    @Override
    public SpriteFiles files() {
        return files;
    }

    /**
     * Parsed on first use, because a band that finds the decoded art in its cache never needs the index.
     */
    private AnimData data() {
        index = index == null ? AnimData.parse(files.require(AnimData.FILE), files.describe(AnimData.FILE)) : index;
        return index;
    }

    @Override
    public Repertoire repertoire() {
        Map<Clip, Timing> timings = new EnumMap<>(Clip.class);
        data().entries()
                .forEach((clip, entry) -> timings.put(
                        clip, new Timing(entry.delays(), clip.facesAround() || clip.isAimed(), entry.hitFrame(), 0)));
        timings.put(Clip.ROTATE, new Timing(new double[] {1}, true));
        return new Repertoire(timings, data().idleFrameWidth(), data().drawnFromBehind());
    }

    @Override
    public Sprite load() {
        Map<Clip, Animation> animations = new EnumMap<>(Clip.class);

        Optional<Animation> idle = cut(Clip.IDLE, Direction.DOWN);
        Direction view = idle.map(RestingView::of).orElse(Direction.DOWN);
        for (Clip clip : data().entries().keySet()) {
            Optional<Animation> cut = clip == Clip.IDLE ? idle : cut(clip, view);
            cut.ifPresent(found -> animations.put(clip, found));
            Sprite.requireWithinLimit(animations.values(), files.where());
        }
        if (!animations.containsKey(Clip.IDLE)) {
            throw new Problem(files.describe("Idle-Anim.png") + " is blank");
        }
        Animation rotate = animations.remove(Clip.ROTATE);
        Animation turning = rotate != null && isRegular(rotate) ? rotate : animations.get(Clip.WALK);
        if (turning != null) {
            animations.put(
                    Clip.ROTATE,
                    Animation.turn(direction -> turning.facing(direction).get(0)));
        }
        animations.replaceAll((clip, animation) -> animation.withFront(view));
        return new Sprite(animations, data().idleFrameWidth(), data().drawnFromBehind(), Portraits.read(files));
    }

    private Optional<Animation> cut(Clip clip, Direction view) {
        AnimData.Entry entry = requireNonNull(data().entries().get(clip));
        if (clip.isSignature() && files.find(entry.bodyFile()).isEmpty()) {
            // A download by an earlier release has the index, but none of these sheets.
            return Optional.empty();
        }
        // Two frames are enough to check whether Rotate is regular, and only the first is kept.
        CollabSheet sheet =
                new CollabSheet(files, clip == Clip.ROTATE ? entry.firstFrames(2) : entry, data().shadowSize());
        if (clip.isAimed()) {
            return sheet.aimedRows(clip.isSignature() ? Direction.DOWN_RIGHT : view);
        }
        return clip.facesAround() ? sheet.allRows() : sheet.oneRow(view);
    }

    /**
     * Checks that row d, frame i faces direction d − i, as the format specifies. If so, every frame repeats the first frame of some row, so only the first frames need to be kept.
     */
    private static boolean isRegular(Animation rotate) {
        if (rotate.rows().size() < 8 || rotate.delays().length < 2) {
            return false;
        }
        for (Direction direction : Direction.values()) {
            Pixels second = rotate.facing(direction).get(1).body().pixels();
            Pixels expected = rotate.facing(Direction.ofRow(direction.row() - 1))
                    .get(0)
                    .body()
                    .pixels();
            if (!second.equals(expected)) {
                return false;
            }
        }
        return true;
    }
}
