package bandmate.terminal;

import bandmate.scene.CellSize;
import bandmate.terminal.tmux.Tmux;
import bandmate.text.PlainText;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/** Asks a terminal what it can do, in one write, and takes in the answers whenever they come. */
public final class Probe {
    private final boolean insideTmux;
    private final boolean trueColourByVariable;
    private final String nameByVariable;
    private String name = "";
    private boolean kitty;
    private boolean sixel;
    private boolean answered;
    private Optional<CellSize> cell = Optional.empty();
    private OptionalInt background = OptionalInt.empty();

    public Probe(Map<String, String> environment) {
        insideTmux = Tmux.isAround(environment);
        trueColourByVariable = promisesTrueColour(environment);
        nameByVariable = PlainText.of(nameIn(environment));
    }

    private static String nameIn(Map<String, String> environment) {
        if (environment.containsKey("MLTERM")) {
            return "mlterm";
        }
        String general = environment.containsKey("VTE_VERSION") ? "VTE" : environment.getOrDefault("TERM", "");
        return environment.getOrDefault("TERM_PROGRAM", environment.getOrDefault("LC_TERMINAL", general));
    }

    public static boolean promisesTrueColour(Map<String, String> environment) {
        return Set.of("truecolor", "24bit").contains(environment.getOrDefault("COLORTERM", ""));
    }

    /** Tmux answers these itself. It takes the kitty query for a title, and Apple's Terminal prints it. */
    public String questions() {
        boolean askKitty = !insideTmux && KnownTerminal.named(nameByVariable) != KnownTerminal.APPLE_TERMINAL;
        return (askKitty ? Ansi.ASK_KITTY : "")
                + Ansi.ASK_VERSION
                + Ansi.ASK_CELL_SIZE
                + Ansi.ASK_BACKGROUND
                + Ansi.ASK_ATTRIBUTES;
    }

    public void hear(Input input) {
        if (input instanceof Input.KittyGraphics graphics) {
            kitty |= graphics.supported();
        } else if (input instanceof Input.Name given) {
            name = given.name();
        } else if (input instanceof Input.Cell size) {
            cell = CellSize.reported(size.width(), size.height());
        } else if (input instanceof Input.Background given) {
            background = OptionalInt.of(given.colour());
        } else if (input instanceof Input.Attributes attributes) {
            sixel = attributes.sixel();
            answered = true;
        }
    }

    /** The font has changed, so the size that was told no longer holds. */
    public void forgetCell() {
        cell = Optional.empty();
    }

    public boolean isAnswered() {
        return answered;
    }

    /** What the terminal calls itself, or empty. */
    public String name() {
        return name.isEmpty() ? nameByVariable : name;
    }

    public Optional<CellSize> cell(WindowSize window) {
        return cell.or(window::cell);
    }

    public OptionalInt background() {
        return background;
    }

    /** For a terminal that we are drawing on directly; {@code forced} is the user's choice of protocol. */
    public Capabilities capabilities(Optional<Protocol> forced, WindowSize window) {
        Protocol protocol = forced.orElseGet(this::bestProtocol);
        KnownTerminal known = KnownTerminal.named(name());
        boolean trueColour = trueColourByVariable || (!name.isEmpty() && known != KnownTerminal.APPLE_TERMINAL);
        return new Capabilities(protocol, cell(window).orElse(CellSize.ASSUMED), background, trueColour);
    }

    /** A name is trusted only for iTerm2's protocol, which has no query. */
    private Protocol bestProtocol() {
        if (kitty) {
            return Protocol.KITTY;
        } else if (KnownTerminal.named(name()).alone() == Protocol.ITERM2) {
            return Protocol.ITERM2;
        }
        return sixel ? Protocol.SIXEL : Protocol.BLOCKS;
    }
}
