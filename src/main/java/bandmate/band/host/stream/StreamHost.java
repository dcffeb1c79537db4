package bandmate.band.host.stream;

import static java.nio.charset.StandardCharsets.UTF_8;

import bandmate.agent.model.Activity;
import bandmate.agent.model.ContextUsage;
import bandmate.agent.model.EventKind;
import bandmate.band.host.Hint;
import bandmate.band.host.Host;
import bandmate.band.host.HostCapabilities;
import bandmate.band.host.Message;
import bandmate.band.host.View;
import bandmate.band.host.terminal.ShutdownWatchdog;
import bandmate.band.layout.Caption;
import bandmate.band.layout.CaptionLayout;
import bandmate.band.layout.Phrase;
import bandmate.base.Problem;
import bandmate.base.Words;
import bandmate.base.concurrent.Background;
import bandmate.base.concurrent.Mailbox;
import bandmate.base.concurrent.Wakeup;
import bandmate.base.json.Json;
import bandmate.command.CommandTable;
import bandmate.pet.sprite.Sprite;
import bandmate.settings.Alert;
import bandmate.settings.Setting;
import bandmate.settings.Settings;
import bandmate.settings.Value;
import bandmate.terminal.scene.Scene;
import bandmate.terminal.scene.Text;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jline.utils.Signals;
import org.jspecify.annotations.Nullable;

/** The band as JSON lines on a pair of streams, for a host that paints it. docs/stream.md has the protocol. */
public final class StreamHost implements Host {
    private static final int MAX_LINE_BYTES = 65_536;
    private static final Duration FIRST_LINE_TIMEOUT = Duration.ofMillis(100);
    private static final Value<EventKind> KIND = Value.oneOf(EventKind.class, EventKind.sendable());
    private static final Value<EventKind> STATE =
            Value.oneOf(EventKind.class, List.of("working", "waiting", "idle", "unknown"));

    private final InputStream in;
    private final OutputStream out;
    private final HostTerminal terminal;
    private final Wakeup wakeup;
    private final Mailbox<String> lines;
    private final Mailbox<Message> pending;
    private final StreamEncoder encoder = new StreamEncoder();
    private final CommandTable commands;
    private final PetPreviews previews;
    private volatile @Nullable Message ending;
    private HostOffer offer = HostOffer.NONE;
    private @Nullable HostCapabilities capabilities;

    /** The settings that the capabilities were worked out for. Null once a new offer has outdated them. */
    private @Nullable Settings appliedSettings;

    private List<Text> news = List.of();
    private int commandsToAcknowledge;
    private boolean hinted;
    private boolean perchSuggested;
    private boolean hidden;

    public StreamHost(
            InputStream in,
            OutputStream out,
            HostTerminal terminal,
            CommandTable commands,
            Function<String, Sprite> art,
            Wakeup wakeup) {
        this.previews = new PetPreviews(art);
        this.commands = commands;
        this.in = in;
        this.out = out;
        this.terminal = terminal;
        this.wakeup = wakeup;
        this.lines = new Mailbox<>(wakeup);
        this.pending = new Mailbox<>(wakeup);
    }

    @Override
    public void open() {
        send(new BandLines.Hello());
        for (String signal : ShutdownWatchdog.SIGNALS) {
            Signals.register(signal, () -> {
                end(new Message.Quit());
                ShutdownWatchdog.start(() -> {});
            });
        }
        Wakeup firstLine = new Wakeup();
        Background.start("input", () -> {
            readLines(line -> {
                lines.postWhenThereIsRoom(line);
                firstLine.ring();
            });
            end(new Message.InputEnded());
            firstLine.ring();
        });
        // The pet's behaviour depends on the band's width, so a seed repeats only if the width is known from the start.
        firstLine.await(FIRST_LINE_TIMEOUT);
    }

    private void end(Message how) {
        ending = how;
        wakeup.ring();
    }

