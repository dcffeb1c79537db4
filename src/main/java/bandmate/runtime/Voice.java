package bandmate.runtime;

import bandmate.agent.Agent;
import bandmate.agent.AgentCue;
import bandmate.agent.Ages;
import bandmate.behaviour.Cue;
import bandmate.config.Setting;
import bandmate.scene.Caption;
import bandmate.scene.layout.TextBox;
import bandmate.system.Worker;
import bandmate.voice.Occasions;
import bandmate.voice.Speaker;
import bandmate.voice.Topic;
import bandmate.voice.VoiceHistory;
import bandmate.world.World;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/** Decides when the band asks for a line about its pet, and holds the line while it is shown. */
public final class Voice {
    private static final Duration PASTIME_INTERVAL = Duration.ofMinutes(5);
    private static final Duration SHOWN_AT_LEAST = Duration.ofSeconds(6);
    private static final Duration SHOWN_PER_CHARACTER = Duration.ofMillis(100);

    private record Request(Topic topic, Optional<Agent> agent) {}

    private final World world;
    private final Notices notices;
    private final Worker worker;
    private final Clock clock;
    private final VoiceHistory history;
    private final Occasions occasions;
    private final SplittableRandom random;
    private Optional<Request> request;
    private Instant nextPastime;
    private boolean isOn;
    private boolean anyoneWaits;
    private boolean isFocused = true;
    private String line = "";
    private Instant shownAt = Instant.EPOCH;

    Voice(Services services, World world, Notices notices, Worker worker) {
        this.world = world;
        this.notices = notices;
        this.worker = worker;
        this.clock = services.clock();
        this.history = VoiceHistory.beside(services.savedPets());
        this.occasions = new Occasions(clock.instant());
        this.random = new SplittableRandom(
                services.given().find(Setting.SEED).orElse(clock.instant().toEpochMilli()));
        this.request = Occasions.afterTimeApart(world.timeApart()).map(topic -> new Request(topic, Optional.empty()));
        this.nextPastime = clock.instant().plus(PASTIME_INTERVAL);
    }

    /** A line ends as soon as a wait begins. */
    void follow(boolean nowOn, boolean nowWaits) {
        if (!nowOn || (nowWaits && !anyoneWaits)) {
            line = "";
        }
        isOn = nowOn;
        anyoneWaits = nowWaits;
    }

    void setFocused(boolean focused) {
        isFocused = focused;
    }

    void notice(AgentCue cue) {
        if (cue.cue().isTouch()) {
            noticeTouch(cue.cue(), Optional.of(cue.agent()));
        } else {
            occasions
                    .notice(cue, clock.instant().atZone(clock.zone()))
                    .filter(any -> request.isEmpty())
                    .ifPresent(topic -> request = Optional.of(new Request(topic, Optional.of(cue.agent()))));
        }
    }

    public void noticeTouch(Cue touch, Optional<Agent> agent) {
        occasions.noticeUser(clock.instant());
        request = Optional.of(
                new Request(touch == Cue.POKE ? Topic.POKE : touch == Cue.STROKE ? Topic.STROKE : Topic.FEED, agent));
    }

    /** Asks for a line in the background, if one is due. */
    void speak(Caption caption, Instant now) {
        if (!Ages.isUnder(PASTIME_INTERVAL, nextPastime.minus(PASTIME_INTERVAL), now)) {
            nextPastime = now.plus(PASTIME_INTERVAL);
            request = request.isEmpty() && occasions.isUserAround(now)
                    ? Optional.of(new Request(Topic.PASTIME, Optional.empty()))
                    : request;
        }
        if (request.isEmpty()) {
            return;
        }
        Request due = request.get();
        request = Optional.empty();
        boolean isGoodTime = !anyoneWaits
                && isFocused
                && line.isEmpty()
                && world.ceremonyLine().isEmpty();
        if (isOn && (due.topic().isAsked() || isGoodTime) && !world.isInSuspense()) {
            world.speakerFor(due.agent(), random)
                    .ifPresent(speaker -> ask(due.topic(), speaker, world.roomForAside(caption), now));
        }
    }

    /** The answer to a touch becomes a notice if the caption has no room for any. */
    private void ask(Topic topic, Speaker speaker, TextBox room, Instant now) {
        if (room.rows() <= 0 && !topic.isAsked()) {
            return;
        }
        Topic meant =
                topic == Topic.PASTIME && speaker.tags().contains(Speaker.ANNIVERSARY) ? Topic.ANNIVERSARY : topic;
        RandomGenerator dice = random.split();
        worker.submit(
                () -> history.choose(meant, speaker, room::holds, now, dice)
                        .or(() -> topic.isAsked() || meant != topic
                                ? history.choose(topic, speaker, text -> topic.isAsked() || room.holds(text), now, dice)
                                : Optional.empty()),
                chosen -> chosen.ifPresent(text -> show(text, topic, room)));
    }

    private void show(String text, Topic topic, TextBox room) {
        if (!room.holds(text)) {
            notices.tell(text);
        } else if (topic.isAsked() || !anyoneWaits) {
            line = text;
            shownAt = clock.instant();
        }
    }

    /** The line to show now, or none. */
    String line(Instant now) {
        if (!line.isEmpty()
                && !Ages.isUnder(SHOWN_AT_LEAST.plus(SHOWN_PER_CHARACTER.multipliedBy(line.length())), shownAt, now)) {
            line = "";
        }
        return line;
    }
}
