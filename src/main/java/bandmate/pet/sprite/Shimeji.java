package bandmate.pet.sprite;

import static java.util.Objects.requireNonNull;

import bandmate.base.Problem;
import bandmate.pet.model.Clip;
import bandmate.pet.sprite.ShimejiActions.Action;
import bandmate.pet.sprite.ShimejiActions.Step;
import bandmate.terminal.image.Pixels;
import java.awt.Point;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One character of a Shimeji set.
 *
 * @param images its folder within the set
 * @param actions the path of its actions file, if it has one
 */
record Shimeji(SpriteFiles files, String images, String title, Optional<String> actions) implements SetMember {
    private static final int TICK_MILLIS = 40;

    /** A pose that a Shimeji holds for ten seconds is held by the pet for as long as it likes. */
    private static final int MOST_TICKS = 25;

    /** The folder that holds img/, and the character's name if it has a folder in there. */
    private static final Pattern IMAGE_FOLDER = Pattern.compile("(?i)(.*/|)img/(?:([^/]+)/)?");

    static List<SetMember> allIn(SpriteFiles files) {
        Map<String, List<String>> byFolder = files.names().stream()
                .collect(Collectors.groupingBy(SetMember::folderOf, TreeMap::new, Collectors.toList()));
        List<SetMember> all = new ArrayList<>();
        byFolder.forEach((folder, paths) -> {
            Matcher layout = IMAGE_FOLDER.matcher(folder);
            boolean isInImg = layout.matches();
            boolean hasTemplateNames = paths.stream().anyMatch(path -> path.equalsIgnoreCase(folder + "shime1.png"));
            if (!isInImg && !hasTemplateNames) {
                return;
            }
            String base = isInImg ? layout.group(1) : folder;
            String own = isInImg ? layout.group(2) : null;
            Optional<String> actions = Stream.of(folder + "conf/", base + "conf/" + own + "/", base + "conf/", base)
                    .flatMap(place ->
                            byFolder
                                    .getOrDefault(SpriteFiles.matchIgnoringCase(place, byFolder.keySet()), List.of())
                                    .stream())
                    .filter(Shimeji::isActionsFile)
                    .findFirst();
            boolean hasOwnNames = isInImg
                    && actions.isPresent()
                    && paths.stream().anyMatch(path -> path.matches("(?i).*/(?!icon|banner)[^/]*\\.png"));
            if ((hasTemplateNames || hasOwnNames) && !folder.matches("(?i)(.*/)?unused/.*")) {
                all.add(new Shimeji(files, folder, own == null ? SetMember.nameOfFolder(base, files) : own, actions));
            }
        });
        return all;
    }

    /** A zip from a Japanese system spells 動作 in Shift JIS, which we read as Latin-1. */
    private static boolean isActionsFile(String path) {
        return path.matches("(?i)(.*/)?(actions?|動作|\u0093\u00ae\u008d\u00ec)\\.xml");
    }

    @Override
    public Optional<String> name() {
        return Optional.of(title);
    }

    @Override
    public boolean isMeantBy(String path) {
        // Frames that lie loose in a folder, such as Downloads, do not make every picture there part of the set.
        return images.isEmpty() ? path.matches("(?i)shime\\d+\\w*\\.png") : (path + "/").startsWith(images);
    }

    @Override
    public Sprite load() {
        files.dependOnNames();
        Map<Action, List<Step>> steps =
                new EnumMap<>(actions.map(path -> ShimejiActions.parse(files.require(path), files.describe(path)))
                        .orElseGet(ShimejiActions::ofTemplate)
                        .steps());
        steps.putIfAbsent(
                Action.STAND,
                steps.getOrDefault(Action.WALK, List.of()).stream().limit(1).toList());
        steps.entrySet()
                .removeIf(action -> action.getKey() != Action.STAND
                        && !action.getValue().stream().allMatch(step -> files.lists(images + step.image())));
        return new Cutter(steps).sprite();
    }

    /** Cuts each image once. All the art is lowered by any gap under the standing feet. */
    private final class Cutter {
        private final Map<Action, List<Step>> steps;
        private final Map<List<Object>, Frame> frames = new HashMap<>();
        private final Cutout standing;
        private long pixels;

