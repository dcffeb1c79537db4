package bandmate.terminal.tty;

import bandmate.base.PlainText;
import bandmate.terminal.scene.CellSize;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/** Asks a terminal what it can do, in one write, and accepts the answers whenever they come. */
public final class Probe {
    /** How long a command that runs once waits for the answers. */
    public static final Duration TIMEOUT = Duration.ofSeconds(1);

    private final boolean trueColourByVariable;
    private final boolean indexedByVariable;
    private final String nameByVariable;
    private String name = "";
    private boolean kitty;
    private boolean sixel;
    private boolean answered;
    private Optional<CellSize> cell = Optional.empty();
    private OptionalInt background = OptionalInt.empty();

    public Probe(Map<String, String> environment) {
        trueColourByVariable = Set.of("truecolor", "24bit").contains(environment.getOrDefault("COLORTERM", ""));
        indexedByVariable = environment.getOrDefault("TERM", "").contains("256");
        nameByVariable = PlainText.of(nameIn(environment));
    }

    /** A multiplexer passes on the variables of the terminal outside it, so its own come first. */
    private static String nameIn(Map<String, String> environment) {
        String term = environment.getOrDefault("TERM", "").replaceFirst("^xterm-(?=kitty|ghostty)", "");
        if (environment.containsKey("STY")) {
            return "screen";
        } else if (environment.containsKey("ZELLIJ")) {
            return "zellij";
        } else if (!environment.getOrDefault("TMUX", "").isEmpty()) {
            return "tmux";
        } else if (KnownTerminal.named(term).has(KnownTerminal.Quirk.MULTIPLEXER)) {
            return term;
        } else if (environment.containsKey("MLTERM")) {
            return "mlterm";
        }
        String general = environment.containsKey("KONSOLE_VERSION")
                ? "Konsole"
                : environment.containsKey("VTE_VERSION") ? "VTE(" + environment.get("VTE_VERSION") + ")" : term;
        return environment.getOrDefault("TERM_PROGRAM", environment.getOrDefault("LC_TERMINAL", general));
    }

    /** An undetected tmux, as after ssh, takes the kitty query for a title, so the title is saved and restored. */
    public String questions() {
        boolean askKitty = !KnownTerminal.named(nameByVariable).has(KnownTerminal.Quirk.SHOWS_KITTY_QUERY);
        return (askKitty ? Ansi.SAVE_TITLE + Ansi.ASK_KITTY + Ansi.RESTORE_TITLE : "")
                + Ansi.ASK_VERSION
                + Ansi.ASK_CELL_SIZE
                + Ansi.ASK_BACKGROUND
                + Ansi.ASK_ATTRIBUTES;
    }

    public void accept(Input input) {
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

    /** Call it when the font has changed, which outdates the reported size. */
    public void forgetCell() {
        cell = Optional.empty();
    }

    public boolean hasAnswered() {
        return answered;
    }

    /** What the terminal calls itself, or else what its variables call it, or empty. */
    public String name() {
        return name.isEmpty() ? nameByVariable : name;
    }

    public Optional<CellSize> cell(WindowSize window) {
        return cell.or(window::cell);
    }

    /** For a terminal that we are drawing on directly. */
    public Capabilities capabilities(Overrides overrides, WindowSize window) {
        KnownTerminal known = KnownTerminal.named(name());
        Protocol protocol = overrides.protocol().orElseGet(() -> known.protocol(kitty, sixel));

        return new Capabilities(
                protocol,
                known,
                cell.or(() -> window.cellFor(protocol)).orElse(CellSize.ASSUMED),
                overrides.glyphs().orElseGet(() -> known.glyphs(name())),
                background,
                colours(known));
    }

    /** Screen rounds 256 colours to 16 so badly that we do it ourselves, unless it says that it passes them on. */
    private ColourDepth colours(KnownTerminal known) {
        if (known == KnownTerminal.SCREEN && !indexedByVariable) {
            return ColourDepth.SIXTEEN;
        }
        return !known.has(KnownTerminal.Quirk.FEW_COLOURS) && (trueColourByVariable || !name.isEmpty())
                ? ColourDepth.TRUE
                : ColourDepth.INDEXED;
    }
}
