package bandmate.band.host;

import bandmate.terminal.scene.Placed;
import java.util.List;
import java.util.Optional;

/** An answer of several lines of plain text, which a host keeps together, beside the picture if there is one. */
public record Block(List<String> lines, Optional<Placed> picture) {}