        Cutter(Map<Action, List<Step>> steps) {
            this.steps = steps;
            Step first = requireNonNull(steps.get(Action.STAND)).get(0);
            this.standing = cut(first.image(), first.anchor(), false);
            if (standing.isEmpty()) {
                throw new Problem(files.describe(images + first.image()) + " is blank");
            }
        }

        Sprite sprite() {
            SpriteBuilder sprite = new SpriteBuilder(files.describe(images));
            Map.of(
                            Clip.IDLE,
                            Action.STAND,
                            Clip.WALK,
                            Action.WALK,
                            Clip.RUN,
                            Action.RUN,
                            Clip.SIT,
                            Action.SIT,
                            Clip.LOOK_UP,
                            Action.LOOK_UP,
                            Clip.POSE,
                            Action.SPIN_HEAD,
                            Clip.LAYING,
                            Action.SPRAWL,
                            Clip.LOST_BALANCE,
                            Action.TRIP,
                            Clip.HURT,
                            Action.TRIP)
                    .forEach((clip, action) -> Optional.ofNullable(steps.get(action))
                            .ifPresent(poses -> sprite.with(
                                    clip,
                                    clip.facesAround()
                                            ? Animation.sideways(animation(poses, true), animation(poses, false))
                                            : animation(poses, true))));
            if (steps.containsKey(Action.JUMP)) {
                sprite.with(Clip.HOP, hop(steps.get(Action.JUMP).get(0)));
            }
            return sprite.build();
        }

        /** The program moves a Shimeji through the air, so its own poses have no height. */
        private Animation hop(Step jump) {
            int height = standing.pixels().height() / 6;
            Cutout rising = frame(jump, true).body();
            Cutout falling = frame(
                            steps.getOrDefault(Action.FALL, List.of(jump)).get(0), true)
                    .body();
            Step landing = steps.getOrDefault(Action.BOUNCE, requireNonNull(steps.get(Action.STAND)))
                    .get(0);
            return new Animation(
                    new double[] {90, 160, 110, 140},
                    List.of(List.of(
                            new Frame(rising.raised(height / 2)),
                            new Frame(rising.raised(height)),
                            new Frame(falling.raised(height / 2)),
                            frame(landing, true))));
        }

        private Animation animation(List<Step> poses, boolean facesRight) {
            ToIntFunction<Step> ticks = pose -> Math.max(1, Math.min(MOST_TICKS, pose.ticks()));
            double stride = poses.stream()
                            .mapToDouble(pose -> pose.speed() * ticks.applyAsInt(pose))
                            .sum()
                    / standing.pixels().width();
            return new Animation(
                    poses.stream()
                            .mapToDouble(pose -> TICK_MILLIS * ticks.applyAsInt(pose))
                            .toArray(),
                    List.of(poses.stream().map(pose -> frame(pose, facesRight)).toList()),
                    poses.size() / 2,
                    stride);
        }

        private Frame frame(Step pose, boolean facesRight) {
            return frames.computeIfAbsent(List.of(pose.image(), pose.anchor(), facesRight), fresh -> {
                boolean isDrawnRight = facesRight && files.lists(images + pose.rightImage());
                Cutout body = cut(isDrawnRight ? pose.rightImage() : pose.image(), pose.anchor(), isDrawnRight)
                        .raised(standing.bottom());
                return new Frame(facesRight && !isDrawnRight ? body.mirrored() : body);
            });
        }

        private Cutout cut(String image, Optional<Point> anchor, boolean mirrorsAnchor) {
            String path = images + image;
            if (!files.lists(path)) {
                throw new Problem(files.describe(path) + " is missing");
            }
            Pixels art = Pixels.of(new ImageFile(files.require(path), files.describe(path)).whole());

            Point feet = anchor.orElse(new Point(art.width() / 2, art.height()));
            Cutout body = Cutout.trim(art, mirrorsAnchor ? art.width() - feet.x : feet.x, feet.y);
            pixels += (long) body.pixels().width() * body.pixels().height();
            Sprite.requireWithinLimit(pixels, files.describe(images));
            return body;
        }
    }
}
