package bandmate.band.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import bandmate.agent.remote.Links;
import bandmate.agent.tracking.AgentTracker;
import bandmate.band.host.HostCapabilities;
import bandmate.band.host.Message;
import bandmate.band.host.View;
import bandmate.base.concurrent.Clock;
import bandmate.base.concurrent.TaskQueue;
import bandmate.base.files.Folders;
import bandmate.base.process.ProcessId;
import bandmate.cli.Commands;
import bandmate.command.HostAction;
import bandmate.command.Services;
import bandmate.pet.catalog.Catalog;
import bandmate.pet.catalog.Download;
import bandmate.pet.catalog.Http;
import bandmate.pet.catalog.KeptArt;
import bandmate.pet.catalog.Servers;
import bandmate.pet.catalog.SpriteCache;
import bandmate.rig.FakeProcesses;
import bandmate.rig.VirtualClock;
import bandmate.settings.Setting;
import bandmate.settings.Settings;
import bandmate.terminal.pane.FocusWatcher;
import bandmate.terminal.scene.CellSize;
import bandmate.terminal.scene.Placed;
import bandmate.terminal.scene.Scene;
import bandmate.terminal.scene.Viewport;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.stream.IntStream;

/** A band on a virtual clock, with no thread and no process. Its background work is done at once, unless a test holds it. */
public final class VirtualBand {
    public static final Viewport VIEWPORT = new Viewport(80, 5, new CellSize(9, 18));
    public static final HostCapabilities SHOWN =
            hostWith(VIEWPORT, HostCapabilities.Feature.NOTICES, HostCapabilities.Feature.BELL);
    static final HostCapabilities HIDDEN =
            new HostCapabilities(Optional.empty(), HostCapabilities.Perch.NOT_ASKED_FOR, SHOWN.features(), "");
    static final String FOLDER = "/src/own";

    private static final AtomicLong NEXT_PID = new AtomicLong();

    public final List<String> notices = new ArrayList<>();
    final List<String> notifications = new ArrayList<>();
    public final List<HostAction> actions = new ArrayList<>();
    final FakeFocus focus = new FakeFocus();
    final Band band;
    int bells;
    int updates;
    View view;

    private final VirtualClock clock;
    private final VirtualQueues queues;
    private final List<Message> mailbox = new ArrayList<>();

    VirtualBand(Path home, VirtualClock clock, HostCapabilities host, String... flags) {
        this(home, clock, new FakeMachine(clock), host, flags);
    }

    VirtualBand(Path home, VirtualClock clock, FakeMachine machine, HostCapabilities host, String... flags) {
        this.clock = clock;
        this.queues = new VirtualQueues(clock);
        band = new Band(setup(home, clock, queues::create, focus, machine, flags), mailbox::add);
        band.open();
        band.poll();
        send(new Message.Resized(host));
    }

    public static HostCapabilities hostWith(Viewport viewport, HostCapabilities.Feature... features) {
        return new HostCapabilities(Optional.of(viewport), HostCapabilities.Perch.NOT_ASKED_FOR, Set.of(features), "");
    }

    /** {@code flags} are settings' keys and values in turn. The voice is off unless they turn it on.
     * The desktop cannot notify, nothing can be downloaded, and a jump reaches only the panes of tmux server 1. */
    static BandSetup setup(Path home, Clock clock, Function<String, TaskQueue> queues, String... flags) {
        return setup(home, clock, queues, FocusWatcher.NONE, new FakeMachine(clock), flags);
    }

