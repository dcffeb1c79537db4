package bandmate.sprite;

import bandmate.behaviour.Clip;
import bandmate.behaviour.Direction;
import java.util.EnumMap;
import java.util.Map;
import bandmate.Problem;
import bandmate.behaviour.Repertoire;
import bandmate.behaviour.Timing;

/** A pet in SpriteCollab's format: an index, and a pair of sheets for each clip. */
final class CollabSheets implements SpriteSource {
    private final SpriteFiles files;
    private final AnimData data;

    CollabSheets(SpriteFiles files) {
        this.files = files;
        this.data = AnimData.parse(files.require(AnimData.FILE), files.describe(AnimData.FILE));
    }

    @Override
    public Repertoire repertoire() {
        Map<Clip, Timing> timings = new EnumMap<>(Clip.class);
        data.entries().forEach((clip, entry) -> timings.put(clip, new Timing(entry.delays(), clip.facesAround())));
        timings.put(Clip.ROTATE, new Timing(new double[] {1}, true));
        return new Repertoire(timings, data.idleFrameWidth());
    }

    @Override
    public Sprite load() {
        Map<Clip, Animation> animations = new EnumMap<>(Clip.class);
        for (Map.Entry<Clip, AnimData.Entry> listed : data.entries().entrySet()) {
            Clip clip = listed.getKey();
            CollabSheet sheet = new CollabSheet(files, listed.getValue(), data.shadowSize());
            (clip.facesAround() ? sheet.allRows() : sheet.frontRow()).ifPresent(found -> animations.put(clip, found));
        }
        if (!animations.containsKey(Clip.IDLE)) {
            throw new Problem(files.describe("Idle-Anim.png") + " is blank");
        }
        Animation rotate = animations.remove(Clip.ROTATE);
        Animation turning = rotate != null && isRegular(rotate) ? rotate : animations.get(Clip.WALK);
        if (turning != null) {
            animations.put(Clip.ROTATE, Animation.turn(way -> turning.facing(way).get(0)));
        }
        return new Sprite(animations, data.idleFrameWidth(), Portraits.read(files));
    }

    /**
     * Whether row d, frame i faces direction d − i, as it should. Any turn then plays the same drawings as the rows'
     * first frames, so only those are kept.
     */
    private static boolean isRegular(Animation rotate) {
        if (rotate.rows().size() < 8 || rotate.delays().length < 8) {
            return false;
        }
        for (Direction way : Direction.values()) {
            Pixels second = rotate.facing(way).get(1).body().pixels();
            Pixels expected = rotate.facing(Direction.ofRow(way.row() - 1)).get(0).body().pixels();
            if (!second.equals(expected)) {
                return false;
            }
        }
        return true;
    }
}
