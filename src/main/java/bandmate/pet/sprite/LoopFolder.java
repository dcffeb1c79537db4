package bandmate.pet.sprite;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import bandmate.pet.model.Clip;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A pet whose loops are named for its states, such as {@code idle.gif} or {@code black_walk_8fps.gif}. They face right.
 *
 * @param colour what the files' names begin with, or empty
 * @param loops each file's path within the set, by its state
 */
record LoopFolder(SpriteFiles files, String folder, String colour, boolean hasOtherColours, Map<String, String> loops)
        implements SetMember {
    /** Where two states give the same clip, the earlier is used. */
    private static final List<Map.Entry<String, Clip>> STATES = List.of(
            Map.entry("idle", Clip.IDLE),
            Map.entry("walk", Clip.WALK),
            Map.entry("run", Clip.RUN),
            Map.entry("walk_fast", Clip.RUN),
            Map.entry("sleep", Clip.SLEEP),
            Map.entry("lie", Clip.LAYING),
            Map.entry("sit", Clip.SIT),
            Map.entry("stand", Clip.LOOK_UP),
            Map.entry("jump", Clip.HOP),
            Map.entry("land", Clip.LOST_BALANCE),
            Map.entry("swipe", Clip.ATTACK),
            Map.entry("attack", Clip.ATTACK),
            Map.entry("with_ball", Clip.POSE),
            Map.entry("happy", Clip.POSE),
            Map.entry("wave", Clip.NOD),
            Map.entry("eat", Clip.EAT),
            Map.entry("hurt", Clip.HURT),
            Map.entry("work", Clip.PULL));

    private static final String WALK_LEFT = "walk_left";
    private static final Pattern LOOP = Pattern.compile("(?i)(?:([^/]+?)[_ -])??(" + WALK_LEFT + "|"
            + STATES.stream().map(Map.Entry::getKey).collect(Collectors.joining("|"))
            + ")(?:_\\d+fps)?\\.(?:gif|webp|a?png)");

    /** One for each folder and colour. A file by itself counts only if it is called nothing but idle. */
    static List<SetMember> allIn(SpriteFiles files) {
        Map<String, Map<String, Map<String, String>>> byFolder = new TreeMap<>();
        for (String path : files.names()) {
            String folder = SetMember.folderOf(path);
            Matcher name = LOOP.matcher(path.substring(folder.length()));
            if (name.matches()) {
                byFolder.computeIfAbsent(folder, first -> new TreeMap<>())
                        .computeIfAbsent(requireNonNullElse(name.group(1), ""), first -> new HashMap<>())
                        .putIfAbsent(name.group(2).toLowerCase(Locale.ROOT), path);
            }
        }
        List<SetMember> all = new ArrayList<>();
        byFolder.forEach((folder, colours) -> colours.forEach((colour, loops) -> {
            if (loops.size() > 1 || (colour.isEmpty() && loops.containsKey("idle"))) {
                all.add(new LoopFolder(files, folder, colour, colours.size() > 1, loops));
            }
        }));
        return all;
    }

    @Override
    public Optional<String> name() {
        boolean isTelling = hasOtherColours && !colour.isEmpty() && !colour.equalsIgnoreCase("default");
        return Optional.of((isTelling ? colour.replace('_', ' ') + " " : "") + SetMember.nameOfFolder(folder, files));
    }

    @Override
    public boolean isMeantBy(String path) {
        return loops.containsValue(path)
                || folder.equals(path + "/")
                || (!colour.isEmpty() && path.equalsIgnoreCase(colour));
    }

    @Override
    public Sprite load() {
        files.dependOnNames();
        SpriteBuilder sprite = new SpriteBuilder(files.describe(folder));
        Set<Clip> read = EnumSet.noneOf(Clip.class);
        for (Map.Entry<String, Clip> state : STATES) {
            Clip clip = state.getValue();
            if (loops.containsKey(state.getKey()) && read.add(clip)) {
                Animation right = animationOf(state.getKey());
                boolean turns = (clip.facesAround() || clip.isAimed())
                        && Stream.of("walk", "run", "walk_fast").anyMatch(loops::containsKey);
                sprite.with(
                        clip,
                        !turns
                                ? right
                                : Animation.sideways(
                                        right,
                                        clip == Clip.WALK && loops.containsKey(WALK_LEFT)
                                                ? animationOf(WALK_LEFT)
                                                : right.redrawn(Frame::mirrored)));
            }
        }
        return sprite.build();
    }

    private Animation animationOf(String state) {
        String path = requireNonNull(loops.get(state));
        return Loop.read(files.require(path), files.describe(path)).toAnimation(files.describe(path));
    }
}
