package bandmate.host.stream;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import bandmate.Problem;
import bandmate.agent.ContextUsage;
import bandmate.agent.EventKind;
import bandmate.behaviour.Activity;
import bandmate.config.Alert;
import bandmate.config.Setting;
import bandmate.config.Settings;
import bandmate.config.Value;
import bandmate.host.ShutdownWatchdog;
import bandmate.runtime.Host;
import bandmate.runtime.HostCapabilities;
import bandmate.runtime.Mailbox;
import bandmate.runtime.Message;
import bandmate.runtime.PixelHint;
import bandmate.runtime.View;
import bandmate.runtime.Wakeup;
import bandmate.runtime.command.PromptCommand;
import bandmate.scene.CellSize;
import bandmate.system.Background;
import bandmate.terminal.Ansi;
import bandmate.terminal.NotificationStyle;
import bandmate.terminal.OtherTty;
import bandmate.terminal.Overrides;
import bandmate.terminal.Protocol;
import bandmate.terminal.tmux.Tmux;
import bandmate.text.Json;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jline.utils.Signals;
import org.jspecify.annotations.Nullable;

/** The band as JSON lines on a pair of streams, for a host that paints it. docs/stream.md has the protocol. */
public final class StreamHost implements Host {
    private static final int LONGEST_LINE = 65_536;

    private static final Duration FIRST_LINE_PATIENCE = Duration.ofMillis(100);
    private static final Value<EventKind> KIND = Value.oneOf(EventKind.class, EventKind.sendable());
    private static final Value<EventKind> STATE =
            Value.oneOf(EventKind.class, List.of("working", "waiting", "idle", "unknown"));

    private final InputStream in;
    private final OutputStream out;
    private final Optional<Tmux> tmux;
    private final NotificationStyle notifications;
    private final Mailbox<Message> news;
    private final Supplier<Optional<OtherTty>> findTty;
    private final Wakeup wakeup;
    private final Mailbox<String> lines;
    private final StreamEncoder encoder = new StreamEncoder();
    private volatile boolean ended;
    private boolean ttySought;
    private Optional<OtherTty> tty = Optional.empty();
    private Optional<OfferedSpace> offered = Optional.empty();
    private boolean hinted;
    private @Nullable HostCapabilities room;
    /** Null once the room has to be worked out again. */
    private @Nullable Settings roomsSettings;

    private boolean replaced;

    /** {@code tmux} is the one around the host, and {@code notifications} are those of its terminal. */
    public StreamHost(
            InputStream in,
            OutputStream out,
            Optional<Tmux> tmux,
            NotificationStyle notifications,
            Supplier<Optional<OtherTty>> findTty,
            Wakeup wakeup) {
        this.in = in;
        this.out = out;
        this.tmux = tmux;
        this.notifications = notifications;
        this.news = new Mailbox<>(wakeup);
        this.findTty = findTty;
        this.wakeup = wakeup;
        this.lines = new Mailbox<>(wakeup);
    }

    @Override
    public void open() {
        send(new PetLines.Hello());
        for (String signal : ShutdownWatchdog.SIGNALS) {
            Signals.register(signal, () -> {
                end();
                ShutdownWatchdog.start(() -> {});
            });
        }
        Wakeup firstLine = new Wakeup();
        Background.start("input", () -> {
            readLines(line -> {
                lines.postWhenThereIsRoom(line);
                firstLine.ring();
            });
            end();
            firstLine.ring();
        });
        // A life depends on the band's width, so one seed gives one life only if the width is known from the start.
        firstLine.await(FIRST_LINE_PATIENCE);
    }

    private void end() {
        ended = true;
        wakeup.ring();
    }

    private void readLines(Consumer<String> listener) {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        try {
            for (int next = in.read(); next >= 0; next = in.read()) {
                if (next == '\n') {
                    listener.accept(line.toString(UTF_8));
                    line.reset();
                } else if (line.size() < LONGEST_LINE) {
                    line.write(next);
                }
            }
        } catch (IOException closed) {
            // The host has gone, just as when its input ends.
        }
    }

