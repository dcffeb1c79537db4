package bandmate.art;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The opaque colour of each letter. */
record Palette(Map<Character, Integer> colours) {

    static Palette read(Path file, String name) throws IOException {
        Section section = Section.read(file).stream()
                .filter(candidate -> candidate.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(file + " has no palette " + name));
        Map<Character, Integer> colours = new HashMap<>();
        for (String line : section.lines()) {
            List<String> words = Section.words(line);
            int colour = 0xff000000 | Integer.parseInt(words.get(1), 16);
            words.get(0).chars().forEach(letter -> colours.put((char) letter, colour));
        }
        return new Palette(colours);
    }

    Palette with(Palette overrides) {
        Map<Character, Integer> both = new HashMap<>(colours);
        both.putAll(overrides.colours);
        return new Palette(both);
    }

    /** Paints the part of a drawing that lies within the window. */
    BufferedImage paint(Drawing drawing, Rectangle window) {
        BufferedImage image = new BufferedImage(window.width, window.height, BufferedImage.TYPE_INT_ARGB);
        drawing.letters().forEach((spot, letter) -> {
            if (window.contains(spot.x(), spot.y())) {
                image.setRGB(spot.x() - window.x, spot.y() - window.y, colourOf(letter));
            }
        });
        return image;
    }

    private int colourOf(char letter) {
        Integer colour = colours.get(letter);
        if (colour == null) {
            throw new IllegalArgumentException("no colour for the letter " + letter);
        }
        return colour;
    }
}
