package bandmate.terminal.tty;

import static java.nio.charset.StandardCharsets.UTF_8;

import bandmate.base.Problem;
import bandmate.base.concurrent.Background;
import bandmate.base.process.Programs;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.jline.nativ.CLibrary;
import org.jline.terminal.Attributes;
import org.jline.terminal.impl.jni.JniTerminalProvider;
import org.jline.terminal.spi.Pty;
import org.jline.terminal.spi.SystemStream;
import org.jline.utils.Signals;

/**
 * The process's own terminal, through JLine. Input is a blocking read, since JLine's reader wakes ten times a second.
 */
public final class SystemTty implements Tty {
    private static final int INPUT = 0;
    private static final int OUTPUT = 1;

    private final OutputStream out = new FileOutputStream(FileDescriptor.out);
    private final Pty pty;
    /** JLine's own attributes drop the flags that it has no name for, so the original is kept whole. */
    private final CLibrary.Termios original = new CLibrary.Termios();

    private volatile Consumer<Input> listener = input -> {};
    private Runnable onStop = () -> {};

    private SystemTty(Pty pty) {
        this.pty = pty;
    }

    public static boolean isPresent(Map<String, String> environment) {
        try {
            return CLibrary.isatty(INPUT) == 1
                    && CLibrary.isatty(OUTPUT) == 1
                    && !"dumb".equals(environment.get("TERM"));
        } catch (LinkageError e) {
            throw new Problem("cannot load JLine's native library; run install.sh again", e);
        }
    }

    public static SystemTty open(Map<String, String> environment) {
        if (!isPresent(environment)) {
            throw new Problem(
                    "this needs a terminal on standard input and output. For a program, use 'bandmate stream'");
        }

        try {
            return new SystemTty(new JniTerminalProvider().current(SystemStream.Output));
        } catch (IOException e) {
            throw new Problem("cannot open the terminal", e);
        }
    }

    @Override
    public void enter() {
        try {
            CLibrary.tcgetattr(OUTPUT, original);
            Attributes raw = pty.getAttr();
            raw.setLocalFlags(
                    EnumSet.of(Attributes.LocalFlag.ICANON, Attributes.LocalFlag.ECHO, Attributes.LocalFlag.IEXTEN),
                    false);
            // Without NOFLSH, Ctrl+C would cut off a picture half way and leave the terminal inside it.
            raw.setLocalFlags(EnumSet.of(Attributes.LocalFlag.ISIG, Attributes.LocalFlag.NOFLSH), true);
            raw.setInputFlags(EnumSet.of(Attributes.InputFlag.IXON, Attributes.InputFlag.ICRNL), false);
            raw.setControlChar(Attributes.ControlChar.VMIN, 1);
            raw.setControlChar(Attributes.ControlChar.VTIME, 0);
            // Java answers Ctrl+\ with a thread dump.
            raw.setControlChar(Attributes.ControlChar.VQUIT, raw.getControlChar(Attributes.ControlChar.VEOL));
            pty.setAttr(raw);
        } catch (IOException e) {
            throw new Problem("cannot set the terminal's mode", e);
        }
    }

    @Override
    public void leave() {
        CLibrary.tcsetattr(OUTPUT, CLibrary.TCSANOW, original);
    }

    @Override
    public void write(String text) {
        try {
            out.write(text.getBytes(UTF_8));
        } catch (IOException gone) {
            listener.accept(new Input.End());
        }
    }

    @Override
    public WindowSize size() {
        return WindowSize.of(OUTPUT);
    }

    @Override
    public void listen(Consumer<Input> newListener) {
        listener = newListener;
        Background.start("input", () -> {
            InputDecoder decoder = new InputDecoder(newListener);
            InputStream in = new FileInputStream(FileDescriptor.in);
            byte[] buffer = new byte[1024];
            try {
                for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
                    decoder.feed(Arrays.copyOf(buffer, count));
                }
            } catch (IOException gone) {
                // Reading a closed terminal fails, instead of reaching the end of input.
            }
            newListener.accept(new Input.End());
        });
    }

    /**
     * Sends queries that end with the one for attributes, and waits for the answers. It is for a command that reads the
     * terminal itself afterwards. Returns the keys that were typed meanwhile.
     */
    public String ask(String questions, InputStream in, Consumer<Input> answers, Duration timeout)
            throws IOException, InterruptedException {
        StringBuilder keys = new StringBuilder();
        AtomicBoolean answered = new AtomicBoolean();
        InputDecoder decoder = new InputDecoder(input -> {
            keys.append(input instanceof Input.Keys typed ? typed.text() : "");
            answered.compareAndSet(false, input instanceof Input.Attributes);
            answers.accept(input);
        });
        enter();
        try {
            write(questions);
            for (long end = System.nanoTime() + timeout.toNanos();
                    !answered.get() && System.nanoTime() < end;
                    Thread.sleep(5)) {
                decoder.feed(in.readNBytes(in.available()));
            }
        } finally {
            leave();
        }
        return keys.toString();
    }

    @Override
    public void onSignal(String name, Runnable handler) {
        if (name.equals("TSTP")) {
            onStop = handler;
        }
        Signals.register(name, handler);
    }

    @Override
    public void suspend() {
        Signals.registerDefault("TSTP");
        Programs.signal("TSTP", List.of(ProcessHandle.current().pid()));
        Signals.register("TSTP", onStop);
    }
}
