package bandmate.pet;

import bandmate.agent.model.Activity;
import bandmate.pet.brain.Brain;
import bandmate.pet.brain.Choice;
import bandmate.pet.brain.Situation;
import bandmate.pet.model.Cue;
import bandmate.pet.model.Drives;
import bandmate.pet.model.EmotionDebouncer;
import bandmate.pet.model.Feelings;
import bandmate.pet.model.FeelingsSnapshot;
import bandmate.pet.model.Phase;
import bandmate.pet.model.Vitals;
import java.time.Duration;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongFunction;
import java.util.random.RandomGenerator;

/**
 * Holds the pet's drives, feelings and recent choices, and asks its brain what to do next.
 */
final class Mind {
    private static final int MEMORY_SPAN = 3;
    private static final long QUIET_AFTER = Duration.ofMinutes(10).toMillis();

    private final Nature nature;
    private final RandomGenerator random;
    private final LongFunction<LocalTime> timeOfDay;
    private final Feelings feelings;
    private final EmotionDebouncer emotion = new EmotionDebouncer();
    private final List<Choice> memory = new ArrayList<>();
    private Drives drives;
    private long now;
    private long lastSessionEvent;

    Mind(Nature nature, Vitals vitals, RandomGenerator random, LongFunction<LocalTime> timeOfDay) {
        this.nature = nature;
        this.random = random;
        this.timeOfDay = timeOfDay;
        this.drives = new Drives(vitals.energy(), !nature.driven());
        this.feelings = new Feelings(
                vitals.mood(), Phase.at(timeOfDay.apply(0)), nature.brain().usesFeelings());
    }

    void advanceTo(long time, Drives.Effort effort, Activity activity) {
        drives.spend(effort, time - now);
        feelings.advanceTo(time, Phase.at(timeOfDay.apply(time)), activity);
        now = time;
    }

    /**
     * Skips to {@code time} without simulating, and counts the gap as rest.
     */
    void restUntil(long time) {
        Vitals rested = vitals().restedFor(Duration.ofMillis(time - now));
        feelings.noticeAbsence(time - now);
        now = time;
        restore(rested);
    }

    void restore(Vitals vitals) {
        drives = new Drives(vitals.energy(), !nature.driven());
        feelings.resumeAt(now, vitals.mood());
    }

    void feel(Cue cue, boolean asleep) {
        if (!cue.isTouch()) {
            lastSessionEvent = now;
        }
        feelings.feel(cue, asleep);
    }

    /**
     * Returns whether the displayed emotion changed.
     */
    boolean updateEmotion(boolean asleep) {
        return emotion.update(feelings.resolve(drives.energy(), asleep), now);
    }

    Choice choose(boolean working, boolean atAgent) {
        Brain brain = nature.brain();
        if (working && random.nextDouble() < brain.watchProbability(nature.traits())) {
            return atAgent ? Choice.WATCH : brain.usesFeelings() ? Choice.HURRY : Choice.APPROACH;
        }
        boolean quiet = nature.driven() && now - lastSessionEvent >= QUIET_AFTER;
        Choice choice = brain.choose(
                new Situation(
                        nature.traits(),
                        nature.repertoire(),
                        drives.energy(),
                        drives.restlessness(),
                        drives.playfulness(),
                        memory,
                        quiet,
                        working,
                        snapshot()),
                random);
        if (choice.isRemembered() && nature.remembers()) {
            memory.add(choice);
            if (memory.size() > MEMORY_SPAN) {
                memory.remove(0);
            }
        }
        return choice;
    }

    /**
     * The current speed multiplier for walking and idling.
     */
    double tempo() {
        return nature.brain().usesFeelings() ? emotion.shown().tempo() * (0.84 + 0.2 * drives.energy()) : 1;
    }

    Drives drives() {
        return drives;
    }

    Feelings feelings() {
        return feelings;
    }

    EmotionDebouncer emotion() {
        return emotion;
    }

    FeelingsSnapshot snapshot() {
        return feelings.snapshot(emotion.shown());
    }

    Vitals vitals() {
        return new Vitals(feelings.mood(), drives.energy());
    }
}
