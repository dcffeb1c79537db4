package bandmate.pet.sprite;

import bandmate.base.PlainText;
import bandmate.base.Problem;
import java.awt.Point;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.w3c.dom.Element;

/** The poses of a Shimeji's actions, from its actions file or else as the template has them. Conditions are JavaScript, and are never run. */
record ShimejiActions(Map<Action, List<Step>> steps) {
    private static final int MAX_STEPS = 256;

    /** The actions that a pet plays. In the template, each pose is an image's number and its ticks. */
    enum Action {
        STAND("Stand|立つ", 0, "1:250"),
        WALK("Walk|歩く", 2, "1:6 2:6 1:6 3:6"),
        RUN("Run|走る", 4, "1:2 2:2 1:2 3:2"),
        SIT("Sit|座る", 0, "11:250"),
        LOOK_UP("SitAndLookUp|座って見上げる", 0, "26:250"),
        SPIN_HEAD("SitAndSpinHeadAction|座って首が回る", 0, "26:5 15:5 27:5 16:5 28:5 17:5 29:5 11:5"),
        SPRAWL("Sprawl|寝そべる", 0, "21:250"),
        JUMP("Jumping|ジャンプ", 0, "22:250"),
        FALL("Falling|落ちる", 0, "4:250"),
        BOUNCE("Bouncing|跳ねる", 0, "18:4 19:4"),
        TRIP("Tripping|転ぶ", 0, "19:8 18:4 20:4 20:10 19:4");

        private final String names;
        private final int speed;
        private final String template;

        Action(String names, int speed, String template) {
            this.names = names;
            this.speed = speed;
            this.template = template;
        }
    }

    /**
     * One pose. Its image faces left.
     *
     * @param rightImage empty if the left one is to be mirrored
     * @param anchor the feet, or empty for the middle of the image's bottom edge
     * @param speed in pixels a tick
     */
    record Step(String image, String rightImage, Optional<Point> anchor, int ticks, int speed) {}

    static ShimejiActions ofTemplate() {
        Map<Action, List<Step>> steps = new EnumMap<>(Action.class);
        for (Action action : Action.values()) {
            steps.put(
                    action,
                    Stream.of(action.template.split(" "))
                            .map(pose -> pose.split(":", 2))
                            .map(pose -> new Step(
                                    "shime" + pose[0] + ".png",
                                    "",
                                    Optional.empty(),
                                    Integer.parseInt(pose[1]),
                                    action.speed))
                            .toList());
        }
        return new ShimejiActions(steps);
    }

    /** Of an action's animations, the last is used, since it is the one that has no condition. */
    static ShimejiActions parse(byte[] xml, String source) {
        Map<Action, List<Step>> steps = new EnumMap<>(Action.class);
        for (Element element : Xml.elements(Xml.parse(xml, source), "Action", "動作")) {
            List<Element> animations = Xml.elements(element, "Animation", "アニメーション");
            for (Action action : Action.values()) {
                if (attribute(element, "Name", "名前").matches(action.names) && !animations.isEmpty()) {
                    List<Element> poses = Xml.elements(animations.get(animations.size() - 1), "Pose", "ポーズ");
                    if (poses.size() > MAX_STEPS) {
                        throw new Problem(source + ": an action has over the limit of " + MAX_STEPS + " poses");
                    }
                    steps.putIfAbsent(
                            action,
                            poses.stream().map(pose -> stepOf(pose, source)).toList());
                }
            }
        }
        steps.values().removeIf(List::isEmpty);
        if (!steps.containsKey(Action.STAND) && !steps.containsKey(Action.WALK)) {
            throw new Problem(source + " has no poses for Stand or Walk");
        }
        return new ShimejiActions(steps);
    }

    private static Step stepOf(Element pose, String source) {
        String ticks = attribute(pose, "Duration", "長さ");
        return new Step(
                imageIn(attribute(pose, "Image", "画像"), source),
                imageIn(attribute(pose, "ImageRight", "右画像"), source),
                pairIn(attribute(pose, "ImageAnchor", "基準座標"), source),
                ticks.matches("\\d{1,6}") ? Integer.parseInt(ticks) : 6,
                pairIn(attribute(pose, "Velocity", "移動速度"), source)
                        .map(velocity -> Math.abs(velocity.x))
                        .orElse(0));
    }

    /** A path starts with a slash, though it is inside the folder of images. */
    private static String imageIn(String path, String source) {
        String image = path.replace('\\', '/').replaceFirst("^(\\.?/)+", "");
        if (ZipContents.escapes(image)) {
            throw new Problem(source + ": the image '" + PlainText.fit(path, 60) + "' is outside the set");
        }
        return image;
    }

    private static Optional<Point> pairIn(String text, String source) {
        Matcher pair = Pattern.compile("(-?\\d{1,3})(?:\\.\\d*)?\\s*,\\s*(-?\\d{1,4})(?:\\.\\d*)?")
                .matcher(text);
        if (!text.isEmpty() && !pair.matches()) {
            throw new Problem(source + ": '" + PlainText.fit(text, 20) + "' is not two numbers, such as 64,128");
        }
        return text.isEmpty()
                ? Optional.empty()
                : Optional.of(new Point(Integer.parseInt(pair.group(1)), Integer.parseInt(pair.group(2))));
    }

    private static String attribute(Element element, String english, String japanese) {
        return (element.getAttribute(english) + element.getAttribute(japanese)).strip();
    }
}
