package bandmate.band.runtime;

import bandmate.agent.model.Agent;
import bandmate.agent.model.AgentCue;
import bandmate.band.layout.Caption;
import bandmate.band.layout.TextBox;
import bandmate.band.world.World;
import bandmate.base.Ages;
import bandmate.base.concurrent.Clock;
import bandmate.base.concurrent.Worker;
import bandmate.pet.model.Cue;
import bandmate.pet.voice.Occasions;
import bandmate.pet.voice.Speaker;
import bandmate.pet.voice.Topic;
import bandmate.pet.voice.VoiceHistory;
import bandmate.settings.Setting;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;

/** Decides when the pet speaks, and shows the line that {@link VoiceHistory} chooses. */
public final class Voice {
    private static final Duration PASTIME_INTERVAL = Duration.ofMinutes(5);

    /** How long an occasion waits for a good moment. It outlasts a ceremony. */
    private static final Duration REQUEST_LIFETIME = Duration.ofSeconds(15);

    private record Request(Topic topic, Optional<Agent> agent, Instant at) {}

    private final World world;
    private final Aside aside;
    private final UnwatchedTimer unwatched;
    private final Notices notices;
    private final Worker worker;
    private final Clock clock;
    private final VoiceHistory history;
    private final Occasions occasions;
    private final SplittableRandom random;
    private Optional<Request> request = Optional.empty();
    private Instant lastPastime;
    private boolean isOn;

    Voice(BandSetup setup, World world, Aside aside, UnwatchedTimer unwatched, Notices notices, Worker worker) {
        this.unwatched = unwatched;
        this.world = world;
        this.aside = aside;
        this.notices = notices;
        this.worker = worker;
        this.clock = setup.services().clock();
        this.history = VoiceHistory.beside(setup.services().savedPets());
        this.lastPastime = clock.instant();
        this.occasions = new Occasions(lastPastime);
        this.random = new SplittableRandom(setup.given().find(Setting.SEED).orElse(lastPastime.toEpochMilli()));
        Occasions.afterTimeApart(world.timeApartAtStart()).ifPresent(topic -> request(topic, Optional.empty()));
    }

    void setOn(boolean on) {
        if (isOn && !on) {
            aside.clear();
        }
        isOn = on;
    }

    void notice(AgentCue cue) {
        if (cue.cue().isTouch()) {
            noticeTouch(Cue.of(cue.cue()), Optional.of(cue.agent()));
        } else {
            occasions
                    .notice(cue, clock.instant().atZone(clock.zone()))
                    .ifPresent(topic -> request(topic, Optional.of(cue.agent())));
        }
    }

    public void noticeTouch(Cue touch, Optional<Agent> agent) {
        occasions.noticeUser(clock.instant());
        if (isOn) {
            request(touch == Cue.POKE ? Topic.POKE : touch == Cue.STROKE ? Topic.STROKE : Topic.FEED, agent);
        }
    }

    /** A touch replaces any other request. */
    private void request(Topic topic, Optional<Agent> agent) {
        if (request.isEmpty() || topic.isAsked()) {
            request = Optional.of(new Request(topic, agent, clock.instant()));
        }
    }

    /** Asks for a line in the background, if one is due. */
    void speak(Caption caption, Instant now) {
        world.takeNews((line, subject) -> {
            if (isOn && world.roomForAside(caption).holds(line)) {
                aside.show(line, subject.isOnShow());
            }
        });
        if (request.isPresent() && !Ages.isUnder(REQUEST_LIFETIME, request.get().at(), now)) {
            request = Optional.empty();
        }
        if (!Ages.isUnder(PASTIME_INTERVAL, lastPastime, now)) {
            lastPastime = now;
            if (occasions.isUserAround(now)) {
                request(Topic.PASTIME, Optional.empty());
            }
        }
        if (request.isPresent() && isOn && isGoodMomentFor(request.get().topic())) {
            Request due = request.get();
            request = Optional.empty();
            ask(due.topic(), world.subjectFor(due.agent(), random), world.roomForAside(caption), now);
        }
    }

    private boolean isGoodMomentFor(Topic topic) {
        return !world.isInSuspense()
                && world.ceremonyLine().isEmpty()
                && (topic.isAsked() || (unwatched.isFocused() && aside.isFree()));
    }

    private void ask(Topic topic, World.Subject subject, TextBox room, Instant now) {
        Speaker speaker = subject.speaker();
        RandomGenerator dice = random.split();
        List<Supplier<Optional<String>>> attempts = new ArrayList<>();
        if (topic == Topic.PASTIME && speaker.tags().contains(Speaker.ANNIVERSARY)) {
            attempts.add(() -> history.choose(Topic.ANNIVERSARY, speaker, room::holds, now, dice));
        }
        attempts.add(() -> history.choose(topic, speaker, room::holds, now, dice));
        if (topic.isAsked()) {
            attempts.add(() -> history.choose(topic, speaker, any -> true, now, dice));
        }
        worker.submit(
                () -> attempts.stream()
                        .map(Supplier::get)
                        .flatMap(Optional::stream)
                        .findFirst(),
                chosen -> chosen.ifPresent(text -> show(text, subject, topic, room)));
    }

    /** The answer to a touch becomes a notice if the caption has no room for it. */
    private void show(String text, World.Subject subject, Topic topic, TextBox room) {
        if (!room.holds(text)) {
            notices.tell(text);
        } else if (topic.isAsked() || aside.isFree()) {
            aside.show(text, subject.isOnShow());
        }
    }
}
