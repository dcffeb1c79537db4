package bandmate.band.host.stream;

import bandmate.band.host.HostCapabilities;
import bandmate.command.Prompt;
import bandmate.settings.Place;
import bandmate.settings.Setting;
import bandmate.settings.Settings;
import bandmate.terminal.scene.CellSize;
import bandmate.terminal.scene.Glyphs;
import bandmate.terminal.scene.Viewport;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** The space and features that the host's last {@code band} line offers. docs/stream.md describes the fields. */
record HostOffer(
        int columns,
        int maxRows,
        boolean wantsCells,
        boolean visible,
        boolean attached,
        boolean reducedMotion,
        Optional<CellSize> cellSize,
        boolean texts,
        boolean party,
        boolean companions,
        boolean notifies,
        boolean actions,
        boolean blocks,
        boolean picker,
        int windowRows,
        int newsColumns,
        int perchColumns,
        int seatColumns,
        boolean staysBeside,
        String pixelsNeed) {
    private static final int MAX_COLUMNS = 1_000;

    /** Stands in until the first {@code band} line. */
    static final HostOffer NONE = in(new HostLine("{\"visible\": false}", error -> {}));

    /** The prompt, its two rules and its footer. */
    private static final int PERCH_ROWS = 4;

    static HostOffer in(HostLine line) {
        return new HostOffer(
                Math.min(MAX_COLUMNS, line.integer("columns", 80)),
                line.integer("maxRows", Integer.MAX_VALUE),
                line.text("format").equals("cells"),
                line.flag("visible", true),
                line.flag("attached", true),
                line.flag("reducedMotion", false),
                CellSize.reported(line.integer("cellWidth", 0), line.integer("cellHeight", 0)),
                line.flag("texts", false),
                line.flag("party", false),
                line.flag("companions", false),
                line.flag("notifies", false),
                line.flag("actions", false),
                line.flag("blocks", false),
                line.flag("picker", false),
                line.integer("windowRows", 0),
                Math.min(MAX_COLUMNS, line.integer("newsColumns", 0)),
                Math.min(MAX_COLUMNS, line.integer("perchColumns", 0)),
                line.integer("seatColumns", 0),
                line.flag("staysBeside", false),
                line.text("pixelsNeed"));
    }

    boolean hasSpace() {
        return visible && columns >= 1 && maxRows >= 1;
    }

    HostCapabilities.Perch perch(Settings settings) {
        if (settings.get(Setting.PLACE) == Place.BAND
                || settings.find(Setting.ROWS).equals(Optional.of(0))
                || !hasSpace()) {
            return HostCapabilities.Perch.NOT_ASKED_FOR;
        }
        return perchColumns > 0 ? HostCapabilities.Perch.IN_USE : HostCapabilities.Perch.MISSING;
    }

    /** The features that depend on the host alone, and not on its terminal. */
    Set<HostCapabilities.Feature> features(Settings settings) {
        Set<HostCapabilities.Feature> features = EnumSet.of(HostCapabilities.Feature.NOTICES);
        if (texts && party) {
            features.add(HostCapabilities.Feature.PARTY);
        }
        if (texts && companions && perch(settings) != HostCapabilities.Perch.IN_USE) {
            features.add(HostCapabilities.Feature.COMPANIONS);
        }
        if (staysBeside && perch(settings) == HostCapabilities.Perch.IN_USE) {
            features.add(HostCapabilities.Feature.NO_ROOM_TO_WALK);
        }
        if (actions) {
            features.add(HostCapabilities.Feature.ACTIONS);
        }
        if (picker) {
            features.add(HostCapabilities.Feature.PICKER);
        }
        if (blocks) {
            features.add(HostCapabilities.Feature.BLOCKS);
        }
        if (reducedMotion) {
            features.add(HostCapabilities.Feature.REDUCED_MOTION);
        }
        return features;
    }

    Prompt prompt() {
        return actions ? Prompt.HOST : Prompt.OWN;
    }

    /** Whether a band of this height takes a quarter of the window or more, while a perch is there for the asking. */
    boolean isCrowdedBy(int bandRows) {
        return perchColumns > 0 && windowRows > 0 && bandRows * 4 >= windowRows;
    }

    /** {@code terminalCell} is used only for PNGs, when the host has given no cell size. */
    Optional<Viewport> viewport(Settings settings, Supplier<CellSize> terminalCell) {
        if (!hasSpace()) {
            return Optional.empty();
        }
        CellSize cell = cell(settings, terminalCell);
        int rows = settings.find(Setting.ROWS).orElse(cell.defaultRows());
        if (rows == 0) {
            return Optional.of(new Viewport(columns, rows, cell).captionOnly());
        } else if (perch(settings) == HostCapabilities.Perch.IN_USE) {
            return Optional.of(new Viewport(
                    perchColumns,
                    Math.min(PERCH_ROWS, rows),
                    cell,
                    Viewport.CaptionPlace.NOWHERE,
                    seatColumns > 0 ? seatColumns : MAX_COLUMNS));
        }
        return Optional.of(
                texts
                        ? new Viewport(columns, Math.min(maxRows, rows), cell)
                        : new Viewport(columns, Math.min(maxRows, rows + 1), cell, Viewport.CaptionPlace.UNDER));
    }

    CellSize cell(Settings settings, Supplier<CellSize> terminalCell) {
        return wantsCells ? textCell(settings) : cellSize.orElseGet(terminalCell);
    }

    /** A host's cells hold only the characters of Unicode's first plane. */
    private static CellSize textCell(Settings settings) {
        return CellSize.inText(
                settings.overrides().glyphs().filter(Glyphs::isBasic).orElse(Glyphs.QUADRANTS));
    }
}
