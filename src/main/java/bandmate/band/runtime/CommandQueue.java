package bandmate.band.runtime;

import bandmate.agent.model.Agent;
import bandmate.base.PlainText;
import bandmate.base.concurrent.Worker;
import bandmate.command.Caller;
import bandmate.command.Command;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Runs typed commands in order, each on a thread of its own. One that must never wait goes ahead of one that is slow. */
final class CommandQueue {
    /** How often {@link #runReady} is to be called while the queue is busy. */
    static final Duration CHECK_INTERVAL = Duration.ofMillis(100);

    /** How long a command may take before another goes ahead of it. A download gets no time at all. */
    static final Duration PATIENCE = Duration.ofSeconds(1);

    private static final Duration LONG_WAIT = Duration.ofSeconds(2);

    /** {@code agents} are as they were when the line was typed. */
    private record Waiting(String line, Command.Order order, List<Agent> agents, Consumer<Caller> work) {
        String quoted() {
            return "'" + PlainText.fit(line, 40) + "'";
        }
    }

    private record Running(Waiting command, BandCaller caller, Duration since) {}

    private final BandParts band;
    private final BiFunction<List<Agent>, Worker, BandCaller> callers;
    private final List<Waiting> waiting = new ArrayList<>();
    private final List<Running> running = new ArrayList<>();
    private final Set<Running> toldOfWait = new HashSet<>();

    /** The commands whose answers are held back until their animations have revealed the ending. */
    private final List<Running> inSuspense = new ArrayList<>();

    CommandQueue(BandParts band, BiFunction<List<Agent>, Worker, BandCaller> callers) {
        this.band = band;
        this.callers = callers;
    }

    void add(String line, Command.Order order, Consumer<Caller> work) {
        waiting.add(new Waiting(line, order, band.feed.agents(), work));
    }

    boolean isIdle() {
        return waiting.isEmpty() && running.isEmpty();
    }

    /** Call it once the band is arranged, since a command is about the pets on show. */
    void runReady(boolean isQuitting) {
        if (!inSuspense.isEmpty() && (isQuitting || !waiting.isEmpty() || !band.world.isInSuspense())) {
            inSuspense.forEach(this::reveal);
            inSuspense.clear();
        }
        if (!isIdle()) {
            cancelReplacedDownload();
            next().ifPresent(this::start);
            tellOfLongWaits();
        }
    }

    private Optional<Waiting> next() {
        if (running.isEmpty()) {
            return waiting.stream().findFirst();
        }
        boolean allAreSlow = running.stream()
                .allMatch(slow -> slow.caller().output().isDownloading() || hasLasted(slow.since(), PATIENCE));
        return waiting.stream()
                .filter(command -> allAreSlow && command.order() == Command.Order.NEVER_WAITS)
                .findFirst();
    }

    private boolean hasLasted(Duration since, Duration time) {
        return band.clock.elapsed().minus(since).compareTo(time) >= 0;
    }

    private void start(Waiting command) {
        waiting.remove(command);
        Worker worker = band.workers.alone("command");
        Running run = new Running(command, callers.apply(command.agents(), worker), band.clock.elapsed());
        running.add(run);
        worker.submit(
                () -> {
                    command.work().accept(run.caller());
                    return run;
                },
                this::finish,
                problem -> {
                    run.caller().output().say(String.valueOf(problem.getMessage()));
                    finish(run);
                });
    }

    private void finish(Running run) {
        if (running.contains(run)) {
            run.caller().takeInChanges(() -> {
                running.remove(run);
                toldOfWait.remove(run);
                if (run.caller().output().isInSuspense()) {
                    inSuspense.add(run);
                } else {
                    run.caller().output().answer();
                }
            });
        }
    }

    /** The answer goes out in the next update, and the command counts as running until then. */
    private void reveal(Running finished) {
        Running answering = new Running(finished.command(), finished.caller(), band.clock.elapsed());
        running.add(answering);
        band.poller.post(() -> {
            running.remove(answering);
            answering.caller().output().answer();
        });
    }

    private void cancelReplacedDownload() {
        boolean nextReplacesPet = waiting.stream()
                .map(Waiting::order)
                .filter(order -> order != Command.Order.NEVER_WAITS)
                .findFirst()
                .equals(Optional.of(Command.Order.REPLACES_PET));
        running.removeIf(run -> nextReplacesPet
                && run.command().order() == Command.Order.REPLACES_PET
                && hasLasted(run.since(), LONG_WAIT)
                && run.caller().output().cancelDownload());
    }

    private void tellOfLongWaits() {
        for (Running run : running) {
            if (hasLasted(run.since(), LONG_WAIT) && !run.caller().output().showsProgress() && toldOfWait.add(run)) {
                band.notices.tell(run.command().quoted() + " is taking a while, and goes on in the background.");
            }
        }
    }

    /** For a band that will wait no longer before it quits. */
    void reportUnfinished() {
        Stream.concat(running.stream().map(Running::command), waiting.stream())
                .forEach(command ->
                        band.notices.tell(command.quoted() + " was not finished, because bandmate is quitting."));
    }
}