    private static BandSetup setup(
            Path home,
            Clock clock,
            Function<String, TaskQueue> queues,
            FocusWatcher focus,
            FakeMachine machines,
            String... flags) {
        Folders folders = Folders.of(Map.of("HOME", home.toString()));
        Settings given = Settings.DEFAULTS.with(Setting.VOICE, "false", Settings.Source.ENVIRONMENT, "");
        for (int i = 0; i < flags.length; i += 2) {
            given = given.with(Setting.named(flags[i]).orElseThrow(), flags[i + 1], Settings.Source.FLAG, flags[i]);
        }
        // A cache that cannot be made ends a download before its first request.
        Catalog catalog = new Catalog(
                new SpriteCache(Path.of("/dev/null/cache")),
                new KeptArt(home.resolve("kept")),
                home,
                home,
                new SplittableRandom(1));
        Services services = new Services(
                clock,
                Map.of("HOME", home.toString()),
                catalog,
                (settings, progress) ->
                        new Download(new Http(Map.of(), Duration.ZERO), new Servers("", "", ""), progress),
                text -> false,
                agent -> Optional.of(agent.label() + " is far away")
                        .filter(far -> !agent.location().pane().startsWith("1%")));
        return new BandSetup(
                services,
                given,
                Commands.ALL,
                new AgentTracker(new FakeProcesses(), Map.of()),
                new Links(folders, machines, NEXT_PID.incrementAndGet(), pid -> true),
                ProcessId.NONE,
                FOLDER,
                () -> false,
                focus,
                queues);
    }

    VirtualBand send(Message... messages) {
        queues.runDueTimers();
        mailbox.addAll(List.of(messages));
        do {
            List<Message> batch = List.copyOf(mailbox);
            mailbox.clear();
            view = band.update(batch);
            updates++;
            notices.addAll(view.notices());
            actions.addAll(view.actions());
            notifications.addAll(view.notifications());
            bells += view.bell() ? 1 : 0;
        } while (!mailbox.isEmpty());
        return this;
    }

    /** Keeps the work of these background queues in flight until {@link #release}. With no names, it holds them all. */
    VirtualBand hold(String... names) {
        queues.hold(name -> names.length == 0 || List.of(names).contains(name));
        return send();
    }

    /** Holds only the next queue of this name that is made. */
    VirtualBand holdNext(String name) {
        queues.holdNext(name);
        return this;
    }

    VirtualBand release() {
        queues.hold(name -> false);
        return send();
    }

    /** As the signal from a hook does. */
    VirtualBand wake() {
        band.poll();
        return mailbox.isEmpty() ? this : send();
    }

    public VirtualBand type(String line) {
        return send(new Message.Typed(line));
    }

    /** It is updated whenever it asks to be or has a message, and at the end. */
    VirtualBand pass(Duration time) {
        Duration untilUpdate = band.untilNextUpdate();
        for (Duration left = time; !left.isZero() && !band.isOver(); ) {
            Duration step = Collections.min(List.of(left, untilUpdate, queues.untilNextTimer()));
            clock.pass(step);
            left = left.minus(step);
            untilUpdate = untilUpdate.minus(step);
            queues.runDueTimers();
            if (left.isZero() || untilUpdate.isZero() || !mailbox.isEmpty()) {
                send();
                untilUpdate = band.untilNextUpdate();
            }
        }
        return this;
    }

    public String caption() {
        return scene().words();
    }

    Scene scene() {
        return view.scene().orElseThrow();
    }

    static void assertNothingOverlaps(Scene scene, int columns) {
        int[][] claims = new int[scene.rows()][columns];
        for (Placed placed : scene.pictures()) {
            for (int row = placed.row(); row < placed.row() + placed.picture().rows(); row++) {
                claim(claims[row], placed.column(), placed.endColumn());
            }
        }
        scene.texts().forEach(text -> claim(claims[text.row()], text.column(), text.endColumn()));
    }

    private static void claim(int[] row, int start, int end) {
        assertThat(start >= 0 && end <= row.length)
                .as("columns %d to %d are inside the band", start, end)
                .isTrue();
        assertThat(IntStream.range(start, end)
                        .filter(column -> row[column]++ > 0)
                        .count())
                .as("cells that are drawn twice")
                .isZero();
    }
}