    private void readLines(Consumer<String> listener) {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        try {
            for (int next = in.read(); next >= 0; next = in.read()) {
                if (next == '\n') {
                    listener.accept(line.toString(UTF_8));
                    line.reset();
                } else if (line.size() < MAX_LINE_BYTES) {
                    line.write(next);
                }
            }
        } catch (IOException closed) {
            // The host has gone, just as when its input ends.
        }
    }

    @Override
    public List<Message> poll(Settings settings) {
        Message last = ending;
        List<Message> messages = new ArrayList<>();
        for (String line : lines.takeAll()) {
            try {
                if (!line.isBlank()) {
                    handle(new HostLine(line, this::sendError)).ifPresent(messages::add);
                }
            } catch (Problem problem) {
                sendError(problem.getMessage());
            }
        }
        if (!settings.equals(appliedSettings)) {
            appliedSettings = settings;
            HostCapabilities now = capabilitiesFor(settings);
            if (!now.equals(capabilities)) {
                capabilities = now;
                messages.add(0, new Message.Resized(now));
                if (offer.actions() && now.viewport().isPresent()) {
                    messages.add(new Message.Hinted(Hint.CHOOSE_PET));
                }
            }
        }
        messages.addAll(pending.takeAll());
        if (last != null) {
            messages.add(last);
        }
        return messages;
    }

    /** A host that no terminal is attached to offers no way to alert, since nobody would see it. */
    private HostCapabilities capabilitiesFor(Settings settings) {
        Set<HostCapabilities.Feature> features = offer.features(settings);
        if (offer.attached() && settings.get(Setting.ALERT) != Alert.OFF && terminal.canRing()) {
            features.add(HostCapabilities.Feature.BELL);
        }
        if (offer.attached()
                && !terminal.dropsNotifications()
                && (terminal.supportsNotifications() || offer.notifies())) {
            features.add(HostCapabilities.Feature.NOTIFICATIONS);
        }
        return new HostCapabilities(
                offer.viewport(settings, terminal::cell), offer.perch(settings), features, terminal.pane());
    }

    /** Returns the message for the band, if the line has one. */
    private Optional<Message> handle(HostLine line) {
        return switch (line.text("type")) {
            case "band" -> {
                accept(HostOffer.in(line));
                yield Optional.empty();
            }
            case "event" ->
                Optional.of(new Message.Relayed(KIND.read(line.text("kind"), "kind"), line.text("session"), false));
            case "state" ->
                Optional.of(new Message.Relayed(STATE.read(line.text("state"), "state"), line.text("session"), true));
            case "pointer" ->
                Optional.of(new Message.Pointer(
                        line.integer("row", -1), line.number("column", 0), line.flag("click", false)));
            case "usage" ->
                Optional.of(new Message.Measured(ContextUsage.of(
                        line.number("context", 0), line.number("limit", 0), line.text("limitName"), (long)
                                line.number("limitResets", 0))));
            case "focus" -> Optional.of(new Message.FocusChanged(line.flag("focused", false)));
            case "input" -> Optional.of(new Message.UserInput());
            case "unsent" -> notifyOnTerminal(line.text("text"));
            case "complete" -> {
                complete(line.text("text"));
                yield Optional.empty();
            }
            case "search" -> {
                send(new BandLines.Matches("matches", line.text("text"), PetSearch.matching(line.text("text"))));
                yield Optional.empty();
            }
            case "preview" -> {
                preview(line.text("pet"));
                yield Optional.empty();
            }
            case "command" -> {
                commandsToAcknowledge += offer.actions() && offer.picker() ? 1 : 0;
                yield Optional.of(new Message.Typed(line.text("text")));
            }
            default -> Optional.empty();
        };
    }

