package bandmate.pet.model;

import bandmate.agent.model.Activity;

/**
 * Mood, curiosity and annoyance, each from 0 to 100, with attention and the phase of the day. They are computed from the elapsed time, so they need no timer.
 */
public final class Feelings {
    private static final double MINUTE = 60_000;
    private static final double LOW_BATTERY_MOOD = 45;
    private static final double MOOD_HALF_LIFE = 10 * MINUTE;
    private static final double CURIOSITY_HALF_LIFE = 3 * MINUTE;
    private static final double NEGLECT_AFTER = 30 * MINUTE;
    private static final double BORED_AFTER = 3 * MINUTE;
    private static final double LOW_CURIOSITY = 15;
    private static final long POKE_REPEAT_MILLIS = 2_000;
    private static final long STROKE_REPEAT_MILLIS = 5_000;
    private static final long POINTER_NOVEL_AFTER = 30_000;
    private static final double LONG_ABSENCE = 45 * MINUTE;
    private static final double MIN_MOOD_ALONE = 45;

    /**
     * A resilient pet that is left alone is bored or lonely only for this long in each period.
     */
    private static final double BORED_DURATION = 1.5 * MINUTE;

    private static final double BORED_PERIOD = 10 * MINUTE;

    private static final long LONG_AGO = Long.MIN_VALUE / 2;

    /**
     * The focus of the pet's attention. It stays until something else takes it.
     */
    private enum Attention {
        NOTHING,
        POINTER,
        AGENT
    }

    private final Spike curiositySpike = new Spike(55);
    private final Spike annoyanceSpike = new Spike(40);
    private final boolean resilient;
    private double mood;
    private double curiosity = 40;
    private double annoyance;
    private Attention attention = Attention.NOTHING;
    private double pointer;
    private Phase phase;
    private boolean lowBattery;
    private long now;
    private double incuriousFor;
    private long lastInteraction;
    private long gladUntil;
    private boolean missesUser;
    private Activity activity = Activity.IDLE;
    private long lastPoke = LONG_AGO;
    private long lastStroke = LONG_AGO;
    private long lastPointer = LONG_AGO;

    /**
     * A resilient pet copes with being alone, is seldom excited, and gets sleepy in the evening. Other pets follow the published rules of Byte, the project that this model comes from.
     */
    public Feelings(double mood, Phase phase, boolean resilient) {
        this.resilient = resilient;
        this.mood = mood;
        this.phase = phase;
    }

    public void advanceTo(long time, Phase newPhase, Activity newActivity) {
        activity = newActivity;
        double elapsed = (double) (time - now);
        if (activity == Activity.WORKING) {
            lastInteraction = time;
        }
        double neglected = Math.max(0, Math.min(elapsed, time - lastInteraction - NEGLECT_AFTER));
        missesUser |= time - lastInteraction > LONG_ABSENCE;
        double minMood = resilient ? Math.min(mood, MIN_MOOD_ALONE) : 0;
        double baseline = (lowBattery ? LOW_BATTERY_MOOD : Vitals.FRESH.mood()) - 5 * Math.max(0, phase.drowsiness());
        mood = clamp(baseline + (mood - baseline) * decay(elapsed - neglected, MOOD_HALF_LIFE) - neglected / MINUTE);
        mood = Math.max(minMood, mood);
        curiosity *= decay(elapsed, CURIOSITY_HALF_LIFE);
        annoyance = clamp(annoyance - 5 * elapsed / 1000.0);
        incuriousFor = curiosity < LOW_CURIOSITY && activity == Activity.IDLE ? incuriousFor + elapsed : 0;
        phase = newPhase;
        now = time;
    }

    /**
     * Skips time that was not simulated. It counts as rest, not as neglect.
     */
    public void resumeAt(long time, double restedMood) {
        now = time;
        lastInteraction = time;
        mood = restedMood;
        annoyance = 0;
    }

    public void noticeAbsence(long millis) {
        missesUser |= millis > LONG_ABSENCE;
    }

    /**
     * Records that the user is present. Returns whether the pet is glad, because the user was away for long.
     */
    public boolean welcome() {
        boolean glad = resilient && missesUser;
        missesUser = false;
        if (glad) {
            mood = Math.max(mood, Vitals.FRESH.mood() + 10);
            gladUntil = now + 30_000;
        }
        return glad;
    }

    /**
     * Raises curiosity a little, for something new to look at.
     */
    public void takeInterest() {
        curiosity = Math.max(curiosity, Math.min(80, curiosity + 12));
    }

    private static double decay(double elapsed, double halfLife) {
        return Math.exp(-Math.log(2) * elapsed / halfLife);
    }

    public void feel(Cue cue, boolean asleep) {
        lastInteraction = now;
        switch (cue) {
            case START, NEW_TOOL -> noticeNovelty(25, Attention.AGENT);
            case SUBAGENT -> noticeNovelty(35, Attention.AGENT);
            case PROMPT -> {
                attention = Attention.AGENT;
                curiosity = Math.max(curiosity, 2 * LOW_CURIOSITY);
            }
            case DONE, LONG_TURN_DONE -> {
                changeMood(6);
                gladUntil = now + (cue == Cue.DONE ? 12_000 : 45_000);
            }
            case POKE -> poked(asleep);
            case STROKE -> stroked();
            case FEED -> {
                annoyance = 0;
                stroked();
            }
            case LEVEL_UP, EVOLVED -> gladUntil = now + 20_000;
            case FAILED, TURN_FAILED, END, OTHER_EVENT -> {}
        }
    }

