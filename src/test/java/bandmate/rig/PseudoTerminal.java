package bandmate.rig;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import bandmate.base.concurrent.Background;
import bandmate.base.process.ProcFiles;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.Reader;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jline.builtins.ScreenTerminal;
import org.jline.nativ.CLibrary;
import org.jline.terminal.impl.jni.JniNativePty;
import org.jline.terminal.impl.jni.JniTerminalProvider;

/** Runs a program on a pseudo-terminal that answers as a chosen terminal would, and keeps the text of its screen. */
public final class PseudoTerminal implements AutoCloseable {
    /**
     * Runs a program with its input as the controlling terminal of a new session. A Mac has no setsid, so there perl calls
     * TIOCSCTTY. That takes about 10 ms, which would distort the benchmark.
     */
    private static final List<String> NEW_SESSION = ProcFiles.isPresent()
            ? List.of("setsid", "-c")
            : List.of(
                    "perl",
                    "-MPOSIX",
                    "-e",
                    "setsid; ioctl STDIN, $^O eq 'darwin' ? 0x20007461 : 0x540E, 0; exec { $ARGV[0] } @ARGV",
                    "--");

    private static final Pattern TOKEN = Pattern.compile(
            "\033[P_\\]][^\033\007]*+(?:\033\\\\|\007)|\033\\[[ -?]*+[@-~]|\033[()].|\033[^P_\\]\\[()]|[^\033]++",
            Pattern.DOTALL);

    public enum Brand {
        KITTY("kitty(0.41.1)"),
        XTERM("XTerm(379)"),
        ITERM2("iTerm2 3.5"),
        PLAIN("plain"),
        MUTE("");

        private final String title;

        Brand(String title) {
            this.title = title;
        }
    }

    public final Process process;

    /** As a terminal spells it in its answer. */
    public volatile String background = "0000/0000/0000";

    private final JniNativePty pty;
    private final String modeAtStart;
    private ScreenTerminal screen;
    private int screenColumns;
    private final StringBuilder received = new StringBuilder();
    private final List<String> unanswered = new ArrayList<>();
    private final Semaphore reading = new Semaphore(1, true);
    private volatile Consumer<String> listener = token -> {};
    private final Executor lateAnswers = Background.queue("answers");
    private volatile Duration lag = Duration.ZERO;
    private Brand brand;
    private int cellWidth = 9;
    private int cellHeight = 18;

    /** 80×24, with cells of 9×18. */
    public PseudoTerminal(Home home, Brand brand, String... command) throws IOException {
        Needs.programs(NEW_SESSION.get(0));
        this.brand = brand;
        this.pty = (JniNativePty) new JniTerminalProvider().open(null, null);
        resize(80, 24);
        modeAtStart = mode();
        Stream<String> onDevice = Stream.concat(
                Stream.of("sh", "-c", "exec \"$@\" <>\"$0\" >&0 2>&0", pty.getName()), NEW_SESSION.stream());
        this.process = home.start(
                home.builder(Stream.concat(onDevice, Stream.of(command)).toArray(String[]::new)));
        Background.start("terminal", this::read);
    }

