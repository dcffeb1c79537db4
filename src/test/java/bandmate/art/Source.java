package bandmate.art;

import java.awt.Rectangle;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Everything the text in {@code art/} describes, drawn in letters and not yet coloured. */
record Source(
        Path folder, List<Clip> clips, Drawing shadow, Map<String, Drawing> portraits, Map<String, Drawing> emotes) {
    static final Rectangle PORTRAIT_WINDOW = new Rectangle(-20, 0, 40, 40);

    static Source read(Path folder) throws IOException {
        Parts spriteParts = new Parts(folder.resolve("sprite/parts"));
        return new Source(
                folder,
                readClips(folder.resolve("sprite/clips"), spriteParts),
                spriteParts.stack("shadow"),
                readPortraits(folder.resolve("portrait")),
                readEmotes(folder.resolve("emotes")));
    }

    Palette palette(String... names) throws IOException {
        return Palette.read(folder.resolve("palettes.txt"), names);
    }

    Clip clip(String name) {
        return named(name, clips);
    }

    private static Clip named(String name, List<Clip> clips) {
        return clips.stream()
                .filter(clip -> clip.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("no clip is named " + name));
    }

    private static List<Clip> readClips(Path folder, Parts parts) throws IOException {
        List<Clip> clips = new ArrayList<>();
        for (Section section : Section.readFolder(folder)) {
            clips.add(Clip.of(section, parts));
        }
        clips.add(Clip.rotate(named("Walk", clips)));
        clips.sort(Comparator.comparingInt(Clip::index));
        return clips;
    }

    private static Map<String, Drawing> readPortraits(Path folder) throws IOException {
        Parts parts = new Parts(folder.resolve("parts"));
        Map<String, Drawing> portraits = new LinkedHashMap<>();
        for (Section section : Section.read(folder.resolve("emotions.txt"))) {
            portraits.put(section.name(), parts.stack(String.join(" ", section.lines())));
        }
        return portraits;
    }

    private static Map<String, Drawing> readEmotes(Path folder) throws IOException {
        Map<String, Drawing> emotes = new LinkedHashMap<>();
        for (Section section : Section.readFolder(folder)) {
            emotes.put(section.name(), Drawing.ofGrid(section.lines()));
        }
        return emotes;
    }
}
