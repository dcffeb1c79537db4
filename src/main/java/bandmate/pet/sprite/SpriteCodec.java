package bandmate.pet.sprite;

import static java.util.Objects.requireNonNullElse;

import bandmate.pet.model.Clip;
import bandmate.pet.model.Face;
import bandmate.pet.model.Repertoire;
import bandmate.terminal.image.Pixels;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A binary format for a decoded sprite, much quicker to read than its sheets. A repeated drawing is stored once.
 */
public final class SpriteCodec {
    /**
     * Increase this when the binary layout changes, or when a decoder gives a different result for the same file.
     */
    public static final int VERSION = 5;

    private SpriteCodec() {}

    public static void write(Sprite sprite, DataOutputStream out) throws IOException {
        Map<Pixels, Integer> written = new HashMap<>();
        Repertoire repertoire = sprite.repertoire();
        out.writeInt(repertoire.idleFrameWidth());
        out.writeInt(sprite.animations().size());
        for (Map.Entry<Clip, Animation> clip : sprite.animations().entrySet()) {
            out.writeUTF(clip.getKey().name());
            out.writeBoolean(repertoire.unfitForWork().contains(clip.getKey()));
            write(clip.getValue(), written, out);
        }
        for (Face face : Face.values()) {
            write(sprite.portrait(face).orElse(Pixels.NONE), written, out);
        }
    }

    /** A row that repeats an earlier one is written as that one's number. */
    private static void write(Animation animation, Map<Pixels, Integer> written, DataOutputStream out)
            throws IOException {
        out.writeInt(animation.delays().length);
        for (double delay : animation.delays()) {
            out.writeDouble(delay);
        }
        out.writeInt(animation.hitFrame());
        out.writeDouble(animation.stride());
        out.writeInt(animation.rows().size());
        for (int row = 0; row < animation.rows().size(); row++) {
            int first = animation.rows().indexOf(animation.rows().get(row));
            out.writeInt(first);
            for (Frame frame : first < row ? List.<Frame>of() : animation.rows().get(row)) {
                for (Cutout cutout : List.of(frame.body(), frame.shadow())) {
                    write(cutout.pixels(), written, out);
                    out.writeInt(cutout.left());
                    out.writeInt(cutout.top());
                }
                out.writeInt(frame.points().headX());
                out.writeInt(frame.points().headY());
                out.writeInt(frame.points().handY());
            }
        }
    }

    private static void write(Pixels pixels, Map<Pixels, Integer> written, DataOutputStream out) throws IOException {
        Integer earlier = written.putIfAbsent(pixels, written.size());
        out.writeInt(requireNonNullElse(earlier, written.size() - 1));
        if (earlier == null) {
            out.writeInt(pixels.width());
            out.writeInt(pixels.height());
            out.write(pixels.toBytes());
        }
    }

    /**
     * The input must have come from {@link #write}; it is not validated.
     */
    public static Sprite read(DataInputStream in) throws IOException {
        List<Pixels> seen = new ArrayList<>();
        int idleFrameWidth = in.readInt();
        Map<Clip, Animation> animations = new EnumMap<>(Clip.class);
        Set<Clip> unfitForWork = EnumSet.noneOf(Clip.class);
        for (int clips = in.readInt(); clips > 0; clips--) {
            Clip clip = Clip.valueOf(in.readUTF());
            if (in.readBoolean()) {
                unfitForWork.add(clip);
            }
            animations.put(clip, readAnimation(seen, in));
        }
        Map<Face, Pixels> portraits = new EnumMap<>(Face.class);
        for (Face face : Face.values()) {
            Pixels portrait = readPixels(seen, in);
            if (portrait.width() > 0) {
                portraits.put(face, portrait);
            }
        }
        return new Sprite(animations, idleFrameWidth, unfitForWork, portraits);
    }

    private static Animation readAnimation(List<Pixels> seen, DataInputStream in) throws IOException {
        double[] delays = new double[in.readInt()];
        for (int frame = 0; frame < delays.length; frame++) {
            delays[frame] = in.readDouble();
        }
        int hitFrame = in.readInt();
        double stride = in.readDouble();
        List<List<Frame>> rows = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            int first = in.readInt();
            List<Frame> row = first < rows.size() ? rows.get(first) : new ArrayList<>(delays.length);
            while (row.size() < delays.length) {
                row.add(new Frame(
                        new Cutout(readPixels(seen, in), in.readInt(), in.readInt()),
                        new Cutout(readPixels(seen, in), in.readInt(), in.readInt()),
                        new BodyPoints(in.readInt(), in.readInt(), in.readInt())));
            }
            rows.add(row);
        }
        return new Animation(delays, rows, hitFrame, stride);
    }

    private static Pixels readPixels(List<Pixels> seen, DataInputStream in) throws IOException {
        int index = in.readInt();
        if (index == seen.size()) {
            int width = in.readInt();
            int height = in.readInt();
            byte[] bytes = new byte[Integer.BYTES * width * height];
            in.readFully(bytes);
            seen.add(Pixels.ofBytes(width, height, bytes));
        }
        return seen.get(index);
    }
}
