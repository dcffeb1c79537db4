package bandmate.settings;

import bandmate.base.Words;
import bandmate.pet.brain.BrainKind;
import bandmate.pet.catalog.Catalog;
import bandmate.pet.catalog.Servers;
import bandmate.pet.catalog.Style;
import bandmate.terminal.scene.Glyphs;
import bandmate.terminal.tty.Protocol;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Every setting. Each is a flag, a {@code BANDMATE_} variable and a key of the config file, under one name.
 *
 * @param <T> the type of its value
 */
public final class Setting<T> {
    private static final Map<String, Setting<?>> BY_KEY = new LinkedHashMap<>();

    public static final Setting<String> PET = define(
            "pet",
            Value.text("NAME|DEX|PATH", 4096),
            Catalog.OWN_PET,
            "A Pokémon, plink, random, a nickname or a path.");
    public static final Setting<Boolean> SHINY = define("shiny", Value.SWITCH, "false", "Use the shiny colours.");
    public static final Setting<Boolean> FEMALE = define("female", Value.SWITCH, "false", "Use the female art.");
    public static final Setting<Integer> FORM = define(
            "form", Value.whole(0, 9999), "0", "A form by SpriteCollab's number. Or name it: --pet 'alolan vulpix'.");
    public static final Setting<String> INDIVIDUAL =
            define("individual", Value.text("ID", 4096), "", "Tells two pets of one species apart.");
    public static final Setting<Style> STYLE =
            define("style", Value.oneOf(Style.class), "sky", "Walking sprites, or a loop that stays in place.");
    public static final Setting<String> NICKNAME =
            define("nickname", Value.text("TEXT", 40), "", "What to call the pet. The pet keeps it.");
    public static final Setting<String> PERSONALITY =
            define("personality", Value.text("TEXT", 200), "", "Any text gives the pet different traits.");
    public static final Setting<BrainKind> BRAIN =
            define("brain", Value.oneOf(BrainKind.class), "lively", "How the pet chooses what to do.");
    public static final Setting<Boolean> CALM =
            define("calm", Value.SWITCH, "false", "Stay in one spot, and keep still.");
    public static final Setting<Boolean> VOICE =
            define("voice", Value.SWITCH, "true", "Now and then, say what the pet is up to.");
    public static final Setting<String> PROTOCOL = define("protocol", autoOr(Protocol.class), "auto", "How to draw.");
    public static final Setting<String> GLYPHS =
            define("glyphs", autoOr(Glyphs.class), "auto", "The characters to draw with, where there are no pixels.");
    public static final Setting<Place> PLACE =
            define("place", Value.oneOf(Place.class), "band", "In Claude Code: the band, or the perch.");
    public static final Setting<PaneAgents> PANE_AGENTS =
            define("pane-agents", Value.oneOf(PaneAgents.class), "all", "A pane shows all agents, or its window's.");
    public static final Setting<Integer> ROWS =
            define("rows", Value.whole(0, 24), "", "The height: 4, or 6 in text. 0 is the caption alone.");
    public static final Setting<Boolean> PORTRAIT =
            define("portrait", Value.SWITCH, "true", "Show the pet's portrait where there is room.");
    public static final Setting<Boolean> MOUSE =
            define("mouse", Value.SWITCH, "false", "A click pokes a pet, and goes to its agent.");
    public static final Setting<Alert> ALERT =
            define("alert", Value.oneOf(Alert.class), "off", "Ring or notify when an agent waits for you.");
    public static final Setting<Duration> ALERT_AFTER =
            define("alert-after", Value.DURATION, "", "Also alert for failures, and turns this long.");
    public static final Setting<String> ALERT_COMMAND =
            define("alert-command", Value.shellCommand(4096), "", "Run this at each alert, with the text as $1.");
    public static final Setting<String> SESSION =
            define("session", Value.text("ID", 128), "", "Follow only this session.");
    public static final Setting<Long> SEED = define("seed", Value.ANY_WHOLE, "", "Live the same life again.");
    public static final Setting<Double> SPEED =
            define("speed", Value.decimal("FACTOR", 0.01, 10_000), "1", "Run the pet's clock this much faster.");
    public static final Setting<Duration> DURATION =
            define("duration", Value.DURATION, "", "Exit after this much of the pet's time, such as 90s, 10m or 2h.");
    public static final Setting<String> TRACE = define(
            "trace",
            Value.text("FILE", 4096),
            "",
            "Append a JSON line at each change of state, activity, task or emotion.");
    public static final Setting<String> SPRITE_SERVER =
            define("sprite-server", Value.ADDRESS, Servers.SPRITES, "Where sheets are downloaded from.");
    public static final Setting<String> RAW_SERVER =
            define("raw-server", Value.ADDRESS, Servers.RAW_FILES, "Where portraits and spare sheets come from.");
    public static final Setting<String> GIF_SERVER =
            define("gif-server", Value.ADDRESS, Servers.GIFS, "Where the crystal style is downloaded from.");

    /** The settings that say which pet is meant. */
    public static final List<Setting<?>> WHICH_PET = List.of(PET, SHINY, FEMALE, FORM, STYLE);

    /** The settings that tell two kinds of one species apart. */
    public static final List<Setting<?>> VARIANT = List.of(SHINY, FEMALE, FORM);

    public static final List<Setting<?>> EVERYDAY = List.of(
            PET,
            NICKNAME,
            PERSONALITY,
            STYLE,
            ROWS,
            PORTRAIT,
            PLACE,
            PANE_AGENTS,
            CALM,
            VOICE,
            MOUSE,
            ALERT,
            ALERT_AFTER);
    public static final List<Setting<?>> SERVERS = List.of(SPRITE_SERVER, RAW_SERVER, GIF_SERVER);
    public static final List<Setting<?>> ALL = List.copyOf(BY_KEY.values());
    public static final List<String> KEYS = List.copyOf(BY_KEY.keySet());

    private final String key;
    private final Value<T> value;
    private final String defaultText;
    private final Optional<T> byDefault;
    private final String description;

    private Setting(String key, Value<T> value, String defaultText, String description) {
        this.key = key;
        this.value = value;
        this.defaultText = defaultText;
        this.byDefault = defaultText.isEmpty() ? Optional.empty() : Optional.of(value.read(defaultText, key));
        this.description = description;
    }

    private static <T> Setting<T> define(String key, Value<T> value, String defaultText, String description) {
        Setting<T> setting = new Setting<>(key, value, defaultText, description);
        BY_KEY.put(key, setting);
        return setting;
    }

    private static Value<String> autoOr(Class<? extends Enum<?>> type) {
        return Value.oneOf(
                Stream.concat(Stream.of("auto"), Words.all(type).stream()).toList());
    }

    /** In any letter case, with underscores for hyphens, or as a flag. */
    public static Optional<Setting<?>> named(String key) {
        return Optional.ofNullable(BY_KEY.get(
                key.strip().replaceFirst("^--", "").toLowerCase(Locale.ROOT).replace('_', '-')));
    }

    public String key() {
        return key;
    }

    public String variable() {
        return "BANDMATE_" + key.toUpperCase(Locale.ROOT).replace('-', '_');
    }

    public Value<T> value() {
        return value;
    }

    public boolean isSwitch() {
        return value.type() == Boolean.class;
    }

    /** Empty where there is no default. */
    public String defaultText() {
        return defaultText;
    }

    Optional<T> byDefault() {
        return byDefault;
    }

    public String description() {
        return description;
    }
}
