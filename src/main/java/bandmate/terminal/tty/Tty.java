package bandmate.terminal.tty;

import java.util.function.Consumer;

/** The terminal that we run in. */
public interface Tty {
    /** Raw mode, with Ctrl+C and Ctrl+Z still raising signals. */
    void enter();

    /** Puts the terminal's mode back as it was found. It never blocks. */
    void leave();

    /** One write. It blocks while the terminal is not reading, and does nothing once the terminal has gone. */
    void write(String text);

    WindowSize size();

    /** Starts reading. The listener is called on a thread of its own. */
    void listen(Consumer<Input> listener);

    /** The handler is called on a thread of its own. */
    void onSignal(String name, Runnable handler);

    /** Stops the process as Ctrl+Z does, and returns when it is continued. */
    void suspend();
}
