package bandmate.band.host.prompt;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.function.Consumer;
import org.jline.terminal.Attributes;
import org.jline.terminal.Size;
import org.jline.terminal.impl.AbstractTerminal;
import org.jline.terminal.spi.SystemStream;
import org.jline.terminal.spi.TerminalProvider;
import org.jline.utils.InfoCmp;
import org.jline.utils.NonBlockingReader;
import org.jspecify.annotations.Nullable;

/**
 * The rows under the band, as a terminal for JLine's editor. It gets only keys, and can change none of the real modes.
 */
final class EditorTerminal extends AbstractTerminal {
    private static final String CAPABILITIES = """
            bandmate|the rows under the band,
            \tam, xenl, colors#8, cr=\\r, cub1=^H, cub=\\E[%p1%dD, cuf1=\\E[C, cuf=\\E[%p1%dC, cud1=\\n,
            \tcuu1=\\E[A, cuu=\\E[%p1%dA, el=\\E[K, ed=\\E[J, kcub1=\\E[D, kcuf1=\\E[C, kcuu1=\\E[A, kcud1=\\E[B,
            \tkhome=\\E[H, kend=\\E[F, kdch1=\\E[3~, kcbt=\\E[Z,
            """;

    private final KeyQueue keys;
    private final PrintWriter writer;
    private volatile Size size = new Size(80, 1);

    /** {@code output} is given all that was written at each flush. */
    EditorTerminal(KeyQueue keys, Consumer<String> output) throws IOException {
        super("bandmate", "bandmate", UTF_8, SignalHandler.SIG_IGN);
        this.keys = keys;
        this.writer = new PrintWriter(new StringWriter() {
            @Override
            public void flush() {
                output.accept(toString());
                getBuffer().setLength(0);
            }
        });
        InfoCmp.parseInfoCmp(CAPABILITIES, bools, ints, strings);
    }

    @Override
    public NonBlockingReader reader() {
        return keys;
    }

    @Override
    public PrintWriter writer() {
        return writer;
    }

    @Override
    public InputStream input() {
        return InputStream.nullInputStream();
    }

    @Override
    public OutputStream output() {
        return OutputStream.nullOutputStream();
    }

    @Override
    public Attributes getAttributes() {
        Attributes attributes = new Attributes();
        attributes.setControlChar(Attributes.ControlChar.VEOF, 'D' - '@');
        return attributes;
    }

    @Override
    public void setAttributes(Attributes ignored) {}

    @Override
    public Size getSize() {
        return size;
    }

    @Override
    public void setSize(Size newSize) {
        size = newSize;
    }

    @Override
    public @Nullable TerminalProvider getProvider() {
        return null;
    }

    @Override
    public @Nullable SystemStream getSystemStream() {
        return null;
    }
}
