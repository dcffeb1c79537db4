package bandmate.band;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import bandmate.Problem;
import bandmate.picture.CellSize;
import bandmate.picture.Scene;
import bandmate.picture.Viewport;
import bandmate.session.Kind;
import bandmate.session.Scope;
import bandmate.session.Sessions;
import bandmate.settings.Value;
import bandmate.system.Background;
import bandmate.terminal.Ansi;
import bandmate.terminal.OtherTty;
import bandmate.text.Json;
import bandmate.text.Words;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jline.utils.Signals;
import org.jspecify.annotations.Nullable;

/** The band as JSON lines on a pair of streams, for a host that paints it. docs/stream.md has the protocol. */
public final class StreamHost implements Host {
    private static final int PROTOCOL = 1;
    private static final int LONGEST_LINE = 65_536;
    private static final int MOST_COLUMNS = 1_000;

    private final InputStream in;
    private final OutputStream out;
    private final String pane;
    private final Supplier<Optional<OtherTty>> findTty;
    private final StreamEncoder encoder = new StreamEncoder();
    private @Nullable Band band;
    private Optional<OtherTty> tty = Optional.empty();
    private Optional<Viewport> room = Optional.empty();
    private boolean servedByPane;

    /** {@code pane} is the host's tmux pane as hooks report it, or empty. */
    public StreamHost(InputStream in, OutputStream out, String pane, Supplier<Optional<OtherTty>> findTty) {
        this.in = in;
        this.out = out;
        this.pane = pane;
        this.findTty = findTty;
    }

    @Override
    public void open(Band opened) {
        band = opened;
        send(new Json().with("type", "hello").with("protocol", PROTOCOL));
        for (String signal : List.of("TERM", "HUP", "INT")) {
            Signals.register(signal, () -> Farewell.begin(opened.loop(), () -> {}));
        }
        reconsider();
        Background.start("input", () -> {
            readLines(line -> opened.loop().post(() -> receive(line)));
            opened.loop().post(opened.loop()::stop);
        });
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

    private void receive(String line) {
        if (line.isBlank()) {
            return;
        }
        try {
            Json message = Json.parse(line, "a message");
            switch (message.text("type").orElse("")) {
                case "band" -> resize(message);
                case "event" -> relay(message, "kind", Kind.sendable(), false);
                case "state" -> relay(message, "state", List.of("working", "waiting", "idle", "unknown"), true);
                case "pointer" -> band().point(message.number("column", 0), message.flag("click", false));
                case "command" -> band().command(message.text("text").orElse(""));
                default -> {}
            }
        } catch (Problem problem) {
            send(new Json().with("type", "error").with("text", problem.getMessage()));
        }
    }

    private void resize(Json message) {
        boolean cells = message.text("format").orElse("png").equals("cells");
        int columns = Math.min(MOST_COLUMNS, message.integer("columns", 80));
        int rows = message.integer("maxRows", Integer.MAX_VALUE);
        band().setReducedMotion(message.flag("reducedMotion", false));
        if (message.flag("visible", true) && columns >= 1 && rows >= 1) {
            room = Optional.of(new Viewport(columns, rows - 1, cells ? CellSize.HALF_BLOCKS : cellSize(message)));
        } else {
            room = Optional.empty();
            encoder.forget();
        }
    }

    /** The host stretches a picture to its box, so only the true size of a cell keeps it crisp. */
    private CellSize cellSize(Json message) {
        return CellSize.reported(message.integer("cellWidth", 0), message.integer("cellHeight", 0))
                .or(() -> tty().flatMap(OtherTty::cell))
                .orElse(new CellSize(9, 18));
    }

    private Optional<OtherTty> tty() {
        if (tty.isEmpty()) {
            tty = findTty.get();
        }
        return tty;
    }

    private void relay(Json message, String field, List<String> allowed, boolean firstHand) {
        String word =
                Value.oneOf(allowed).read(message.text(field).orElse(""), field).toString();
        Sessions sessions = band().feed().sessions();
        message.text("session").filter(id -> !id.isEmpty()).ifPresent(id -> sessions.follow(new Scope.OneSession(id)));
        String session = sessions.scope() instanceof Scope.OneSession one ? one.id() : "";
        band().feed().relay(Words.find(Kind.class, word).orElseThrow(), session, pane, firstHand);
    }

    @Override
    public void reconsider() {
        boolean served = !pane.isEmpty() && band().feed().roster().isServed(pane);
        if (served && !servedByPane) {
            encoder.forget();
            send(new Json().with("type", "hidden"));
        }
        servedByPane = served;
    }

    @Override
    public boolean isInCharge() {
        return !servedByPane;
    }

    @Override
    public Optional<Viewport> viewport() {
        return room.filter(any -> !servedByPane)
                .map(most -> new Viewport(
                        most.columns(), Math.min(most.rows(), band().settings().rows(most.cell())), most.cell()));
    }

    @Override
    public void show(Scene scene) {
        encoder.encode(scene).ifPresent(this::send);
    }

    @Override
    public boolean tell(String message) {
        send(new Json().with("type", "notice").with("text", message));
        return true;
    }

    @Override
    public void ringBell() {
        tty().ifPresent(terminal -> terminal.write(Ansi.BELL));
    }

    private void send(Json message) {
        try {
            out.write((message + "\n").getBytes(UTF_8));
            out.flush();
        } catch (IOException gone) {
            band().loop().stop();
        }
    }

    private Band band() {
        return requireNonNull(band);
    }

    @Override
    public void close() {}
}
