package bandmate.band.runtime;

import bandmate.agent.model.Agent;
import bandmate.agent.remote.Machine;
import bandmate.band.host.HostCapabilities;
import bandmate.base.Problem;
import bandmate.base.concurrent.Worker;
import bandmate.command.AlertScript;
import bandmate.command.Caller;
import bandmate.command.Prompt;
import bandmate.pet.model.Cue;
import bandmate.pet.model.MoveRequest;
import bandmate.settings.PetSlot;
import bandmate.settings.Setting;
import bandmate.settings.Settings;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A band as the caller of one command. It is made on the loop, and copies what the command may ask for. The command's
 * thread then posts each effect to the loop.
 */
final class BandCaller implements Caller {
    private final BandParts band;
    private final Arranger arranger;
    private final Hints hints;
    private final Shutdown shutdown;
    private final Worker worker;
    private final HostCapabilities host;
    private final Settings given;
    private final Here here;
    private final List<Agent> agents;
    private final List<Machine> machines;
    private final List<Agent> hosts;
    private final BandOutput output;
    private final Set<Setting<?>> saved = new HashSet<>();
    private boolean hasWritten;

    BandCaller(BandParts band, Arranger arranger, Hints hints, Shutdown shutdown, List<Agent> agents, Worker worker) {
        List<Agent> followed = band.feed.followed();
        this.band = band;
        this.arranger = arranger;
        this.hints = hints;
        this.shutdown = shutdown;
        this.worker = worker;
        this.host = arranger.host();
        this.output = new BandOutput(band.notices, host, worker);
        this.given = band.store.settings().given();
        this.agents = agents;
        this.machines = band.feed.machines();
        this.hosts = host.has(HostCapabilities.Feature.PARTY)
                ? List.of()
                : agents.stream()
                        .filter(agent -> band.feed.followsOnly(agent) && !agent.isPlaceholder())
                        .toList();
        this.here = new Here(
                band.setup.folder(),
                followed,
                band.world.pets(),
                followed.size() == 1 && band.pets.slotOf(Optional.of(followed.get(0))) instanceof PetSlot.Member member
                        ? Optional.of(member)
                        : Optional.empty());
    }

    @Override
    public Prompt prompt() {
        return host.prompt();
    }

    @Override
    public Settings given() {
        return given;
    }

    @Override
    public Here here() {
        return here;
    }

    @Override
    public BandOutput output() {
        return output;
    }

    @Override
    public List<Agent> agents() {
        return agents;
    }

    @Override
    public List<Machine> machines() {
        return machines;
    }

    @Override
    public void markSeen(Agent agent) {
        worker.post(() -> band.feed.markSeen(agent));
    }

    @Override
    public boolean isHostedBy(Agent agent) {
        return hosts.contains(agent);
    }

    @Override
    public void touch(Cue touch, Optional<Agent> agent) {
        worker.post(() -> {
            band.world.touch(touch, agent);
            band.voice.noticeTouch(touch, agent);
            agent.map(Stream::of)
                    .orElseGet(() -> agents.stream().filter(band.feed::follows))
                    .forEach(band.feed::markSeen);
        });
    }

    @Override
    public void useMove(MoveRequest move) {
        worker.post(() -> band.world.games().use(move, false));
    }

    @Override
    public boolean hasReducedMotion() {
        return host.has(HostCapabilities.Feature.REDUCED_MOTION);
    }

    @Override
    public void throwBall() {
        worker.post(band.world.games()::throwBall);
    }

    @Override
    public void noteSaved(Collection<Setting<?>> settings) {
        hasWritten = true;
        saved.addAll(settings);
    }

    @Override
    public void sendTrialAlert() {
        output.add(() -> band.notices.tell(band.alerts.sendTrial(arranger.host())));
    }

    @Override
    public void sendTrialTo(AlertScript script) {
        output.add(() -> band.alerts.inBackground(script::runTrial));
    }

    @Override
    public void quit() {
        worker.post(shutdown::begin);
    }

    @Override
    public void requireWanted() {
        if (output.isCancelled()) {
            throw new Problem("another pet has been chosen");
        }
    }

    /** For the loop, once the command has ended. It runs {@code then} when the band has what the command wrote. */
    void takeInChanges(Runnable then) {
        if (!hasWritten) {
            then.run();
            return;
        }
        band.offSwitch.poll();
        band.store.reload(() -> {
            band.store.settings().dropGiven(saved);
            if (saved.contains(Setting.PET)) {
                band.pets.loadAgain();
                warnIfHostSetsPet();
            } else if (saved.contains(Setting.PLACE)) {
                output.add(hints::notePlaceChosen);
            }
            then.run();
        });
    }

    /** The mod passes the pet in Claude Code's /config as a flag, which outranks the saved choice at every start. */
    private void warnIfHostSetsPet() {
        if (host.prompt() == Prompt.HOST && given.source(Setting.PET) == Settings.Source.FLAG) {
            output.say("/config sets the pet to " + given.text(Setting.PET)
                    + ". New sessions start with that one, unless their project has its own.");
        }
    }
}
