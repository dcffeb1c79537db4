package bandmate.behaviour;

/**
 * Mood, curiosity and annoyance, each from 0 to 100, with attention and the phase of the day. They are worked out
 * from the time that has passed, so they need no timer of their own.
 */
final class Feelings {
    private static final double MINUTE = 60_000;
    private static final double LOW_BATTERY_MOOD = 45;
    private static final double MOOD_HALF_LIFE = 10 * MINUTE;
    private static final double CURIOSITY_HALF_LIFE = 3 * MINUTE;
    private static final double NEGLECT_AFTER = 30 * MINUTE;
    private static final double BORED_AFTER = 3 * MINUTE;
    private static final double DULL = 15;
    private static final long POKE_SUCCESSION = 2_000;
    private static final long STROKE_SUCCESSION = 5_000;
    private static final long POINTER_NOVEL_AFTER = 30_000;
    private static final double LONG_ABSENCE = 45 * MINUTE;
    private static final double LEAST_MOOD_ALONE = 45;

    /** A hardy pet that is left alone mopes for the first part of each period. */
    private static final double MOPING = 1.5 * MINUTE;

    private static final double MOPING_PERIOD = 10 * MINUTE;

    private static final long LONG_AGO = Long.MIN_VALUE / 2;

    /** Where the pet's attention is. It never fades; it is replaced. */
    enum Attention {
        NOTHING,
        POINTER,
        AGENT
    }

    private final Spike curiositySpike = new Spike(55);
    private final Spike annoyanceSpike = new Spike(40);
    private final boolean hardy;
    private double mood;
    private double curiosity = 40;
    private double annoyance;
    private Attention attention = Attention.NOTHING;
    private double pointer;
    private Phase phase;
    private boolean lowBattery;
    private long now;
    private double dullFor;
    private long lastCompany;
    private long gladUntil;
    private boolean missesUser;
    private Activity activity = Activity.IDLE;
    private long lastPoke = LONG_AGO;
    private long lastStroke = LONG_AGO;
    private long lastPointer = LONG_AGO;

    /** A hardy pet bears being alone, is seldom excited, and keeps to the hours of the day. The others follow the published rules. */
    Feelings(double mood, Phase phase, boolean hardy) {
        this.hardy = hardy;
        this.mood = mood;
        this.phase = phase;
    }

    void passTo(long time, Phase newPhase, Activity newActivity) {
        activity = newActivity;
        double elapsed = (double) (time - now);
        if (activity == Activity.WORKING) {
            lastCompany = time;
        }
        double neglected = Math.max(0, Math.min(elapsed, time - lastCompany - NEGLECT_AFTER));
        missesUser |= time - lastCompany > LONG_ABSENCE;
        double least = hardy ? Math.min(mood, LEAST_MOOD_ALONE) : 0;
        double usual = (lowBattery ? LOW_BATTERY_MOOD : Vitals.FRESH.mood()) - 5 * Math.max(0, phase.drowsiness());
        mood = bounded(usual + (mood - usual) * halved(elapsed - neglected, MOOD_HALF_LIFE) - neglected / MINUTE);
        mood = Math.max(least, mood);
        curiosity *= halved(elapsed, CURIOSITY_HALF_LIFE);
        annoyance = bounded(annoyance - 5 * elapsed / 1000.0);
        dullFor = curiosity < DULL && activity == Activity.IDLE ? dullFor + elapsed : 0;
        phase = newPhase;
        now = time;
    }

    /** Time that the pet did not live through, which is rest and not neglect. */
    void resumeAt(long time, double restedMood) {
        now = time;
        lastCompany = time;
        mood = restedMood;
        annoyance = 0;
    }

    void beAway(long millis) {
        missesUser |= millis > LONG_ABSENCE;
    }

    /** The user is here. Returns whether that is a joy, after a long absence. */
    boolean welcome() {
        boolean glad = hardy && missesUser;
        missesUser = false;
        if (glad) {
            mood = Math.max(mood, Vitals.FRESH.mood() + 10);
            gladUntil = now + 30_000;
        }
        return glad;
    }

    /** There is something new to look at. */
    void takeInterest() {
        curiosity = Math.max(curiosity, Math.min(80, curiosity + 12));
    }

    private static double halved(double elapsed, double halfLife) {
        return Math.exp(-Math.log(2) * elapsed / halfLife);
    }

    void feel(Cue cue, boolean asleep) {
        lastCompany = now;
        switch (cue) {
            case START, NEW_TOOL -> noticeNovelty(25, Attention.AGENT);
            case SUBAGENT -> noticeNovelty(35, Attention.AGENT);
            case PROMPT -> {
                attention = Attention.AGENT;
                curiosity = Math.max(curiosity, 2 * DULL);
            }
            case DONE, LONG_TURN_DONE -> {
                cheer(6);
                gladUntil = now + (cue == Cue.DONE ? 12_000 : 45_000);
            }
            case POKE -> poked(asleep);
            case STROKE -> stroked();
            case FEED -> {
                annoyance = 0;
                stroked();
            }
            case LEVEL_UP, EVOLVED -> gladUntil = now + 20_000;
            case FAILED, TURN_FAILED, END, STIRRING -> {}
        }
    }