    private void read() {
        Reader in = new InputStreamReader(pty.getMasterInput(), UTF_8);
        StringBuilder pending = new StringBuilder();
        char[] buffer = new char[16_384];
        try {
            for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
                reading.acquireUninterruptibly();
                reading.release();
                Matcher token = TOKEN.matcher(pending.append(buffer, 0, count));
                int end = 0;
                while (token.region(end, pending.length()).lookingAt()) {
                    obey(token.group());
                    end = token.end();
                }
                pending.delete(0, end);
            }
        } catch (IOException closed) {
            // The test is over.
        }
    }

    private synchronized void obey(String token) throws IOException {
        listener.accept(token);
        String answer = answerTo(token);
        if (answer != null) {
            if (brand == Brand.MUTE) {
                unanswered.add(token);
            }
            reply(brand == Brand.MUTE ? "" : answer);
        } else if (token.matches("\033\\[\\d+G")) {
            // The emulator throws at a column past its edge, where a real terminal stops.
            int column = Integer.parseInt(token.replaceAll("\\D", ""));
            screen.write("\033[" + Math.min(column, screenColumns) + "G");
        } else if (!token.matches("(?s)\033([P_\\]]|\\[[?>]|\\[2[23];0t).*")) {
            screen.write(token.replace(Character.toString(0x10EEEE), "#").replaceAll("\\p{M}", ""));
        }
        received.append(token);
    }

    private void reply(String answer) throws IOException {
        if (lag.isZero()) {
            type(answer);
            return;
        }
        long due = System.nanoTime() + lag.toNanos();
        lateAnswers.execute(() -> {
            Await.pause(Math.max(0, (due - System.nanoTime()) / 1_000_000));
            try {
                type(answer);
            } catch (IOException closed) {
                // The test is over.
            }
        });
    }

    /** As over a slow connection. */
    public void answerAfter(Duration newLag) {
        lag = newLag;
    }

    private String answerTo(String token) {
        if (token.startsWith("\033_G") && token.contains("a=q")) {
            return brand == Brand.KITTY ? "\033_Gi=31;OK\033\\" : "";
        } else if (token.startsWith("\033]11;?")) {
            return "\033]11;rgb:" + background + "\033\\";
        }
        return switch (token) {
            case "\033[>0q", "\033[>q" -> "\033P>|" + brand.title + "\033\\";
            case "\033[16t" -> "\033[6;" + cellHeight + ";" + cellWidth + "t";
            case "\033[c" -> brand == Brand.XTERM ? "\033[?63;4c" : "\033[?62;22c";
            case "\033[6n" -> {
                screen.write(token);
                yield screen.read();
            }
            default -> null;
        };
    }

    /** A mute terminal finds its voice, and answers all that it was asked. */
    public synchronized void answerLateAs(Brand found) throws IOException {
        brand = found;
        for (String question : unanswered) {
            type(answerTo(question));
        }
    }

    /** Hears each sequence or run of text as it arrives. */
    public void listen(Consumer<String> newListener) {
        listener = newListener;
    }

    public void type(String keys) throws IOException {
        type(keys.getBytes(UTF_8));
    }

    public void type(byte[] bytes) throws IOException {
        pty.getMasterOutput().write(bytes);
    }

    public synchronized void resize(int columns, int rows) {
        // The emulator's own resizing can throw, so the screen starts blank instead.
        screenColumns = Math.max(2, columns);
        screen = new ScreenTerminal(screenColumns, Math.max(2, rows));
        CLibrary.WinSize size = new CLibrary.WinSize((short) rows, (short) columns);
        size.ws_xpixel = (short) (columns * cellWidth);
        size.ws_ypixel = (short) (rows * cellHeight);
        CLibrary.ioctl(pty.getMaster(), CLibrary.TIOCSWINSZ, size);
    }

    public synchronized void changeFont(int width, int height) {
        cellWidth = width;
        cellHeight = height;
        resize(80, 24);
    }

    /** As the terminal's own menu does, unknown to the program. */
    public synchronized void clear() {
        screen.write("\033[H\033[2J");
    }

    public void stopReading() {
        reading.acquireUninterruptibly();
    }

    public void resumeReading() {
        reading.release();
    }

    public synchronized String received() {
        return received.toString();
    }

    public synchronized void forgetReceived() {
        received.setLength(0);
    }

    /** The screen's text, without trailing blanks. */
    public synchronized String text() {
        return screen.toString().replaceAll("(?m) +$", "").stripTrailing();
    }

    public void awaitText(String wanted) {
        Await.until(() -> assertThat(text()).contains(wanted));
    }

    public int awaitExit() {
        Await.until(() -> assertThat(process.isAlive()).as("still running").isFalse());
        return process.exitValue();
    }

    public boolean isInItsFirstMode() {
        return mode().equals(modeAtStart);
    }

    private String mode() {
        CLibrary.Termios mode = new CLibrary.Termios();
        CLibrary.tcgetattr(pty.getSlave(), mode);
        return List.of(mode.c_iflag, mode.c_oflag, mode.c_cflag, mode.c_lflag) + Arrays.toString(mode.c_cc);
    }

    /** Closing a descriptor waits for a read of it to end, so the reader is given something to read. */
    @Override
    public void close() throws IOException {
        OutputStream nudge = new FileOutputStream(pty.getName());
        pty.close();
        try (nudge) {
            nudge.write('\r');
        } catch (IOException alreadyClosed) {
            // No read was under way.
        }
    }
}
