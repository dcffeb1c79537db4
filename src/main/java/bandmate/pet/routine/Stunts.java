package bandmate.pet.routine;

import bandmate.pet.model.Clip;
import bandmate.pet.model.Direction;
import bandmate.pet.model.Effect;
import bandmate.pet.model.Emote;
import bandmate.pet.model.Move;
import bandmate.pet.model.Pose;
import bandmate.pet.model.Repertoire;
import bandmate.pet.model.Timing;
import bandmate.pet.model.Traits;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Scripts a species' signature clips: as a pastime, as a flourish, and for a move. */
public final class Stunts {
    /** The games' clips run at up to 30 frames a second, which is too quick to follow in a band. */
    private static final long FRAME_MILLIS = 85;

    /** The clips that suit a move better than any other of its form, by a part of its name. The first that matches is played. */
    private static final List<Match> MATCHES = List.of(
            new Match("Thunder|Spark|Volt|Electro|Discharge|Nuzzle", Clip.SHOCK),
            new Match("Punch|Chop|Arm|Combat", Clip.PUNCH, Clip.JAB, Clip.UPPERCUT, Clip.CHOP),
            new Match("Kick|Stomp|Sweep", Clip.KICK, Clip.STOMP),
            new Match("Slam|Press|quake", Clip.SLAM, Clip.STOMP, Clip.RUMBLE),
            new Match("Scratch|Claw|Slash|Cut|Swipes", Clip.SCRATCH, Clip.MULTI_SCRATCH, Clip.SLICE),
            new Match("Bite|Fang|Crunch", Clip.BITE),
            new Match("Lick", Clip.LICK, Clip.SHOOT),
            new Match("Slap|Pound", Clip.SLAP),
            new Match("Quick|Speed|Agility", Clip.QUICK_STRIKE),
            new Match("Spin|Roll", Clip.RICOCHET, Clip.TWIRL, Clip.TUMBLE),
            new Match("Withdraw|Harden|Curl|Defense|Shell|Protect", Clip.WITHDRAW, Clip.TUMBLE),
            new Match("Tail", Clip.TAIL_WHIP),
            new Match("Gas|Smog|Smoke|Haze", Clip.GAS),
            new Match("Sing|Voice|Growl|Roar", Clip.SING, Clip.SOUND, Clip.REAR_UP),
            new Match("Splash", Clip.HOP));

    private record Match(String names, List<Clip> clips) {
        Match(String names, Clip... clips) {
            this(names, List.of(clips));
        }
    }

    private final Repertoire repertoire;
    private final Traits traits;
    private final RandomGenerator random;
    private Clip last = Clip.IDLE;

    public Stunts(Repertoire repertoire, Traits traits, RandomGenerator random) {
        this.repertoire = repertoire;
        this.traits = traits;
        this.random = random;
    }

    /** Plays a signature clip, or Attack, and does nothing for a sprite that has neither. */
    public Script showOff(Script script) {
        pick(Clip::isAimed).ifPresent(clip -> {
            Direction facing = facingRoom(script);
            play(script, clip, facing, clip.suits(Move.Form.AURA) ? random.nextInt(2, 4) : random.nextInt(1, 3));
            script.gaze(facing, random.nextLong(800, 1_600));
        });
        return script;
    }

    /** Plays one signature clip of this form toward the pet's prop, if it has any. Returns whether it did. */
    public boolean flourish(Script script, Move.Form form) {
        Optional<Clip> clip = pick(each -> each.suits(form));
        clip.ifPresent(found -> play(script, found, Direction.DOWN_RIGHT, 1));
        return clip.isPresent();
    }

    /** The same clip is not picked twice in a row, unless it is the only one. */
    private Optional<Clip> pick(Predicate<Clip> wanted) {
        List<Clip> clips =
                repertoire.clips().keySet().stream().filter(wanted).sorted().toList();
        ToDoubleFunction<Clip> weight = clip -> clip == last && clips.size() > 1 ? 0 : liking(clip);
        double left = clips.isEmpty()
                ? 0
                : random.nextDouble(clips.stream().mapToDouble(weight).sum());
        for (Clip clip : clips) {
            left -= weight.applyAsDouble(clip);
            if (left < 0) {
                last = clip;
                return Optional.of(clip);
            }
        }
        return Optional.empty();
    }

    /** A hot-tempered pet prefers to strike, and a curious one to perform. */
    private double liking(Clip clip) {
        if (clip == Clip.ATTACK) {
            return 0.4 * traits.temper();
        }
        return clip.suits(Move.Form.BLOW) ? traits.temper() : clip.suits(Move.Form.AURA) ? traits.curiosity() : 1;
    }

    /** Plays the clip that suits the move, and stays until its effect is over. {@code start} is when the script begins. */
    public Effect use(Move move, Script script, long start) {
        Clip clip = clipFor(move);
        Timing timing = repertoire.timing(clip);
        Direction facing = facingRoom(script);
        Direction shown = clip.isAimed() && timing.directional() ? facing : Direction.DOWN;
        long hit = script.face(shown).millis() + (long) (timing.hitMillis() / rateOf(clip));
        play(script, clip, shown, clip == Clip.HOP ? 3 : 1);
        script.gaze(shown, Math.max(1, hit + Effect.MILLIS - script.millis()));
        return new Effect(
                move,
                new Pose(clip, shown, timing.hitFrame(), script.position(), Emote.NONE),
                facing.isLeftward() ? Direction.LEFT : Direction.RIGHT,
                start + hit);
    }

    private Clip clipFor(Move move) {
        return Stream.of(
                        MATCHES.stream()
                                .filter(match -> Pattern.compile(match.names())
                                        .matcher(move.name())
                                        .find())
                                .flatMap(match -> match.clips().stream()),
                        Stream.of(Clip.values()).filter(clip -> clip.suits(move.form())),
                        move.form() == Move.Form.BLOW
                                ? Stream.of(Clip.ATTACK, Clip.HOP)
                                : Stream.of(Clip.CHARGE, Clip.ATTACK, Clip.HOP))
                .flatMap(clips -> clips)
                .filter(repertoire::has)
                .findFirst()
                .orElse(Clip.IDLE);
    }

    private static Direction facingRoom(Script script) {
        return script.position() <= script.range() / 2 + WorkRoutines.PACING_COLUMNS
                ? Direction.DOWN_RIGHT
                : Direction.DOWN_LEFT;
    }

    private void play(Script script, Clip clip, Direction facing, int loops) {
        if (!script.isStill()) {
            Timing timing = repertoire.timing(clip);
            script.loop(clip, timing.directional() ? facing : Direction.DOWN, rateOf(clip), (long)
                    (loops * timing.millis() / rateOf(clip)));
        }
    }

    private double rateOf(Clip clip) {
        Timing timing = repertoire.timing(clip);
        return Math.min(1, (double) timing.millis() / timing.frames() / FRAME_MILLIS);
    }
}
