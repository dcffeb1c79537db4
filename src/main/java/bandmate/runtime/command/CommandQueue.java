package bandmate.runtime.command;

import bandmate.Problem;
import bandmate.config.ConfigFile;
import bandmate.config.Setting;
import bandmate.runtime.AgentFeed;
import bandmate.runtime.Notices;
import bandmate.store.LiveStore;
import bandmate.system.Worker;
import bandmate.text.PlainText;
import bandmate.world.ActivePets;
import bandmate.world.PetArt;
import bandmate.world.PetLoader;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Runs typed commands in order. A command does its slow steps in the background through this class, and the next one
 * waits for them. Once a wait is long the user is told, and commands that change no file go ahead.
 */
final class CommandQueue {
    private static final Duration LONG_WAIT = Duration.ofSeconds(2);

    enum Kind {
        CHANGES_NO_FILE,
        CHANGES_FILES,
        /** It also cancels the slow download of an earlier command of this kind, whose pet it would replace. */
        CHOOSES_PET
    }

    record Command(String line, Kind kind, Runnable action) {
        String quoted() {
            return "'" + PlainText.fit(line, 40) + "'";
        }
    }

    /** Starts a load with these handlers. */
    interface LoadStarter {
        PetLoader.Load start(Consumer<PetArt> onLoaded, Consumer<Problem> onFailure);
    }

    private final Worker worker;
    private final LiveStore store;
    private final ActivePets pets;
    private final AgentFeed feed;
    private final Notices notices;
    private final Deque<Command> waiting = new ArrayDeque<>();
    private Optional<Command> running = Optional.empty();
    private Optional<PetLoader.Load> load = Optional.empty();
    private int unfinishedSteps;
    private Duration waitingSince = Duration.ZERO;
    private boolean toldOfWait;
    private Optional<String> withheld = Optional.empty();

    CommandQueue(Worker worker, LiveStore store, ActivePets pets, AgentFeed feed, Notices notices) {
        this.worker = worker;
        this.store = store;
        this.pets = pets;
        this.feed = feed;
        this.notices = notices;
    }

    void add(Command command, Duration now) {
        if (isIdle()) {
            startWaiting(now);
        }
        waiting.add(command);
    }

    boolean isIdle() {
        return waiting.isEmpty() && unfinishedSteps == 0;
    }

    /** Runs the commands that need wait no longer. */
    void runReady(Duration now) {
        // A command such as 'card' after 'evolve' is about the pet that is being read.
        while (!waiting.isEmpty() && unfinishedSteps == 0 && !pets.isReadingArt()) {
            startWaiting(now);
            running = Optional.of(waiting.remove());
            run(running.get());
        }
        if (!isIdle() && now.minus(waitingSince).compareTo(LONG_WAIT) >= 0) {
            handleLongWait();
        }
    }

    private void startWaiting(Duration now) {
        waitingSince = now;
        toldOfWait = false;
    }

    private void run(Command command) {
        withheld.ifPresent(notices::tell);
        withheld = Optional.empty();
        try {
            command.action().run();
        } catch (Problem problem) {
            notices.report(problem);
        }
    }

    private void handleLongWait() {
        Optional<PetLoader.Load> download = load.filter(PetLoader.Load::isDownloading);
        // A download shows its own progress.
        if (!toldOfWait && download.isEmpty()) {
            toldOfWait = true;
            notices.tell(unfinished().get(0).quoted() + " is taking a while, and goes on in the background.");
        }
        if (download.isPresent() && isSuperseded()) {
            download.get().cancel();
            finishStep();
        }
        List<Command> overtaking = waiting.stream()
                .filter(command -> command.kind() == Kind.CHANGES_NO_FILE)
                .toList();
        waiting.removeAll(overtaking);
        overtaking.forEach(this::run);
    }

    private boolean isSuperseded() {
        Optional<Command> nextChange = waiting.stream()
                .filter(command -> command.kind() != Kind.CHANGES_NO_FILE)
                .findFirst();
        return running.orElseThrow().kind() == Kind.CHOOSES_PET
                && nextChange.isPresent()
                && nextChange.get().kind() == Kind.CHOOSES_PET;
    }

    private List<Command> unfinished() {
        return Stream.concat(running.filter(any -> unfinishedSteps > 0).stream(), waiting.stream())
                .toList();
    }

    /** For a band that will wait no longer before it quits. */
    void reportUnfinished() {
        unfinished()
                .forEach(
                        command -> notices.tell(command.quoted() + " was not finished, because bandmate is quitting."));
    }

    /** Holds an answer back until {@link #tellWithheld}, or the next command. */
    void tellAtReveal(String answer) {
        withheld = Optional.of(answer);
    }

    boolean isWithholding() {
        return withheld.isPresent();
    }

    /** The answer goes out in the next update. */
    void tellWithheld() {
        // The time that the answer was held is no long wait.
        toldOfWait = true;
        withheld.ifPresent(answer -> read(() -> answer, notices::tell));
        withheld = Optional.empty();
    }

    /** A step that loads a pet. A failure is reported, and ends the command. */
    void load(LoadStarter starter, Consumer<PetArt> then) {
        unfinishedSteps++;
        load = Optional.of(starter.start(finishing(then), finishing(notices::report)));
    }

    /** A step that only reads files. */
    <T> void read(Supplier<T> work, Consumer<T> then) {
        unfinishedSteps++;
        worker.submit(work, finishing(then), finishing(notices::report));
    }

    /** A step that writes files. {@code then} runs once the band has read them again, and the other bands are woken to do the same. */
    <T> void write(Supplier<T> work, Consumer<T> then, Consumer<Problem> onFailure) {
        unfinishedSteps++;
        worker.submit(
                work,
                result -> {
                    feed.wakeOthers();
                    store.reload(() -> finishing(then).accept(result));
                },
                finishing(onFailure));
    }

    <T> void write(Supplier<T> work, Consumer<T> then) {
        write(work, then, notices::report);
    }

    void write(Runnable work, Runnable then) {
        write(
                () -> {
                    work.run();
                    return then;
                },
                Runnable::run,
                notices::report);
    }

    /** Saves settings, or unsets those that are empty. They outrank the band's flags and variables from then on. */
    void changeSettings(ConfigFile config, Map<Setting<?>, String> changes, Runnable then) {
        write(() -> config.change(changes), () -> {
            store.settings().dropGiven(changes.keySet());
            then.run();
        });
    }

    private <T> Consumer<T> finishing(Consumer<T> handler) {
        return value -> {
            finishStep();
            handler.accept(value);
        };
    }

    /** The step ends in the next update, so that the next command finds the band arranged for this one's result. */
    private void finishStep() {
        worker.post(() -> unfinishedSteps--);
    }
}
