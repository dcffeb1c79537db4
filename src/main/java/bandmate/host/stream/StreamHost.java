package bandmate.host.stream;

import static java.nio.charset.StandardCharsets.UTF_8;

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
import bandmate.runtime.PetHint;
import bandmate.runtime.PixelHint;
import bandmate.runtime.View;
import bandmate.runtime.Wakeup;
import bandmate.runtime.command.PromptCommand;
import bandmate.scene.Caption;
import bandmate.scene.Phrase;
import bandmate.scene.Scene;
import bandmate.scene.Text;
import bandmate.scene.layout.CaptionLayout;
import bandmate.system.Background;
import bandmate.text.Json;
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
    private final HostCommands commands = new HostCommands(this::send);
    private volatile @Nullable Message ending;
    private HostOffer offer = HostOffer.NONE;
    private @Nullable HostCapabilities capabilities;

    /** The settings that the capabilities were worked out for. Null once a new offer has outdated them. */
    private @Nullable Settings appliedSettings;

    private List<Text> news = List.of();
    private boolean hinted;
    private boolean perchSuggested;
    private boolean hidden;

    public StreamHost(InputStream in, OutputStream out, HostTerminal terminal, Wakeup wakeup) {
        this.in = in;
        this.out = out;
        this.terminal = terminal;
        this.wakeup = wakeup;
        this.lines = new Mailbox<>(wakeup);
        this.pending = new Mailbox<>(wakeup);
    }

    @Override
    public void open() {
        send(new PetLines.Hello());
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
                    handle(new HostLine(line, this::sendError), settings).ifPresent(messages::add);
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
                    messages.add(new Message.PetHinted(PetHint.HOST_PROMPT));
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
    private Optional<Message> handle(HostLine line, Settings settings) {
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
                send(new PetLines.Matches("matches", line.text("text"), PetSearch.matching(line.text("text"))));
                yield Optional.empty();
            }
            case "command" ->
                offer.actions()
                        ? commands.route(line.text("text"), offer, settings)
                        : Optional.of(new Message.Typed(line.text("text")));
            default -> Optional.empty();
        };
    }

    private void accept(HostOffer next) {
        if (!next.hasSpace() || next.texts() != offer.texts()) {
            encoder.forget();
        }
        if (next.actions() && !offer.actions()) {
            send(new PetLines.Plain("actions", null));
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
            pending.post(new Message.Hinted(PixelHint.TMUX_OPTIONS));
        } else {
            Background.start("hint", () -> {
                if (terminal.paneWouldShowPixels()) {
                    pending.post(new Message.Hinted(PixelHint.PANE));
                }
            });
        }
    }

    private void complete(String text) {
        send(new PetLines.Completions("completions", text, PromptCommand.completionsOf(text, offer.prompt())));
    }

    /** Returns a message for the band if the terminal cannot show it. */
    private Optional<Message> notifyOnTerminal(String text) {
        return terminal.showNotification(text) ? Optional.empty() : Optional.of(new Message.NotificationRefused(text));
    }

    @Override
    public void show(View view) {
        if (view.hidden() && !hidden) {
            encoder.forget();
            send(new PetLines.Plain("hidden", null));
        }
        hidden = view.hidden();
        view.notices().forEach(notice -> send(new PetLines.Plain("notice", notice)));
        view.blocks().forEach(block -> send(encoder.encode(block)));
        for (String text : view.notifications()) {
            if (offer.notifies()) {
                send(new PetLines.Plain("alert", text));
            } else {
                notifyOnTerminal(text).ifPresent(pending::post);
            }
        }
        if (view.bell()) {
            terminal.ring();
        }
        boolean perched = capabilities != null && capabilities.perch() == HostCapabilities.Perch.IN_USE;
        Optional<PetLines.Seat> seat = perched
                ? Optional.of(
                        offer.staysBeside() || view.activity() != Activity.IDLE
                                ? PetLines.Seat.BESIDE
                                : PetLines.Seat.ABOVE)
                : Optional.empty();
        view.scene()
                .ifPresent(scene -> encoder.encode(scene, view.activity() == Activity.WAITING, offer.texts(), seat)
                        .forEach(this::send));
        showNews(perched && view.scene().isPresent() ? view.caption().alarms() : List.of());
        if (!perched
                && !perchSuggested
                && offer.isCrowdedBy(view.scene().map(Scene::rows).orElse(0))) {
            perchSuggested = true;
            pending.post(new Message.Crowded());
        }
    }

    /** The perch has no caption, so the other agents that wait or have failed get a line of their own. */
    private void showNews(List<Phrase> alarms) {
        List<Text> texts = alarms.isEmpty() || offer.newsColumns() < 1
                ? List.of()
                : new CaptionLayout(new Caption(alarms, 0, "", List.of()), offer.newsColumns(), 1).at(0, 0);
        if (!texts.equals(news)) {
            news = texts;
            send(new PetLines.News("news", StreamEncoder.words(texts)));
        }
    }

    private void sendError(@Nullable String text) {
        send(new PetLines.Plain("error", text));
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