    /**
     * Returns whether the pointer is new, which means that it had been away for a while.
     */
    public boolean seePointer(double position) {
        boolean isNew = now - lastPointer > POINTER_NOVEL_AFTER;
        if (isNew) {
            noticeNovelty(30, Attention.POINTER);
        }
        attention = Attention.POINTER;
        pointer = position;
        lastPointer = now;
        lastInteraction = now;
        return isNew;
    }

    private void noticeNovelty(double novelty, Attention focus) {
        double gain = novelty * (1 - 0.2 * phase.drowsiness());
        curiosity = clamp(curiosity + gain);
        curiositySpike.add(gain, now);
        attention = focus;
        changeMood(2);
    }

    private void poked(boolean asleep) {
        if (asleep || now - lastPoke <= POKE_REPEAT_MILLIS) {
            double gain = asleep ? 40 : 20;
            annoyance = clamp(annoyance + gain);
            annoyanceSpike.add(gain, now);
            changeMood(-2);
        } else {
            changeMood(3);
        }
        lastPoke = now;
    }

    private void stroked() {
        changeMood(now - lastStroke > STROKE_REPEAT_MILLIS ? 8 : 1);
        annoyance = clamp(annoyance - 20);
        lastStroke = now;
    }

    private void changeMood(double gain) {
        mood = clamp(mood + gain);
    }

    private static double clamp(double value) {
        return Math.max(0, Math.min(100, value));
    }

    public void setLowBattery(boolean low) {
        lowBattery = low;
    }

    /**
     * Derives the emotion from the current values. The first rule that matches wins.
     */
    public Emotion resolve(double energy, boolean asleep) {
        if (annoyance > 80) {
            return Emotion.ANNOYED;
        } else if (asleep) {
            return Emotion.ASLEEP;
        } else if (curiositySpike.isFresh(now) || annoyanceSpike.isFresh(now)) {
            return Emotion.STARTLED;
        } else if (resilient) {
            return resolveResilient(energy);
        } else if (energy < (phase == Phase.EVENING || phase == Phase.SLEEP ? 0.4 : 0.25)) {
            return Emotion.SLEEPY;
        } else if (curiosity > 85) {
            return Emotion.CURIOUS;
        } else if (mood > 70 && curiosity > 60) {
            return Emotion.EXCITED;
        } else if (mood < 20 && now - lastInteraction > NEGLECT_AFTER) {
            return Emotion.LONELY;
        }
        return incuriousFor > BORED_AFTER && curiosity < LOW_CURIOSITY && now - lastInteraction > BORED_AFTER
                ? Emotion.BORED
                : Emotion.CONTENT;
    }

    private Emotion resolveResilient(double energy) {
        double sleepyBelow =
                activity != Activity.IDLE ? 0.25 : phase == Phase.SLEEP ? 1.1 : phase == Phase.EVENING ? 0.95 : 0.25;
        if (now < gladUntil && activity == Activity.IDLE) {
            return Emotion.EXCITED;
        } else if (energy < sleepyBelow) {
            return Emotion.SLEEPY;
        } else if (curiosity > (activity == Activity.WORKING ? 70 : 85)) {
            return Emotion.CURIOUS;
        }
        double alone = Math.min(incuriousFor, (double) (now - lastInteraction)) - BORED_AFTER;
        if (alone <= 0 || alone % BORED_PERIOD >= BORED_DURATION) {
            return Emotion.CONTENT;
        }
        return alone > 2 * NEGLECT_AFTER ? Emotion.LONELY : Emotion.BORED;
    }

    /**
     * The position that the pet is paying attention to. The agent counts as being at the right end.
     */
    public double focus(double range) {
        return attention == Attention.POINTER ? pointer : attention == Attention.AGENT ? range + 1 : range / 2;
    }

    public FeelingsSnapshot snapshot(Emotion emotion) {
        return new FeelingsSnapshot(mood, curiosity, annoyance, phase, emotion);
    }

    public double mood() {
        return mood;
    }

    /**
     * Sums the increases within one second, and briefly remembers if they were enough to startle the pet.
     */
    private static final class Spike {
        private final double threshold;
        private long began = LONG_AGO;
        private long peaked = LONG_AGO;
        private double rise;

        Spike(double threshold) {
            this.threshold = threshold;
        }

        void add(double gain, long now) {
            if (now - began > 1_000) {
                began = now;
                rise = 0;
            }
            rise += gain;
            if (rise >= threshold) {
                peaked = now;
            }
        }

        /**
         * A spike lasts long enough for the previous emotion's minimum display time to end.
         */
        boolean isFresh(long now) {
            return now - peaked <= EmotionDebouncer.MIN_DISPLAY_MILLIS + EmotionDebouncer.TRANSITION_MILLIS;
        }
    }
}
