package bandmate.host.stream;

import static java.util.Objects.requireNonNullElse;

import bandmate.config.Place;
import bandmate.config.Setting;
import bandmate.config.Settings;
import bandmate.runtime.HostCapabilities;
import bandmate.scene.CellSize;
import bandmate.scene.Glyphs;
import bandmate.scene.Viewport;
import bandmate.terminal.Overrides;
import java.util.Optional;

/** The room that a host's last {@code band} line offers, which depends on our settings too. */
record OfferedSpace(HostLines.Band band, CellSize pixels) {
    private static final int MOST_COLUMNS = 1_000;

    /** The prompt, its two rules and its footer. */
    private static final int PERCH_ROWS = 4;

    private int columns() {
        return Math.min(MOST_COLUMNS, requireNonNullElse(band.columns(), 80).intValue());
    }

    private int mostRows() {
        return requireNonNullElse(band.maxRows(), Integer.MAX_VALUE).intValue();
    }

    boolean isVisible() {
        return requireNonNullElse(band.visible(), true) && columns() >= 1 && mostRows() >= 1;
    }

    HostCapabilities.Perch perch(Settings settings) {
        if (settings.get(Setting.PLACE) == Place.BAND || !isVisible()) {
            return HostCapabilities.Perch.NOT_ASKED_FOR;
        }
        return band.perchColumns() > 0 ? HostCapabilities.Perch.IN_USE : HostCapabilities.Perch.MISSING;
    }

    Optional<Viewport> viewport(Settings settings) {
        if (!isVisible()) {
            return Optional.empty();
        }
        CellSize cell = cell(settings);
        int rows = settings.find(Setting.ROWS).orElse(cell.usualRows());
        if (perch(settings) == HostCapabilities.Perch.IN_USE) {
            return Optional.of(new Viewport(
                    Math.min(MOST_COLUMNS, band.perchColumns()),
                    Math.min(PERCH_ROWS, rows),
                    cell,
                    Viewport.CaptionPlace.NOWHERE,
                    band.seatColumns() > 0 ? band.seatColumns() : MOST_COLUMNS));
        }
        return Optional.of(
                band.texts()
                        ? new Viewport(columns(), Math.min(mostRows(), rows), cell)
                        : new Viewport(columns(), Math.min(mostRows(), rows + 1), cell, Viewport.CaptionPlace.UNDER));
    }

    /** A host's cells hold only the characters of Unicode's first plane. */
    private CellSize cell(Settings settings) {
        return band.wantsCells()
                ? CellSize.inText(
                        Overrides.in(settings).glyphs().filter(Glyphs::isBasic).orElse(Glyphs.QUADRANTS))
                : pixels;
    }
}
