package bandmate.band.runtime;

import bandmate.agent.inbox.Claims;
import bandmate.agent.model.Event;
import bandmate.agent.model.EventKind;
import bandmate.agent.model.Origin;
import bandmate.band.host.Hint;
import bandmate.band.host.HostCapabilities;
import bandmate.base.files.Folders;
import bandmate.base.files.SafeFile;
import bandmate.base.process.ProcessId;
import bandmate.command.Services;
import bandmate.rig.TestArt;
import bandmate.rig.VirtualClock;
import bandmate.settings.ConfigFile;
import bandmate.settings.Setting;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;

/** The files and the clock that several virtual bands share, and the agents that write to them. */
public final class VirtualHome {
    final VirtualClock clock = new VirtualClock();
    final FakeMachine machine = new FakeMachine(clock);
    public final Path folder;
    final Services services;

    public VirtualHome(Path folder) {
        this.folder = folder;
        this.services = VirtualBand.setup(folder, clock, new VirtualQueues(clock)::create)
                .services();
        Claims.ofHints(folders()).claim(Hint.TEAM.name());
    }

    void forgetHints() throws IOException {
        SafeFile.deleteTree(Claims.ofHints(folders()).folder());
    }

    public VirtualBand start(HostCapabilities host, String... flags) {
        return new VirtualBand(folder, clock, machine, host, flags);
    }

    /** The agent works in {@code /src/SESSION}, in a tmux server that a jump can reach unless it is called "far". */
    VirtualHome agent(String session, EventKind... kinds) {
        for (EventKind kind : kinds) {
            send(session, kind, "");
        }
        return this;
    }

    VirtualHome send(String session, EventKind kind, String detail) {
        return send(session, "/src/" + session, kind, detail);
    }

    VirtualHome agentIn(Path project, String session) {
        return send(session, project.toString(), EventKind.START, "");
    }

    private VirtualHome send(String session, String project, EventKind kind, String detail) {
        clock.pass(Duration.ofMillis(5));
        Origin origin = Origin.of(session, ProcessId.NONE, session.equals("far") ? "9%0" : "1%0", project);
        services.inbox()
                .send(Event.of(kind, Event.Source.COMMAND, origin, clock.instant())
                        .withDetail(detail));
        return this;
    }

    VirtualHome subagent(String session, String id, EventKind kind) {
        clock.pass(Duration.ofMillis(5));
        Event event = Event.of(
                kind,
                Event.Source.COMMAND,
                Origin.of(session, ProcessId.NONE, "1%0", "/src/" + session),
                clock.instant());
        services.inbox().send(new Event(kind, event.id(), event.at(), event.source(), event.origin(), id, ""));
        return this;
    }

    Folders folders() {
        return Folders.of(Map.of("HOME", folder.toString()));
    }

    public ConfigFile config() {
        return ConfigFile.in(folders());
    }

    void configure(Setting<?> setting, String value) {
        config().change(Map.of(setting, value));
    }

    /** A pet of plain boxes that is called this. */
    Path pet(String name) throws IOException {
        return TestArt.write(TestArt.sheets("Idle", "Walk"), folder.resolve(name));
    }
}
