package bandmate.host.stream;

import org.jspecify.annotations.Nullable;

/** The lines that a host sends, as docs/stream.md describes them. A field that is absent is null or 0. */
final class HostLines {
    record Any(@Nullable String type) {}

    record Band(
            @Nullable Double columns,
            @Nullable Double maxRows,
            @Nullable String format,
            @Nullable Boolean visible,
            boolean reducedMotion,
            int cellWidth,
            int cellHeight,
            boolean texts,
            boolean party,
            boolean companions,
            boolean notifies,
            int perchColumns,
            int seatColumns,
            @Nullable String pixelsNeed) {
        boolean wantsCells() {
            return "cells".equals(format);
        }
    }

    record Event(@Nullable String kind, @Nullable String session) {}

    record State(@Nullable String state, @Nullable String session) {}

    record Usage(double context, double limit, @Nullable String limitName, long limitResets) {}

    record Unsent(@Nullable String text) {}

    record Pointer(@Nullable Double row, double column, boolean click) {}

    record Command(@Nullable String text) {}

    private HostLines() {}
}
