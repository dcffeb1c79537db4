package bandmate.sprite;

import bandmate.Problem;
import bandmate.behaviour.Emotion;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Which of SpriteCollab's portraits stands for each emotion. */
public final class Portraits {
    private static final String NEUTRAL = "Normal";
    private static final int MOST_SIDE = 80;

    private Portraits() {}

    /** SpriteCollab has no Sleepy or Sleeping; a pet made for bandmate may. */
    private static List<String> choices(Emotion emotion) {
        return switch (emotion) {
            case CONTENT -> List.of(NEUTRAL);
            case EXCITED -> List.of("Joyous", "Happy", NEUTRAL);
            case CURIOUS -> List.of("Inspired", NEUTRAL);
            case STARTLED -> List.of("Surprised", NEUTRAL);
            case ANNOYED -> List.of("Angry", NEUTRAL);
            case SLEEPY -> List.of("Sleepy", "Sigh", NEUTRAL);
            case ASLEEP -> List.of("Sleeping", "Sigh", NEUTRAL);
            case BORED -> List.of("Sigh", NEUTRAL);
            case LONELY -> List.of("Sad", NEUTRAL);
        };
    }

    /** The files worth asking SpriteCollab for, the neutral one first. */
    public static List<String> published() {
        return Stream.of(Emotion.values())
                .flatMap(emotion -> choices(emotion).stream())
                .filter(name -> !name.startsWith("Sleep"))
                .distinct()
                .map(name -> name + ".png")
                .toList();
    }

    static Map<Emotion, Pixels> read(SpriteFiles files) {
        Map<Emotion, Pixels> portraits = new EnumMap<>(Emotion.class);
        for (Emotion emotion : Emotion.values()) {
            for (String name : choices(emotion)) {
                String file = SpriteFiles.PORTRAITS + "/" + name + ".png";
                Optional<byte[]> bytes = files.find(file);
                if (bytes.isPresent()) {
                    portraits.put(emotion, decode(bytes.get(), files.describe(file)));
                    break;
                }
            }
        }
        return portraits;
    }

    public static Pixels decode(byte[] bytes, String name) {
        ImageFile image = new ImageFile(bytes, name);
        if (image.width() > MOST_SIDE || image.height() > MOST_SIDE) {
            throw new Problem(name + " is over a portrait's limit of " + MOST_SIDE + " pixels a side");
        }
        return Pixels.of(image.whole());
    }
}
