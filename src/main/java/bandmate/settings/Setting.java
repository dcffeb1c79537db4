package bandmate.settings;

import bandmate.behaviour.BrainKind;
import bandmate.catalog.Catalog;
import bandmate.catalog.Servers;
import bandmate.catalog.Style;
import bandmate.terminal.Protocol;
import bandmate.text.Words;
import java.util.List;

/** Every setting. Each is a flag, a {@code BANDMATE_} variable and a key of the config file, under one name. */
@SuppressWarnings("ImmutableEnumChecker") // A Value is a record of immutable parts.
public enum Setting {
    PET(
            Value.text("NAME|DEX|PATH", 4096),
            Catalog.OWN_PET,
            "The pet: a Pokémon, plink, random, a Codex pet or a path."),
    SHINY(Value.SWITCH, "false", "Use the shiny colours."),
    FEMALE(Value.SWITCH, "false", "Use the female art."),
    FORM(Value.whole(0, 9999), "0", "Use this form, numbered as SpriteCollab does."),
    STYLE(Value.oneOf(Words.all(Style.class)), "sky", "Walking sprites, or a loop that stays in place."),
    NICKNAME(Value.text("TEXT", 40), "", "What to call the pet. The pet keeps it."),
    PERSONALITY(Value.text("TEXT", 200), "", "Any text gives a different individual. The pet keeps it."),
    BRAIN(Value.oneOf(Words.all(BrainKind.class)), "lively", "How the pet chooses what to do."),
    CALM(Value.SWITCH, "false", "Stay in one spot, and keep still."),
    PROTOCOL(Value.oneOf(protocols()), "auto", "How to draw."),
    ROWS(Value.whole(1, 24), "", "The picture's height (default: 5, or 8 in half-blocks)."),
    PORTRAIT(Value.SWITCH, "true", "Show the pet's portrait where there is room."),
    MOUSE(Value.SWITCH, "false", "Let a click poke the pet."),
    ALERT(Value.oneOf(Words.all(Alert.class)), "off", "Ring or notify when the agent waits for you."),
    SESSION(Value.text("ID", 128), "", "Follow only this session."),
    SEED(Value.whole(Long.MIN_VALUE, Long.MAX_VALUE), "", "Live the same life again."),
    SPEED(Value.decimal("FACTOR", 0.01, 10_000), "1", "Run the pet's clock this much faster."),
    DURATION(Value.DURATION, "", "Exit after this much of the pet's time, such as 90s, 10m or 2h."),
    TRACE(Value.text("FILE", 4096), "", "Append a JSON line at each change of state, activity or emotion."),
    SPRITE_SERVER(Value.ADDRESS, Servers.SPRITES, "Where sheets are downloaded from."),
    RAW_SERVER(Value.ADDRESS, Servers.RAW_FILES, "Where portraits, and sheets as a second source, come from."),
    GIF_SERVER(Value.ADDRESS, Servers.GIFS, "Where the crystal style is downloaded from.");

    private final Value value;
    private final String fallback;
    private final String description;

    Setting(Value value, String fallback, String description) {
        this.value = value;
        this.fallback = fallback;
        this.description = description;
    }

    private static List<String> protocols() {
        List<String> words = Words.all(Protocol.class);
        words.add(0, "auto");
        return words;
    }

    public String key() {
        return Words.of(this);
    }

    public String variable() {
        return "BANDMATE_" + name();
    }

    public Value value() {
        return value;
    }

    public boolean isSwitch() {
        return value.equals(Value.SWITCH);
    }

    /** The default; empty where there is none. */
    public String fallback() {
        return fallback;
    }

    public String description() {
        return description;
    }
}
