package bandmate.art;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Every file built from the source, by its path from the repository's root. */
record Outputs(Map<Path, BufferedImage> images, Map<Path, String> texts) {
    static final Path SPRITES = Path.of("sprites-cache");
    static final Path ICONS = Path.of("src/main/resources/bandmate/pet/figure/icons");

    static Outputs of(Source source) throws IOException {
        Outputs outputs = new Outputs(new TreeMap<>(), new TreeMap<>());
        outputs.addPet("plink", source);
        outputs.addPet("glockadillo", source.grown());
        outputs.addIcons(source, source.palette("icons"));
        return outputs;
    }

    private void addPet(String name, Source source) throws IOException {
        for (Map.Entry<String, Palette> coat :
                Map.of(name, source.coat(), name + "-shiny", source.shinyCoat()).entrySet()) {
            addSprites(SPRITES.resolve(coat.getKey()), source, coat.getValue());
            addPortraits(SPRITES.resolve(coat.getKey()).resolve("portrait"), source, coat.getValue());
        }
    }

    void write() throws IOException {
        for (Map.Entry<Path, BufferedImage> image : images.entrySet()) {
            Files.createDirectories(image.getKey().getParent());
            IndexedPng.write(image.getValue(), image.getKey());
        }
        for (Map.Entry<Path, String> text : texts.entrySet()) {
            Files.createDirectories(text.getKey().getParent());
            Files.writeString(text.getKey(), text.getValue());
        }
    }

    private void addSprites(Path folder, Source source, Palette palette) throws IOException {
        Palette markers = source.palette("markers");
        Drawing shadow = source.shadow();
        List<Sheet> sheets = source.clips().stream().map(Sheet::of).toList();
        for (Sheet sheet : sheets) {
            String name = sheet.clip().name();
            images.put(folder.resolve(name + "-Anim.png"), sheet.anim(palette));
            images.put(folder.resolve(name + "-Shadow.png"), sheet.shadow(markers, shadow));
            images.put(folder.resolve(name + "-Offsets.png"), sheet.offsets(markers));
        }
        texts.put(folder.resolve("AnimData.xml"), SheetTexts.animData(sheets));
        addCredits(folder, sheets.stream().map(sheet -> sheet.clip().name()).toList());
    }

    private void addPortraits(Path folder, Source source, Palette palette) throws IOException {
        List<Portrait> portraits = source.portraits();
        portraits.forEach(portrait -> images.put(folder.resolve(portrait.name() + ".png"), portrait.paint(palette)));
        addCredits(folder, portraits.stream().map(Portrait::name).toList());
    }

    private void addIcons(Source source, Palette palette) throws IOException {
        source.icons()
                .forEach((name, drawing) ->
                        images.put(ICONS.resolve(name + ".png"), palette.paint(drawing, drawing.bounds())));
    }

    private void addCredits(Path folder, List<String> names) {
        texts.put(folder.resolve("credits.txt"), SheetTexts.credits(names));
    }
}
