package bandmate.cli.shell;

import bandmate.agent.KnownAgents;
import bandmate.agent.programs.codex.CodexAdapter;
import bandmate.agent.tracking.AgentTracker;
import bandmate.base.concurrent.Clock;
import bandmate.base.files.Folders;
import bandmate.base.process.SystemProcesses;
import bandmate.command.Services;
import bandmate.pet.catalog.Catalog;
import bandmate.pet.catalog.Download;
import bandmate.pet.catalog.Http;
import bandmate.pet.catalog.KeptArt;
import bandmate.pet.catalog.SpriteCache;
import bandmate.settings.Setting;
import bandmate.settings.Settings;
import bandmate.terminal.multiplexer.Multiplexers;
import bandmate.terminal.tty.NotificationSetup;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;

/** Chooses the real clock, network, desktop and process table. */
public final class RealServices {
    private RealServices() {}

    /** A seed among the given settings decides which pet is the random one. */
    static Services of(Map<String, String> environment, Settings given, Optional<String> servedPane) {
        Folders folders = Folders.of(environment);
        Multiplexers multiplexers = Multiplexers.in(environment);
        Catalog catalog = new Catalog(
                new SpriteCache(folders.cache()),
                KeptArt.in(folders),
                folders.home(),
                CodexAdapter.of(environment, folders.home()).configFolder(),
                given.find(Setting.SEED).map(SplittableRandom::new).orElseGet(SplittableRandom::new));
        return new Services(
                Clock.SYSTEM,
                environment,
                catalog,
                (settings, progress) ->
                        new Download(new Http(environment, Http.DEFAULT_IDLE_TIMEOUT), settings.servers(), progress),
                new SystemNotifier(
                        multiplexers,
                        NotificationSetup.of(environment),
                        folders.inbox().resolve(".last-alert")),
                new PaneNavigator(multiplexers, folders, servedPane));
    }

    public static AgentTracker tracker(Services services) {
        return new AgentTracker(
                new SystemProcesses(),
                KnownAgents.adapters(services.environment(), services.folders().home()));
    }
}
