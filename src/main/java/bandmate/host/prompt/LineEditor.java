package bandmate.host.prompt;

import static java.util.Objects.requireNonNull;

import bandmate.host.RowsBelow;
import bandmate.runtime.command.PromptCommand;
import bandmate.system.Background;
import bandmate.terminal.Tty;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jline.keymap.KeyMap;
import org.jline.reader.Binding;
import org.jline.reader.Candidate;
import org.jline.reader.EndOfFileException;
import org.jline.reader.ParsedLine;
import org.jline.reader.Reference;
import org.jline.reader.UserInterruptException;
import org.jline.reader.impl.LineReaderImpl;
import org.jline.terminal.Size;
import org.jline.utils.Display;

/**
 * JLine's editor on the line under the band, on a thread of its own. Enter hands the line over and stays on the same
 * row, so the band never has to move for it.
 */
final class LineEditor extends LineReaderImpl implements RowsBelow {
    private static final String PROMPT = "> ";
    private static final int CANDIDATE_COLUMNS = 18;

    /** Called on the editor's thread. */
    interface Listener {
        void entered(String line);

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
    static LineEditor start(KeyQueue keys, Tty tty, Listener listener) {
        AtomicBoolean shown = new AtomicBoolean();
        try {
            EditorTerminal terminal = new EditorTerminal(keys, text -> {
                if (shown.get() && !text.isEmpty()) {
                    tty.write(text);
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
        setCompleter((reader, line, candidates) -> complete(line, candidates));
        getWidgets().put(ACCEPT_LINE, this::handOver);
        getWidgets().put(CLEAR_SCREEN, () -> {
            listener.clearScreen();
            return true;
        });
        KeyMap<Binding> keys = requireNonNull(getKeyMaps().get(MAIN));
        keys.bind(new Reference(BEGINNING_OF_LINE), "\033[1~", "\033OH");
        keys.bind(new Reference(END_OF_LINE), "\033[4~", "\033OF");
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

    private boolean handOver() {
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

        int room = Math.max(2, Math.min(4, size.getRows() - 2) * (size.getColumns() / CANDIDATE_COLUMNS));
        List<String> matches = PromptCommand.completionsOf(line.words().subList(0, line.wordIndex() + 1));
        // The last match stays, so that the common beginning of those offered is that of them all.
        for (int i = 0; i < matches.size(); i++) {
            if (i < room - 1 || i == matches.size() - 1) {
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

    /** JLine makes itself a new display for each line that it reads. */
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
