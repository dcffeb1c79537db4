package bandmate.pet.sprite;

import static java.util.Objects.requireNonNull;

import bandmate.base.PlainText;
import bandmate.base.Problem;
import bandmate.pet.model.Clip;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/**
 * SpriteCollab's AnimData.xml, which lists a sprite's clips. Only the clips that a pet plays are kept.
 */
public record AnimData(int shadowSize, Map<Clip, Entry> entries, Set<Clip> drawnFromBehind) {
    public static final String FILE = "AnimData.xml";

    /**
     * The games draw these clips from behind. A pet made for bandmate can override that with {@code FacesViewer}.
     */
    private static final Set<Clip> FROM_BEHIND = Set.of(Clip.SIT, Clip.LOOK_UP, Clip.PULL);

    private static final int MAX_FRAMES = 256;
    private static final int MAX_FRAME_SIDE = 512;
    private static final int MAX_DURATION = 3_600;

    /**
     * {@code sheet} is the prefix of the clip's image file names. Durations are in sixtieths of a second.
     */
    public record Entry(String sheet, int frameWidth, int frameHeight, List<Integer> durations, int hitFrame) {
        String bodyFile() {
            return sheet + "-Anim.png";
        }

        String shadowFile() {
            return sheet + "-Shadow.png";
        }

        String offsetsFile() {
            return sheet + "-Offsets.png";
        }

        public List<String> files() {
            return List.of(bodyFile(), shadowFile(), offsetsFile());
        }

        Entry firstFrames(int count) {
            return new Entry(
                    sheet, frameWidth, frameHeight, durations.subList(0, Math.min(count, durations.size())), 0);
        }

        double[] delays() {
            double[] delays = new double[durations.size()];
            for (int frame = 0; frame < delays.length; frame++) {
                delays[frame] = Math.max(1, durations.get(frame)) * 1000.0 / 60;
            }
            return delays;
        }
    }

    public static AnimData parse(byte[] xml, String source) {
        Element root = Xml.parse(xml, source);
        Map<String, Element> anims = new HashMap<>();
        Xml.elements(root, "Anim").forEach(anim -> anims.put(text(anim, "Name"), anim));
        Map<Clip, Entry> entries = new EnumMap<>(Clip.class);
        for (Clip clip : Clip.values()) {
            Element anim = anims.get(clip.title());
            // A clip that copies another is skipped, except Idle and Walk, which a pet needs.
            if (anim != null && isCopy(anim) && (clip == Clip.IDLE || clip == Clip.WALK)) {
                anim = anims.get(text(anim, "CopyOf"));
            }
            if (anim != null && !isCopy(anim)) {
                entries.put(clip, entry(anim, source));
            }
        }
        if (!entries.containsKey(Clip.IDLE)) {
            throw new Problem(source + " has no Idle clip");
        }
        String shadowSize = text(root, "ShadowSize");
        return new AnimData(
                shadowSize.isEmpty() ? 1 : number(shadowSize, 0, 2, source + ": ShadowSize"),
                entries,
                text(root, "FacesViewer").equals("true") ? Set.of() : FROM_BEHIND);
    }

    private static Entry entry(Element anim, String source) {
        String name = text(anim, "Name");
        String where = source + ": " + name + "'s ";
        if (!name.matches("\\w+")) {
            throw new Problem(source + ": '" + name + "' is not a clip's name");
        }
        NodeList nodes = anim.getElementsByTagName("Duration");
        if (nodes.getLength() < 1 || nodes.getLength() > MAX_FRAMES) {
            throw new Problem(where + "Durations must list 1 to " + MAX_FRAMES + " frames");
        }
        String hitFrame = text(anim, "HitFrame");
        List<Integer> durations = new ArrayList<>();
        for (int i = 0; i < nodes.getLength(); i++) {
            durations.add(number(nodes.item(i).getTextContent(), 0, MAX_DURATION, where + "Duration"));
        }
        return new Entry(
                name,
                number(text(anim, "FrameWidth"), 1, MAX_FRAME_SIDE, where + "FrameWidth"),
                number(text(anim, "FrameHeight"), 1, MAX_FRAME_SIDE, where + "FrameHeight"),
                durations,
                hitFrame.matches("\\d{1,3}")
                        ? Math.min(Integer.parseInt(hitFrame), durations.size() - 1)
                        : durations.size() / 2);
    }

    private static boolean isCopy(Element anim) {
        return !text(anim, "CopyOf").isEmpty();
    }

    private static String text(Element parent, String tag) {
        NodeList found = parent.getElementsByTagName(tag);
        return found.getLength() == 0 ? "" : found.item(0).getTextContent().strip();
    }

    private static int number(String text, int min, int max, String what) {
        try {
            int number = Integer.parseInt(text.strip());
            if (number >= min && number <= max) {
                return number;
            }
        } catch (NumberFormatException e) {
            // Reported below, with the same message as a number that is out of range.
        }
        throw new Problem(what + " must be from " + min + " to " + max + ", not '" + PlainText.fit(text, 20) + "'");
    }

    int idleFrameWidth() {
        return requireNonNull(entries.get(Clip.IDLE)).frameWidth();
    }
}
