package bandmate.art;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads the text in {@code src/art/} into drawings and palettes. */
record Source(Path folder) {

    Palette palette(String name) throws IOException {
        return Palette.read(folder.resolve("palettes.txt"), name);
    }

    Palette coat() throws IOException {
        return palette("plink");
    }

    Palette shinyCoat() throws IOException {
        return coat().with(palette("shiny"));
    }

    /** In the order of their indexes. */
    List<Clip> clips() throws IOException {
        Parts parts = spriteParts();
        List<Clip> clips = new ArrayList<>();
        for (Section section : Section.readFolder(folder.resolve("sprite/clips"))) {
            Clip clip = Clip.of(section, parts);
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
        Parts parts = new Parts(folder.resolve("portrait/parts"));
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
        return new Parts(folder.resolve("sprite/parts"));
    }
}
