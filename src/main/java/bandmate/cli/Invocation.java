package bandmate.cli;

import bandmate.Problem;
import bandmate.agent.Agent;
import bandmate.agent.AgentTracker;
import bandmate.agent.Event;
import bandmate.agent.codex.CodexAdapter;
import bandmate.agent.connect.Connector;
import bandmate.agent.inbox.Claims;
import bandmate.agent.inbox.Inbox;
import bandmate.agent.inbox.LastHeard;
import bandmate.agent.inbox.LocalAgents;
import bandmate.catalog.Catalog;
import bandmate.catalog.Download;
import bandmate.catalog.Http;
import bandmate.catalog.KeptArt;
import bandmate.catalog.Listing;
import bandmate.catalog.PetRequest;
import bandmate.catalog.SpriteCache;
import bandmate.config.ConfigFile;
import bandmate.config.LiveSettings;
import bandmate.config.Setting;
import bandmate.config.Settings;
import bandmate.config.StoredSettings;
import bandmate.config.Value;
import bandmate.doctor.HookCheck;
import bandmate.multiplexer.Multiplexers;
import bandmate.multiplexer.Pane;
import bandmate.multiplexer.Router;
import bandmate.remote.RemoteAgents;
import bandmate.runtime.Navigator;
import bandmate.runtime.Notifier;
import bandmate.sprite.Sprite;
import bandmate.sprite.SpriteSource;
import bandmate.store.PetFinder;
import bandmate.store.SavedPets;
import bandmate.system.Checkout;
import bandmate.system.Folders;
import bandmate.system.ProcessId;
import bandmate.system.SystemProcesses;
import bandmate.terminal.Ansi;
import bandmate.terminal.NotificationSetup;
import bandmate.world.LoadResult;
import bandmate.world.PetArt;
import bandmate.world.SessionPets;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParseResult;

/** One run of a command: what was typed, and the parts of the program that it may need. */
final class Invocation {
    private final ParseResult parsed;
    private final Console console;

    /** Options count whether they come before the subcommand or after it. */
    Invocation(ParseResult parsed, Console console) {
        this.parsed = parsed;
        this.console = console;
    }

    private ParseResult innermost() {
        return parsed.hasSubcommand() ? parsed.subcommand() : parsed;
    }

    /** Each value that was given for an option, in order. */
    List<String> values(String option) {
        List<String> values = new ArrayList<>();
        for (ParseResult level = parsed; level != null; level = level.subcommand()) {
            OptionSpec matched = level.matchedOption(option);
            if (matched != null && matched.type() == boolean.class) {
                values.add(String.valueOf(matched.<Boolean>getValue()));
            } else if (matched != null) {
                values.addAll(matched.stringValues());
            }
        }
        return values;
    }

    boolean has(String flag) {
        return values(flag).contains("true");
    }

    /** The last value given for an option. */
    <T> Optional<T> option(String name, Value<T> value) {
        return values(name).stream().reduce((earlier, later) -> later).map(typed -> value.read(typed, name));
    }

    List<String> words() {
        return innermost().matchedPositionals().stream()
                .findFirst()
                .map(PositionalParamSpec::stringValues)
                .orElse(List.of());
    }

    /** The settings from flags and environment variables, without the config file. */
    Settings given() {
        Settings settings = Settings.DEFAULTS.withEnvironment(console.environment());
        for (Setting<?> setting : Setting.ALL) {
            for (String typed : values("--" + setting.key())) {
                settings = settings.with(setting, typed, Settings.Source.FLAG, "--" + setting.key());
            }
        }
        return settings;
    }

    Settings settings() {
        return given().over(config().read());
    }

    /** With the pet of the project that we run in, unless a flag or variable names one. */
    Settings settingsHere() {
        LiveSettings live = new LiveSettings(given(), StoredSettings.read(config()));
        return given().source(Setting.PET) == Settings.Source.DEFAULT
                ? live.forProject(live.projectOf(workingFolder(), Checkout.around(workingFolder())))
                : live.current();
    }

    Console console() {
        return console;
    }

    Map<String, String> environment() {
        return console.environment();
    }

    void say(String line) {
        console.out().println(line);
    }

    Folders folders() {
        return Folders.of(console.environment());
    }

    ConfigFile config() {
        return ConfigFile.in(folders());
    }

    SavedPets savedPets() {
        return SavedPets.in(folders());
    }

    Inbox inbox() {
        return new Inbox(folders().inbox());
    }

    /** Has the running bands read the files again. */
    void wakeBands() {
        inbox().roster().wakeOthers();
    }

    Catalog catalog() {
        return new Catalog(
                new SpriteCache(folders().cache()),
                KeptArt.in(folders()),
                folders().home(),
                CodexAdapter.of(environment(), folders().home()).configFolder(),
                given().find(Setting.SEED).map(SplittableRandom::new).orElseGet(SplittableRandom::new));
    }

    PetFinder finder() {
        return new PetFinder(catalog(), savedPets());
    }