    @Override
    public List<Message> poll(Settings settings) {
        boolean last = ended;
        List<Message> messages = new ArrayList<>();
        for (String line : lines.takeAll()) {
            try {
                parse(line).ifPresent(messages::add);
            } catch (Problem problem) {
                send(new PetLines.Plain("error", problem.getMessage()));
            }
        }
        if (!settings.equals(roomsSettings)) {
            roomsSettings = settings;
            HostCapabilities now = roomUnder(settings);
            if (!now.equals(room)) {
                room = now;
                messages.add(0, new Message.Resized(now));
            }
        }
        messages.addAll(news.takeAll());
        if (last) {
            messages.add(new Message.Quit());
        }
        return messages;
    }

    private HostCapabilities roomUnder(Settings settings) {
        Optional<HostLines.Band> band = offered.map(OfferedSpace::band);
        Set<HostCapabilities.Feature> features = EnumSet.of(HostCapabilities.Feature.NOTICES);
        Map.of(
                        HostCapabilities.Feature.BELL,
                        settings.get(Setting.ALERT) != Alert.OFF && tty().isPresent(),
                        // Tmux would drop what the host passes through from a hidden pane.
                        HostCapabilities.Feature.NOTIFICATIONS,
                        tmux.isEmpty() && (notifications != NotificationStyle.NONE || hostNotifies()),
                        HostCapabilities.Feature.PARTY,
                        band.filter(offer -> offer.party() && offer.texts()).isPresent(),
                        HostCapabilities.Feature.COMPANIONS,
                        band.filter(offer -> offer.companions() && offer.texts())
                                        .isPresent()
                                && offered.orElseThrow().perch(settings) != HostCapabilities.Perch.IN_USE,
                        HostCapabilities.Feature.REDUCED_MOTION,
                        band.filter(HostLines.Band::reducedMotion).isPresent())
                .entrySet()
                .stream()
                .filter(Map.Entry::getValue)
                .map(Map.Entry::getKey)
                .forEach(features::add);
        return new HostCapabilities(
                offered.flatMap(space -> space.viewport(settings)),
                offered.map(space -> space.perch(settings)).orElse(HostCapabilities.Perch.NOT_ASKED_FOR),
                features,
                tmux.map(Tmux::qualifiedPane).orElse(""));
    }

    private boolean hostNotifies() {
        return offered.filter(space -> space.band().notifies()).isPresent();
    }

    /** Returns what the band must hear if the terminal cannot be reached either. */
    private Optional<Message> notifyOnTerminal(String text) {
        if (notifications == NotificationStyle.NONE || tty().isEmpty()) {
            return Optional.of(new Message.NotificationRefused(text));
        }
        tty().orElseThrow().write(notifications.sequence(text));
        return Optional.empty();
    }

    private Optional<Message> parse(String line) {
        switch (line.isBlank() ? "" : orEmpty(read(HostLines.Any.class, line).type())) {
            case "band" -> resize(read(HostLines.Band.class, line));
            case "event" -> {
                HostLines.Event event = read(HostLines.Event.class, line);
                return Optional.of(
                        new Message.Relayed(KIND.read(orEmpty(event.kind()), "kind"), orEmpty(event.session()), false));
            }
            case "state" -> {
                HostLines.State state = read(HostLines.State.class, line);
                return Optional.of(new Message.Relayed(
                        STATE.read(orEmpty(state.state()), "state"), orEmpty(state.session()), true));
            }
            case "pointer" -> {
                HostLines.Pointer pointer = read(HostLines.Pointer.class, line);
                return Optional.of(new Message.Pointer(
                        requireNonNullElse(pointer.row(), -1).intValue(), pointer.column(), pointer.click()));
            }
            case "usage" -> {
                HostLines.Usage usage = read(HostLines.Usage.class, line);
                return Optional.of(new Message.Measured(ContextUsage.of(
                        usage.context(), usage.limit(), orEmpty(usage.limitName()), usage.limitResets())));
            }
            case "unsent" -> {
                return notifyOnTerminal(
                        orEmpty(read(HostLines.Unsent.class, line).text()));
            }
            case "complete" -> {
                String text = orEmpty(read(HostLines.Command.class, line).text());
                send(new PetLines.Completions(
                        "completions",
                        text,
                        PromptCommand.completionsOf(List.of(text.stripLeading().split("\\s+", -1)))));
            }
            case "command" -> {
                return Optional.of(new Message.Typed(
                        orEmpty(read(HostLines.Command.class, line).text())));
            }
            default -> {}
        }
        return Optional.empty();
    }

