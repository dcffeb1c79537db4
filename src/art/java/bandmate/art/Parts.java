package bandmate.art;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Named grids and stacks, and the layer notation that combines them (see src/art/README.md). */
final class Parts {
    private final Map<String, Section> sections = new HashMap<>();

    Parts(Path folder) throws IOException {
        for (Section section : Section.readFolder(folder)) {
            if (sections.put(section.name(), section) != null) {
                throw new IllegalArgumentException("two parts are named " + section.name());
            }
        }
    }

    /**
     * Replaces a part. The replaced part stays available as {@code ^name}.
     */
    void override(Section section) {
        Optional.ofNullable(sections.put(section.name(), section))
                .ifPresent(former -> sections.put("^" + section.name(), former));
    }

    /** Draws layers from back to front. */
    Drawing stack(String layers) {
        Drawing drawing = Drawing.EMPTY;
        Spot shift = new Spot(0, 0);
        for (String word : Section.words(layers)) {
            if (word.startsWith("@")) {
                shift = offset(word);
            } else {
                drawing = drawing.under(layer(word).shifted(shift.x(), shift.y()));
            }
        }
        return drawing;
    }

    private Drawing layer(String word) {
        List<String> steps = List.of(word.split("(?=[:@])"));
        Drawing drawing = part(steps.get(0));
        for (String step : steps.subList(1, steps.size())) {
            drawing = apply(step, drawing);
        }
        return drawing;
    }

    private Drawing part(String name) {
        Section section = sections.get(name);
        if (section == null) {
            throw new IllegalArgumentException("no part is named " + name);
        }
        if (section.arguments().isEmpty()) {
            return stack(String.join(" ", section.lines()));
        }
        return apply(section.arguments().get(0), Drawing.ofGrid(section.lines()));
    }

    private static Drawing apply(String step, Drawing drawing) {
        return switch (step) {
            case ":flip" -> drawing.flipped();
            case ":other" -> drawing.otherSide();
            case ":turn" -> drawing.turned();
            case ":edge" -> drawing.outlined();
            default -> {
                Spot offset = offset(step);
                yield drawing.shifted(offset.x(), offset.y());
            }
        };
    }

    private static Spot offset(String word) {
        if (!word.matches("@-?\\d+,-?\\d+")) {
            throw new IllegalArgumentException("expected @x,y, :flip, :other, :turn or :edge, not " + word);
        }
        int comma = word.indexOf(',');
        return new Spot(Integer.parseInt(word.substring(1, comma)), Integer.parseInt(word.substring(comma + 1)));
    }
}