    SessionPets sessionPets() {
        return new SessionPets(finder(), config(), inbox());
    }

    /** The saved pet that the settings name, or a new one. */
    Listing findPet(Settings settings) {
        return findPet(settings.pet(), settings);
    }

    Listing findPet(PetRequest request, Settings settings) {
        return finder().find(request, quietDownload(settings));
    }

    /** The species that the settings name, ignoring the saved pets. */
    Listing findKind(Settings settings) {
        return findKind(settings.pet(), settings);
    }

    Listing findKind(PetRequest request, Settings settings) {
        return catalog().withForms(() -> catalog().find(request), quietDownload(settings));
    }

    Download download(Settings settings, Consumer<String> progress) {
        return new Download(new Http(environment(), Http.DEFAULT_IDLE_TIMEOUT), settings.servers(), progress);
    }

    Download quietDownload(Settings settings) {
        return download(settings, progress -> {});
    }

    /** Reads a pet, fetching it first if it must, with progress and then its credits on standard error. */
    <T> T obtain(Listing listing, Settings settings, Function<SpriteSource, T> reading) {
        return catalog().read(listing, reading).orElseGet(() -> {
            fetch(listing, settings);
            console.err().println(listing.credits().get().describe(listing.name()));
            return reading.apply(listing.art().get());
        });
    }

    /** Fails for a pet that does not exist or is damaged, but not for want of a network. */
    LoadResult loadToChoose(Listing pet) {
        try {
            Sprite sprite = obtain(pet, settings(), SpriteSource::load);
            catalog().keepArt(pet);
            return PetArt.of(pet, sprite, catalog());
        } catch (Download.Failed offline) {
            console.err().println(pet.name() + " could not be downloaded now, and will be when it is first shown.");
            return new LoadResult.Postponed(pet);
        }
    }

    /** Returns what went wrong with the portraits and credits, if anything. */
    Optional<String> fetch(Listing listing, Settings settings) {
        boolean redraws = console.isTerminal().getAsBoolean();
        AtomicBoolean announced = new AtomicBoolean();
        try {
            return download(settings, progress -> {
                        if (redraws) {
                            console.err().print("\r" + Ansi.ERASE_LINE + progress);
                        } else if (!announced.getAndSet(true)) {
                            console.err().println(progress);
                        }
                    })
                    .into(catalog().cache(), listing.artKey().orElseThrow());
        } finally {
            console.err().print(redraws ? "\r" + Ansi.ERASE_LINE : "");
        }
    }

    /** All that the inbox holds, as of now. */
    AgentTracker trackerSoFar() {
        AgentTracker tracker = tracker();
        try (LocalAgents agents = new LocalAgents(inbox(), tracker)) {
            agents.catchUp(Instant.now());
        }
        return tracker;
    }

    /** The agents of the other machines, as the running pets know them. A broken list of machines is only mentioned. */
    RemoteAgents remoteAgentsSoFar() {
        RemoteAgents remotes = new RemoteAgents(folders());
        refresh(remotes);
        return remotes;
    }

    void refresh(RemoteAgents remotes) {
        try {
            remotes.readMachines();
        } catch (Problem broken) {
            console.err().println("bandmate: " + broken.getMessage());
        }
        remotes.refresh(inbox().roster()::hasOtherPets, Instant.now());
    }

    /** On any machine. */
    List<Agent> agentsSoFar() {
        return Stream.concat(trackerSoFar().agents().stream(), remoteAgentsSoFar().agents().stream())
                .toList();
    }

    void markSeen(Agent agent) {
        if (agent.location().isRemote() && agent.state().isClearable()) {
            new RemoteAgents(folders()).markSeen(agent);
            wakeBands();
        } else if (agent.state().isOutcome()) {
            inbox().send(Event.seen(agent, Event.Source.COMMAND, ProcessId.NONE, Instant.now()));
        }
    }

    Notifier notifier() {
        return new SystemNotifier(
                multiplexers(),
                NotificationSetup.of(environment()),
                folders().inbox().resolve(".last-alert"));
    }

    Navigator navigator() {
        return new PaneNavigator(new Router(multiplexers()), hints(), folders().home(), agent -> {
            new RemoteAgents(folders()).askForJump(agent);
            wakeBands();
        });
    }

    /** Records the hints that the user has been given. */
    Claims hints() {
        return new Claims(folders().state().resolve("hints"));
    }

    Multiplexers multiplexers() {
        return Multiplexers.in(environment());
    }

    String workingFolder() {
        return Path.of("").toAbsolutePath().toString();
    }

    AgentTracker tracker() {
        return new AgentTracker(
                new SystemProcesses(),
                KnownAgents.adapters(environment(), folders().home()));
    }

    Map<String, Connector> connectors() {
        return KnownAgents.connectors(environment(), folders().home());
    }

    HookCheck hookCheck() {
        return new HookCheck(LastHeard.in(folders()), Instant.now());
    }

    /** Our pane as hooks report it, or empty. */
    String pane() {
        return multiplexers().ownPane().map(Pane::id).orElse("");
    }
}