    private static <T> T read(Class<T> type, String line) {
        return Json.read(type, line, "a message");
    }

    private static String orEmpty(@Nullable String text) {
        return requireNonNullElse(text, "");
    }

    private void resize(HostLines.Band band) {
        OfferedSpace space = new OfferedSpace(band, band.wantsCells() ? CellSize.ASSUMED : cellSize(band));
        if (!space.isVisible()
                || offered.filter(before -> before.band().texts() != band.texts())
                        .isPresent()) {
            encoder.forget();
        }
        offered = Optional.of(space);
        roomsSettings = null;
        if (band.pixelsNeed() != null && !hinted) {
            hinted = true;
            findHint(band.pixelsNeed());
        }
    }

    /** Where the host cannot show pixels, tmux knows whether a pane could. */
    private void findHint(String need) {
        if (need.equals("tmux-passthrough")) {
            news.post(new Message.Hinted(PixelHint.TMUX_OPTIONS));
        } else {
            tmux.ifPresent(server -> Background.start(
                    "tmux",
                    () -> server.look()
                            .filter(view -> view.capabilities(Overrides.NONE, OptionalInt.empty())
                                            .protocol()
                                    != Protocol.BLOCKS)
                            .ifPresent(view -> news.post(new Message.Hinted(PixelHint.PANE)))));
        }
    }

    /** The host stretches a picture to its box, so only the true size of a cell keeps it crisp. */
    private CellSize cellSize(HostLines.Band band) {
        return CellSize.reported(band.cellWidth(), band.cellHeight())
                .or(() -> tty().flatMap(OtherTty::cell))
                .orElse(new CellSize(9, 18));
    }

    private Optional<OtherTty> tty() {
        if (!ttySought) {
            ttySought = true;
            tty = findTty.get();
        }
        return tty;
    }

    @Override
    public void show(View view) {
        if (view.replaced() && !replaced) {
            encoder.forget();
            send(new PetLines.Plain("hidden", null));
        }
        replaced = view.replaced();
        view.notices().forEach(notice -> send(new PetLines.Plain("notice", notice)));
        for (String text : view.notifications()) {
            if (hostNotifies()) {
                send(new PetLines.Plain("alert", text));
            } else {
                notifyOnTerminal(text).ifPresent(news::post);
            }
        }
        if (view.bell()) {
            tty().ifPresent(terminal -> terminal.write(Ansi.BELL));
        }
        boolean perched = room != null && room.perch() == HostCapabilities.Perch.IN_USE;
        Optional<PetLines.Seat> seat = perched
                ? Optional.of(view.activity() != Activity.IDLE ? PetLines.Seat.BESIDE : PetLines.Seat.ABOVE)
                : Optional.empty();
        if (view.scene().isPresent()) {
            encoder.encode(
                            view.scene().get(),
                            view.activity() == Activity.WAITING,
                            offered.orElseThrow().band().texts(),
                            seat)
                    .forEach(this::send);
        }
    }

    private void send(Record line) {
        try {
            out.write((Json.write(line) + "\n").getBytes(UTF_8));
            out.flush();
        } catch (IOException gone) {
            end();
        }
    }

    @Override
    public void close() {}
}