    /** Returns whether the pointer is news, having been away for a while. */
    boolean seePointer(double position) {
        boolean news = now - lastPointer > POINTER_NOVEL_AFTER;
        if (news) {
            noticeNovelty(30, Attention.POINTER);
        }
        attention = Attention.POINTER;
        pointer = position;
        lastPointer = now;
        lastCompany = now;
        return news;
    }

    private void noticeNovelty(double novelty, Attention focus) {
        double gain = novelty * (1 - 0.2 * phase.drowsiness());
        curiosity = bounded(curiosity + gain);
        curiositySpike.add(gain, now);
        attention = focus;
        cheer(2);
    }

    private void poked(boolean asleep) {
        if (asleep || now - lastPoke <= POKE_SUCCESSION) {
            double gain = asleep ? 40 : 20;
            annoyance = bounded(annoyance + gain);
            annoyanceSpike.add(gain, now);
            cheer(-2);
        } else {
            cheer(3);
        }
        lastPoke = now;
    }

    private void stroked() {
        cheer(now - lastStroke > STROKE_SUCCESSION ? 8 : 1);
        annoyance = bounded(annoyance - 20);
        lastStroke = now;
    }

    private void cheer(double gain) {
        mood = bounded(mood + gain);
    }

    private static double bounded(double value) {
        return Math.max(0, Math.min(100, value));
    }

    void setLowBattery(boolean low) {
        lowBattery = low;
    }

    /** The emotion that the variables call for; the first that applies wins. */
    Emotion resolve(double energy, boolean asleep) {
        if (!asleep && annoyance <= 80 && (curiositySpike.isFresh(now) || annoyanceSpike.isFresh(now))) {
            return Emotion.STARTLED;
        } else if (annoyance > 80) {
            return Emotion.ANNOYED;
        } else if (asleep) {
            return Emotion.ASLEEP;
        } else if (hardy) {
            return resolveHardily(energy);
        } else if (energy < (phase == Phase.EVENING || phase == Phase.SLEEP ? 0.4 : 0.25)) {
            return Emotion.SLEEPY;
        } else if (curiosity > 85) {
            return Emotion.CURIOUS;
        } else if (mood > 70 && curiosity > 60) {
            return Emotion.EXCITED;
        } else if (mood < 20 && now - lastCompany > NEGLECT_AFTER) {
            return Emotion.LONELY;
        }
        return dullFor > BORED_AFTER && curiosity < DULL && now - lastCompany > BORED_AFTER
                ? Emotion.BORED
                : Emotion.CONTENT;
    }

    private Emotion resolveHardily(double energy) {
        double tired =
                activity != Activity.IDLE ? 0.25 : phase == Phase.SLEEP ? 1.1 : phase == Phase.EVENING ? 0.95 : 0.25;
        if (now < gladUntil && activity == Activity.IDLE) {
            return Emotion.EXCITED;
        } else if (energy < tired) {
            return Emotion.SLEEPY;
        } else if (curiosity > (activity == Activity.WORKING ? 70 : 85)) {
            return Emotion.CURIOUS;
        }
        double alone = Math.min(dullFor, (double) (now - lastCompany)) - BORED_AFTER;
        if (alone <= 0 || alone % MOPING_PERIOD >= MOPING) {
            return Emotion.CONTENT;
        }
        return alone > 2 * NEGLECT_AFTER ? Emotion.LONELY : Emotion.BORED;
    }

    /** The position that the pet attends to. The agent works at the right end. */
    double focus(double range) {
        return attention == Attention.POINTER ? pointer : attention == Attention.AGENT ? range + 1 : range / 2;
    }

    FeelingsSnapshot snapshot(Emotion emotion) {
        return new FeelingsSnapshot(mood, curiosity, annoyance, phase, emotion);
    }

    double mood() {
        return mood;
    }

    /** Adds up the gains of one second, and remembers for a moment that they were enough to startle. */
    private static final class Spike {
        private final double enough;
        private long began = LONG_AGO;
        private long peaked = LONG_AGO;
        private double rise;

        Spike(double enough) {
            this.enough = enough;
        }

        void add(double gain, long now) {
            if (now - began > 1_000) {
                began = now;
                rise = 0;
            }
            rise += gain;
            if (rise >= enough) {
                peaked = now;
            }
        }

        /** Long enough to outlast the emotion that was showing. */
        boolean isFresh(long now) {
            return now - peaked <= EmotionTrack.HOLD + EmotionTrack.BRIDGE;
        }
    }
}