    private void accept(HostOffer next) {
        if (!next.hasSpace() || next.texts() != offer.texts()) {
            encoder.forget();
        }
        if (next.actions() && !offer.actions()) {
            send(new BandLines.Actions());
        }
        offer = next;
        appliedSettings = null;
        if (!next.pixelsNeed().isEmpty() && !hinted) {
            hinted = true;
            findPixelHint(next.pixelsNeed());
        }
    }

    private void findPixelHint(String need) {
        if (need.equals("tmux-passthrough")) {
            pending.post(new Message.Hinted(Hint.TMUX_OPTIONS));
        } else {
            Background.start("hint", () -> {
                if (terminal.paneWouldShowPixels()) {
                    pending.post(new Message.Hinted(Hint.PANE));
                }
            });
        }
    }

    private void preview(String pet) {
        previews.draw(
                pet,
                offer.cell(appliedSettings == null ? Settings.DEFAULTS : appliedSettings, terminal::cell),
                picture -> pending.post(
                        new Message.Callback(() -> send(new BandLines.Preview("preview", pet, encoder.box(picture))))));
    }

    private void complete(String text) {
        send(new BandLines.Completions("completions", text, commands.completionsOf(text, offer.prompt())));
    }

    /** Returns a message for the band if the terminal cannot show it. */
    private Optional<Message> notifyOnTerminal(String text) {
        return terminal.showNotification(text) ? Optional.empty() : Optional.of(new Message.NotificationRefused(text));
    }

    @Override
    public void show(View view) {
        if (view.hidden() && !hidden) {
            encoder.forget();
            send(new BandLines.Plain("hidden", null));
        }
        hidden = view.hidden();
        view.actions()
                .forEach(action ->
                        send(new BandLines.Action("action", Words.of(action).replace('-', ' '))));
        for (; commandsToAcknowledge > 0; commandsToAcknowledge--) {
            send(new BandLines.Plain("received", null));
        }
        view.notices().forEach(notice -> send(new BandLines.Plain("notice", notice)));
        view.blocks().forEach(block -> send(encoder.encode(block)));
        for (String text : view.notifications()) {
            if (offer.notifies()) {
                send(new BandLines.Plain("alert", text));
            } else {
                notifyOnTerminal(text).ifPresent(pending::post);
            }
        }
        if (view.bell()) {
            terminal.ring();
        }
        boolean perched = capabilities != null && capabilities.perch() == HostCapabilities.Perch.IN_USE;
        Optional<BandLines.Seat> seat = perched
                ? Optional.of(
                        offer.staysBeside() || view.activity() != Activity.IDLE
                                ? BandLines.Seat.BESIDE
                                : BandLines.Seat.ABOVE)
                : Optional.empty();
        view.scene()
                .ifPresent(scene -> encoder.encode(scene, view.activity() == Activity.WAITING, offer.texts(), seat)
                        .forEach(this::send));
        showNews(perched && view.scene().isPresent() ? view.caption().alarms() : List.of());
        if (!perched
                && !perchSuggested
                && offer.isCrowdedBy(view.scene().map(Scene::rows).orElse(0))) {
            perchSuggested = true;
            pending.post(new Message.Hinted(Hint.PERCH));
        }
    }

    /** The perch has no caption, so the other agents that wait or have failed get a line of their own. */
    private void showNews(List<Phrase> alarms) {
        List<Text> texts = alarms.isEmpty() || offer.newsColumns() < 1
                ? List.of()
                : new CaptionLayout(new Caption(alarms, 0, "", List.of()), offer.newsColumns(), 1).at(0, 0);
        if (!texts.equals(news)) {
            news = texts;
            send(new BandLines.News("news", StreamEncoder.words(texts)));
        }
    }

    private void sendError(@Nullable String text) {
        send(new BandLines.Plain("error", text));
    }

    private void send(Record line) {
        try {
            out.write((Json.write(line) + "\n").getBytes(UTF_8));
            out.flush();
        } catch (IOException gone) {
            end(new Message.Quit());
        }
    }

    @Override
    public void close() {}
}
