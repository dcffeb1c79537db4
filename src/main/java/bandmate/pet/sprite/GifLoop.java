package bandmate.pet.sprite;

import bandmate.pet.model.Clip;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** A pet that is one looping GIF. It stays in place, sleeps by slowing down, and hops by being lifted. */
public record GifLoop(SpriteFiles files, String file) implements SpriteSource {
    /**
     * The GIF's file name in the cache.
     */
    public static final String FILE = "loop.gif";

    private static final double SLEEP_SLOWDOWN = 4;

    @Override
    public Sprite load() {
        String name = files.describe(file);
        List<GifFrames.Still> stills =
                new ImageFile(files.require(file), name).read(gif -> GifFrames.compose(gif, name));
        List<Frame> frames = GroundPoint.onCommonGround(
                stills.stream().map(GifFrames.Still::pixels).toList(), name);
        double[] delays = stills.stream().mapToDouble(GifFrames.Still::delay).toArray();
        Map<Clip, Animation> animations = new EnumMap<>(Clip.class);
        animations.put(Clip.IDLE, new Animation(delays, List.of(frames)));
        animations.put(
                Clip.SLEEP,
                new Animation(
                        Arrays.stream(delays)
                                .map(delay -> delay * SLEEP_SLOWDOWN)
                                .toArray(),
                        List.of(frames)));
        animations.put(Clip.HOP, hop(frames.get(0).body()));
        return new Sprite(animations, 0, Set.of(), Map.of());
    }

    private static Animation hop(Cutout body) {
        int height = Math.max(2, body.pixels().height() / 6);
        List<Frame> frames = IntStream.of(0, height * 2 / 3, height, height * 2 / 3, 0)
                .mapToObj(lift -> new Frame(body.raised(lift)))
                .toList();
        return new Animation(new double[] {60, 70, 140, 70, 80}, List.of(frames));
    }
}
