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
            int perchColumns,
            @Nullable String pixelsNeed) {
        boolean wantsCells() {
            return "cells".equals(format);
        }
    }

    record Event(@Nullable String kind, @Nullable String session) {}

    record State(@Nullable String state, @Nullable String session) {}

    record Pointer(double column, boolean click) {}

    record Command(@Nullable String text) {}

    private HostLines() {}
}
