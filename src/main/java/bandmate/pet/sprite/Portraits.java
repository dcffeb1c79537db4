package bandmate.pet.sprite;

import bandmate.base.Problem;
import bandmate.pet.model.Face;
import bandmate.terminal.image.Pixels;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Maps each face to one of SpriteCollab's portraits.
 */
public final class Portraits {
    private static final String NEUTRAL = "Normal";
    private static final int MAX_SIDE = 80;

    private Portraits() {}

    /**
     * Portrait names in order of preference. SpriteCollab has no Sleepy or Sleeping, but a pet made for bandmate may.
     */
    private static List<String> choices(Face face) {
        return switch (face) {
            case CONTENT -> List.of(NEUTRAL);
            case EXCITED -> List.of("Joyous", "Happy", NEUTRAL);
            case CURIOUS -> List.of("Inspired", NEUTRAL);
            case STARTLED -> List.of("Surprised", NEUTRAL);
            case ANNOYED -> List.of("Angry", NEUTRAL);
            case SLEEPY -> List.of("Sleepy", "Sigh", NEUTRAL);
            case ASLEEP -> List.of("Sleeping", "Sigh", NEUTRAL);
            case BORED -> List.of("Sigh", NEUTRAL);
            case LONELY -> List.of("Sad", NEUTRAL);
            case DETERMINED -> List.of("Determined", NEUTRAL);
            case WORRIED -> List.of("Worried", NEUTRAL);
            case DIZZY -> List.of("Dizzy", NEUTRAL);
            case PAINED -> List.of("Pain", "Sad", NEUTRAL);
        };
    }

    /**
     * The portrait files to download from SpriteCollab, the neutral one first.
     */
    public static List<String> downloadableFiles() {
        return Stream.of(Face.values())
                .flatMap(face -> choices(face).stream())
                .filter(name -> !name.startsWith("Sleep"))
                .distinct()
                .map(name -> name + ".png")
                .toList();
    }

    static Map<Face, Pixels> read(SpriteFiles files) {
        Map<Face, Pixels> portraits = new EnumMap<>(Face.class);
        for (Face face : Face.values()) {
            for (String name : choices(face)) {
                String file = SpriteFiles.PORTRAITS + "/" + name + ".png";
                Optional<byte[]> bytes = files.find(file);
                if (bytes.isPresent()) {
                    portraits.put(face, decode(bytes.get(), files.describe(file)));
                    break;
                }
            }
        }
        return portraits;
    }

    public static Pixels decode(byte[] bytes, String name) {
        ImageFile image = new ImageFile(bytes, name);
        if (image.width() > MAX_SIDE || image.height() > MAX_SIDE) {
            throw new Problem(name + " is over a portrait's limit of " + MAX_SIDE + " pixels a side");
        }
        return Pixels.of(image.whole());
    }
}
