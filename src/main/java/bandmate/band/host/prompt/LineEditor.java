package bandmate.band.host.prompt;

import static java.util.Objects.requireNonNull;

import bandmate.band.host.terminal.Editor;
import bandmate.base.concurrent.Background;
import bandmate.terminal.tty.Ansi;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.jline.keymap.KeyMap;
import org.jline.reader.Binding;
import org.jline.reader.Candidate;
import org.jline.reader.EndOfFileException;
import org.jline.reader.ParsedLine;
import org.jline.reader.Reference;
import org.jline.reader.UserInterruptException;
import org.jline.reader.impl.DefaultParser;
import org.jline.reader.impl.LineReaderImpl;
import org.jline.terminal.Size;
import org.jline.utils.Display;

/**
 * JLine's editor on the line under the band, on a thread of its own. Enter submits the line and stays on the same
 * row, so the band never has to move for it.
 */
final class LineEditor extends LineReaderImpl implements Editor {
    private static final String PROMPT = "> ";
    private static final int CANDIDATE_COLUMNS = 18;

    /**
     * Widgets that need the whole terminal, that enter a mode with no visible way out, or that can repeat a key until
     * memory runs out.
     */
    private static final Set<String> UNSUPPORTED =
            Set.of(MOUSE, BEGIN_PASTE, EDIT_AND_EXECUTE_COMMAND, VI_CMD_MODE, DIGIT_ARGUMENT, NEG_ARGUMENT);

    /** Called on the editor's thread. */
    interface Listener {
        void entered(String line);

        List<String> completionsOf(String line);

        void clearScreen();

        /** The editor has taken more rows than before, which may have scrolled the screen. */
        void grew();

        void ended();
    }

    private final Listener listener;
    private final AtomicBoolean shown;
    private int mostRows = 1;

    private LineEditor(EditorTerminal terminal, AtomicBoolean shown, Listener listener) throws IOException {
        super(terminal, "bandmate");
        this.shown = shown;
        this.listener = listener;
    }

    /** It stays hidden until {@link #showAtCursor} is called. */
    static LineEditor start(KeyQueue keys, Consumer<String> output, Listener listener) {
        AtomicBoolean shown = new AtomicBoolean();
        try {
            EditorTerminal terminal = new EditorTerminal(keys, text -> {
                if (shown.get() && !text.isEmpty()) {
                    output.accept(text);
                }
            });
            LineEditor editor = new LineEditor(terminal, shown, listener);
            editor.configure();
            Background.start("prompt", editor::edit);
            return editor;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void configure() {
        option(Option.BRACKETED_PASTE, false)
                .option(Option.ERASE_LINE_ON_FINISH, true)
                .option(Option.DISABLE_EVENT_EXPANSION, true)
                .option(Option.INSERT_TAB, false)
                .option(Option.CASE_INSENSITIVE, true)
                .variable(LIST_MAX, Integer.MAX_VALUE)
                .variable(BLINK_MATCHING_PAREN, 0)
                .variable(HISTORY_SIZE, 100);
        // Commands have no quoting.
        setParser(new DefaultParser().quoteChars(new char[0]).escapeChars(new char[0]));
        setCompleter((reader, line, candidates) -> complete(line, candidates));
        getWidgets().put(ACCEPT_LINE, this::submit);
        getWidgets().put(CLEAR_SCREEN, () -> {
            listener.clearScreen();
            return true;
        });
        bindKeys(requireNonNull(getKeyMaps().get(MAIN)));
    }

    private static void bindKeys(KeyMap<Binding> keys) {
        keys.getBoundKeys().forEach((sequence, binding) -> {
            if (binding instanceof Reference widget && UNSUPPORTED.contains(widget.name())) {
                keys.unbind(sequence);
            }
        });
        keys.bind(new Reference(BEGINNING_OF_LINE), "\033[1~", "\033[7~", "\033OH");
        keys.bind(new Reference(END_OF_LINE), "\033[4~", "\033[8~", "\033OF");
        keys.bind(new Reference(BACKWARD_WORD), "\033[1;3D");
        keys.bind(new Reference(FORWARD_WORD), "\033[1;3C");
        // A terminal left in application mode sends these for the arrows.
        for (char arrow = 'A'; arrow <= 'D'; arrow++) {
            keys.bind(keys.getBound(Ansi.CSI + arrow), "\033O" + arrow);
        }
    }

    private void edit() {
        try {
            while (true) {
                // Only the rarer ways to accept a line, such as Ctrl+O, come back here.
                listener.entered(readLine(PROMPT));
            }
        } catch (EndOfFileException | UserInterruptException end) {
            listener.ended();
        }
    }

    private boolean submit() {
        String line = buf.toString();
        if (!line.isBlank()) {
            history.add(line);
        }
        history.moveToEnd();
        buf.clear();
        post = null;
        listener.entered(line);
        return true;
    }

    /** Offers no more than fit under the band, so that a list never pushes it off the screen. */
    private void complete(ParsedLine line, List<Candidate> candidates) {

        int limit = Math.max(2, Math.min(4, size.getRows() - 2) * (size.getColumns() / CANDIDATE_COLUMNS));
        List<String> matches = listener.completionsOf(line.line().substring(0, line.cursor()));
        // The last match stays, so that the list has the same common prefix as all the matches.
        for (int i = 0; i < matches.size(); i++) {
            if (i < limit - 1 || i == matches.size() - 1) {
                candidates.add(new Candidate(matches.get(i)));
            }
        }
    }

    @Override
    protected void redisplay(boolean flush) {
        TrackedDisplay tracked = tracked();
        super.redisplay(flush);
        if (tracked.rowsUsed() > mostRows) {
            mostRows = tracked.rowsUsed();
            listener.grew();
        }
    }

    /** JLine creates a new display for each line that it reads. */
    private TrackedDisplay tracked() {
        if (display instanceof TrackedDisplay tracked) {
            return tracked;
        }
        TrackedDisplay tracked = new TrackedDisplay(this);
        tracked.resize(size.getRows(), size.getColumns());
        display = tracked;
        return tracked;
    }

    @Override
    public void withEditorLock(Runnable work) {
        lock.lock();
        try {
            work.run();
        } finally {
            lock.unlock();
        }
    }

    @Override
    public void showAtCursor(int columns, int rows) {
        terminal.setSize(new Size(columns, rows));
        size.copy(terminal.getSize());
        tracked().resize(rows, columns);
        tracked().reset();
        shown.set(true);
        mostRows = Integer.MAX_VALUE;
        if (isReading()) {
            redisplay(true);
        }
        mostRows = Math.max(1, tracked().rowsUsed());
    }

    @Override
    public void hide() {
        shown.set(false);
    }

    @Override
    public int cursorRow() {
        return tracked().cursorCell() / (size.getColumns() + 1);
    }

    @Override
    public int cursorRowAt(int columns) {
        return (tracked().cursorCell() - cursorRow()) / columns;
    }

    private static final class TrackedDisplay extends Display {
        TrackedDisplay(LineEditor editor) {
            super(editor.getTerminal(), false);
        }

        /** JLine counts one more cell to a row than there are columns. */
        int cursorCell() {
            return cursorPos;
        }

        int rowsUsed() {
            return oldLines.size();
        }
    }
}
