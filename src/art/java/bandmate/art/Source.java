package bandmate.art;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads the text in {@code src/art/} into drawings and palettes: Plink's, or those of its grown form. */
record Source(Path folder, boolean isGrown) {
    /**
     * The grown form is made taller by repeating one of these lines of its body.
     */
    private static final List<Integer> WAIST = List.of(-3, -2, -1);

    private static final int GROWTH = 2;
    private static final List<String> CURLED_UP = List.of("Sleep", "Wake", "Laying", "Tumble", "Cringe");

    Source(Path folder) {
        this(folder, false);
    }

    Source grown() {
        return new Source(folder, true);
    }

    Palette palette(String name) throws IOException {
        return Palette.read(folder.resolve("palettes.txt"), name);
    }

    Palette coat() throws IOException {
        return isGrown ? palette("plink").with(palette("grown")) : palette("plink");
    }

    Palette shinyCoat() throws IOException {
        return coat().with(palette(isGrown ? "grown-shiny" : "shiny"));
    }

    /** In the order of their indexes. */
    List<Clip> clips() throws IOException {
        Parts parts = spriteParts();
        List<Clip> clips = new ArrayList<>();
        for (Section section : Section.readFolder(folder.resolve("sprite/clips"))) {
            Clip drawn = Clip.of(section, parts);
            Clip clip = isGrown && !CURLED_UP.contains(drawn.name())
                    ? drawn.redrawn(frame -> frame.stretched(WAIST, GROWTH))
                    : drawn;
            clips.add(clip);
            if (clip.name().equals("Walk")) {
                clips.add(Clip.rotate(clip));
            }
        }
        clips.sort(Comparator.comparingInt(Clip::index));
        return clips;
    }

    Clip clip(String name) throws IOException {
        return clips().stream()
                .filter(clip -> clip.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("no clip is named " + name));
    }

    Drawing shadow() throws IOException {
        return spriteParts().stack("shadow");
    }

    List<Portrait> portraits() throws IOException {
        Parts parts = parts("portrait");
        List<Portrait> portraits = new ArrayList<>();
        for (Section section : Section.read(folder.resolve("portrait/emotions.txt"))) {
            Drawing drawing = parts.stack(String.join(" ", section.lines()));
            portraits.add(new Portrait(
                    section.name(), drawing, palette(section.arguments().get(0))));
        }
        return portraits;
    }

    Map<String, Drawing> icons() throws IOException {
        Map<String, Drawing> icons = new LinkedHashMap<>();
        for (Section section : Section.readFolder(folder.resolve("icons"))) {
            icons.put(section.name(), Drawing.ofGrid(section.lines()));
        }
        return icons;
    }

    private Parts spriteParts() throws IOException {
        return parts("sprite");
    }

    private Parts parts(String of) throws IOException {
        Parts parts = new Parts(folder.resolve(of + "/parts"));
        if (isGrown) {
            Section.read(folder.resolve("grown/" + of + ".txt")).forEach(parts::override);
        }
        return parts;
    }
}
